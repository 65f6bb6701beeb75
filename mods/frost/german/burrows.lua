-- Burrows in German.

-- stylua: ignore
return {
  ["Burrows"] = "Rattenbau",
  ["Twenty boards for a rat with a good nose, and a cat who moves when you do."] =
    "Zwanzig Bretter für eine Ratte mit feiner Nase und eine Katze, die zieht, wenn du ziehst.",
  ["Twenty boards, a nose and a cat."] = "Zwanzig Bretter, Nase und Katze.",
  ["Daily burrow"] = "Bau des Tages",
  ["One board, the same for everyone."] = "Ein Brett, für alle gleich.",
  ["Each key lies under a face-down tile. Fetch it, open its gate, and reach the burrow."] =
    "Jeder Schlüssel liegt unter einem verdeckten Feld. Hol ihn, öffne sein Tor, geh zum Bau.",
  ["The number by the rat is how many tiles away the key is, straight over any walls."] =
    "Die Zahl bei der Ratte sagt, wie viele Felder der Schlüssel in Luftlinie entfernt ist.",
  ["You never have to guess: before the ways part, the numbers will have told you which to take."] =
    "Raten musst du nie: Bevor sich die Wege trennen, haben dir die Zahlen den richtigen verraten.",
  ["Three stars allow the fewest steps and one slip. A sniff turns over what is ruled out."] =
    "Drei Sterne erlauben nur einen Fehltritt. Schnüffeln deckt auf, was ausscheidet.",
  ["Click or tap a tile to walk there. For a diagonal, hold two direction keys."] =
    "Klicke oder tippe auf ein Feld, um hinzugehen. Zwei Richtungstasten ergeben eine Diagonale.",

  ["Sniff: 3 steps"] = "Schnüffeln: 3 Schritte",
  ["There is nothing more to rule out."] = "Mehr lässt sich nicht ausschließen.",
  ["Locked. Its key is under a face-down tile."] =
    "Verschlossen. Der Schlüssel liegt unter einem verdeckten Feld.",
  ["The key"] = "Der Schlüssel",
  ["{count} {count|tile|tiles} away"] = "{count} {count|Feld|Felder} weit",
  ["In your paws"] = "In den Pfoten",
  ["Sniff out the key."] = "Erschnüffle den Schlüssel.",
  ["Open the gate."] = "Öffne das Tor.",
  ["Reach the burrow."] = "Erreiche den Bau.",
  ["Three stars"] = "Drei Sterne",
  ["Two stars"] = "Zwei Sterne",
  ["within {most}"] = "bis {most}",
  ["Another star within {most} steps"] = "Noch ein Stern mit höchstens {most} Schritten",
  ["{steps} steps, and not one wasted."] = "{steps} Schritte, und keiner zu viel.",
  ["Take a step first."] = "Geh erst einen Schritt.",
  ["The cat would pounce there!"] = "Dort würde die Katze zuschlagen!",
  ["You took {steps} steps. The fewest are {par}."] =
    "Du hast {steps} Schritte gebraucht. Es geht mit {par}.",
  ["Home, and the cheese is waiting."] = "Daheim, und der Käse wartet schon.",
  ["Mrrow!"] = "Miau!",
  ["Not into the cat!"] = "Nicht zur Katze!",
  ["The cat got you. Lead it round a loop, and slip past."] =
    "Die Katze hat dich erwischt. Führ sie im Kreis herum und schlüpf vorbei.",

  ["Today's Burrow"] = "Der Bau von heute",
  ["The Pantry"] = "Die Speisekammer",
  ["First Whiff"] = "Die erste Witterung",
  ["The key is under a face-down tile on the golden ring. Walk, and the ring moves."] =
    "Der Schlüssel liegt unter einem verdeckten Feld im goldenen Ring. Der wandert mit dir.",
  ["Crumbs"] = "Krümel",
  ["The number is how many tiles away the key is. Scent goes straight over walls."] =
    "Die Zahl sagt, wie viele Felder der Schlüssel entfernt ist. Duft zieht über Mauern hinweg.",
  ["Your Own Nose"] = "Der eigenen Nase nach",
  ["Tiles no longer turn by themselves. Which one stays on the ring at every step?"] =
    "Die Felder drehen sich nicht mehr von selbst. Welches bleibt bei jedem Schritt im Ring?",
  ["The Long Shelf"] = "Das lange Regal",
  ["The Cellar"] = "Der Keller",
  ["Two Locks"] = "Zwei Schlösser",
  ["Each gate lets through the scent of the next key."] =
    "Jedes Tor lässt den Duft des nächsten Schlüssels herein.",
  ["Behind the Barrels"] = "Hinter den Fässern",
  ["The Drain"] = "Der Abfluss",
  ["A tunnel joins the two holes with one letter, and takes a single step."] =
    "Ein Tunnel verbindet die zwei Löcher mit demselben Buchstaben und kostet nur einen Schritt.",
  ["Old Pipes"] = "Alte Rohre",
  ["The Kitchen"] = "Die Küche",
  ["Let It Sleep"] = "Lass sie schlafen",
  ["The key will wake the cat. It takes one step for each of yours, so keep ahead."] =
    "Der Schlüssel weckt die Katze. Sie macht für jeden deiner Schritte einen, also bleib vorn.",
  ["Round the Table"] = "Um den Tisch",
  ["When the cat is in your way, lead it round a loop. Paw prints show its way."] =
    "Steht die Katze im Weg, führ sie im Kreis herum. Pfotenspuren zeigen, wohin sie geht.",
  ["The Mousehole"] = "Das Mauseloch",
  ["The cat cannot follow you into a tunnel, or through the last gate."] =
    "In einen Tunnel und durch das letzte Tor kann dir die Katze nicht folgen.",
  ["Supper Time"] = "Abendbrot",
  ["The Garden"] = "Der Garten",
  ["A Breeze"] = "Eine Brise",
  ["The wind has blown the ring away. Count the tiles yourself."] =
    "Der Wind hat den Ring verweht. Zähl die Felder selbst.",
  ["The Cabbage Patch"] = "Das Kohlbeet",
  ["Molehills"] = "Maulwurfshügel",
  ["Next Door's Tom"] = "Nachbars Kater",
  ["The Barn"] = "Die Scheune",
  ["Three Bolts"] = "Drei Riegel",
  ["The Twins"] = "Die Zwillinge",
  ["Two cats. Once both are behind you, they are no worse than one."] =
    "Zwei Katzen. Sind beide erst hinter dir, sind sie nicht schlimmer als eine.",
  ["The Hayloft"] = "Der Heuboden",
  ["Home for Winter"] = "Heim für den Winter",
}
