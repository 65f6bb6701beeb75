-- The editor's files, packs and shared levels in German.

-- stylua: ignore
return {
  ["A hand-made level"] = "Ein handgemachtes Level",
  ["A shared code"] = "Ein geteilter Code",
  ["Add a level"] = "Level hinzufügen",
  ["Carry on with them"] = "Damit weitermachen",
  ["Changed on disk"] = "Datei wurde geändert",
  ["Choose another name"] = "Anderen Namen wählen",
  ["Choose the tiles that are walls. The level is then made anew from the map."] =
    "Wähle die Kacheln, die Wände sind. Das Level entsteht dann neu aus der Karte.",
  ["Choose the walls"] = "Wände wählen",
  ["Delete for good"] = "Endgültig löschen",
  ["Download"] = "Herunterladen",
  ["Downloaded as {name}."] = "Als {name} heruntergeladen.",
  ["Duplicate"] = "Verdoppeln",
  ["Earlier work"] = "Frühere Arbeit",
  ["Empty"] = "Leer",
  ["Folder"] = "Ordner",
  ["Give it a short name."] = "Gib ihm einen kurzen Namen.",
  ["It cannot be played yet, so it will open in their editor."] =
    "Es ist noch nicht spielbar und öffnet sich daher im Editor.",
  ["It has changes that are in no file."] = "Es enthält Änderungen, die in keiner Datei stehen.",
  ["It holds everything."] = "Sie fasst alles.",
  ["Level JSON"] = "Level-JSON",
  ["Every level can be won."] = "Jedes Level ist zu gewinnen.",
  ["Finding out whether every level can be won…"] = "Ob jedes Level zu gewinnen ist, wird geprüft…",
  ["It is not known whether {count|level|levels} {list} can be won."] =
    "Ob Level {list} zu gewinnen {count|ist|sind}, ist unbekannt.",
  ["{count|Level|Levels} {list} cannot be won."] =
    "Level {list} {count|ist|sind} nicht zu gewinnen.",
  ["Line {line}: {words}"] = "Zeile {line}: {words}",
  ["Name"] = "Name",
  ["Name of the pack"] = "Name des Pakets",
  ["Next level"] = "Nächstes Level",
  ["Not now"] = "Jetzt nicht",
  ["Not saved"] = "Nicht gespeichert",
  ["Notation"] = "Schreibweise",
  ["Open"] = "Öffnen",
  ["Open theirs"] = "Datei neu öffnen",
  ["Pack"] = "Paket",
  ["Pack of levels"] = "Level-Paket",
  ["Packs of levels"] = "Level-Pakete",
  ["Packs"] = "Pakete",
  ["Place"] = "Platz",
  ["Play it"] = "Spielen",
  ["Previous level"] = "Voriges Level",
  ["Replace it"] = "Ersetzen",
  ["Replace it?"] = "Ersetzen?",
  ["Save"] = "Speichern",
  ["Save a copy"] = "Kopie speichern",
  ["Save as a file"] = "Als Datei speichern",
  ["Save the pack"] = "Paket speichern",
  ["Saved"] = "Gespeichert",
  ["Saved as {name}."] = "Als {name} gespeichert.",
  ["Share"] = "Teilen",
  ["Share this level"] = "Dieses Level teilen",
  ["Show its folder"] = "Ordner zeigen",
  ["Sokoban notation"] = "Sokoban-Notation",
  ["Switch to {notation}"] = "Zu {notation} wechseln",
  ["Text map"] = "Textkarte",
  ["That code is damaged or cut short. Copy the whole of it again."] =
    "Der Code ist beschädigt oder unvollständig. Kopiere ihn noch einmal ganz.",
  ["That code needs the mod “{mod}”, which is not installed."] =
    "Der Code braucht die Mod „{mod}“, die nicht installiert ist.",
  ["That level cannot be played yet: {why}."] = "Das Level ist noch nicht spielbar: {why}.",
  ["That will not do as a file’s name."] = "So kann eine Datei nicht heißen.",
  ["The menu shows the pack under this name."] = "Unter diesem Namen steht das Paket im Menü.",
  ["The notation adds its own ending."] = "Die Endung ergibt sich aus der Schreibweise.",
  ["The old file may hold more than its levels, such as comments. It is kept as {name}."] =
    "Die alte Datei enthält vielleicht mehr als ihre Level, etwa Kommentare. Sie "
      .. "bleibt als {name} erhalten.",
  ["The whole level is in this code. Whoever has it can play the level, and edit it."] =
    "Das ganze Level steckt in diesem Code. Wer ihn hat, kann es spielen und bearbeiten.",
  ["There is already a file called {name}."] = "Es gibt schon eine Datei namens {name}.",
  ["They need the mod “{mod}”."] = "Dazu braucht man die Mod „{mod}“.",
  ["Thin-wall text"] = "Text mit dünnen Wänden",
  ["This notation cannot hold:"] = "Diese Schreibweise fasst nicht:",
  ["To have it in the menu, put it in the mods folder and turn it on."] =
    "Damit es im Menü steht, lege es in den Mod-Ordner und schalte es ein.",
  ["Untitled"] = "Ohne Titel",
  ["Use this folder"] = "Diesen Ordner nehmen",
  ["Walls"] = "Wände",
  ["You made changes to this that were never saved."] =
    "Du hast hieran etwas geändert, das nie gespeichert wurde.",
  ["Your work could not be autosaved: {why}"] =
    "Deine Arbeit ließ sich nicht automatisch sichern: {why}",
  ["{count} hand-made {count|level|levels}."] =
    "{count} {count|handgemachtes Level|handgemachte Level}.",
  ["{what}, in {count|level|levels} {list}"] = "{what}, in {count|Level|den Leveln} {list}",
  ["{count} more"] = "{count} weitere",
  ["{count} {count|level|levels}"] = "{count} {count|Level|Level}",
  ["{game}  ·  {count} {count|level|levels}  ·  {date}"] =
    "{game}  ·  {count} {count|Level|Level}  ·  {date}",
  ["{name} has changed since the editor read it, so nothing was written. Your work "
    .. "is kept whichever you choose."] =
    "{name} wurde geändert, seit der Editor die Datei las. Daher wurde nichts "
      .. "geschrieben. Deine Arbeit bleibt in jedem Fall erhalten.",
  ["“{title}” is in the menu, under Play."] =
    "„{title}“ steht im Menü unter „Spielen“.",
}
