-- The example mods in German.

-- stylua: ignore
return {
  ["The Cell"] = "Die Zelle",
  ["King Minos has thrown you in the dark. But someone has come."] =
    "König Minos hat dich ins Dunkel geworfen. Doch jemand ist gekommen.",
  ["The Hive"] = "Der Bienenstock",
  ["The ferryman takes gold. The bees have hoarded plenty."] =
    "Der Fährmann nimmt Gold. Die Bienen haben reichlich gehortet.",
  ["The Shards"] = "Die Scherben",
  ["The sea is coming in through the cracks. Run!"] = "Das Meer dringt durch die Ritzen. Lauf!",
  ["The Heart"] = "Das Herz",
  ["Something is breathing here. Slip past it, and you are free."] =
    "Hier atmet etwas. Schleich daran vorbei, und du bist frei.",
  ["The thread"] = "Der Faden",
  ["The lamp"] = "Die Lampe",
  ["Go! I will wait at the shore."] = "Geh! Ich warte am Ufer.",
  ["I could bring only one gift past the guards. The thread marks where you have been; the "
    .. "lamp shows what lies ahead."] =
    "Nur ein Geschenk bekam ich an den Wachen vorbei. Der Faden zeigt, wo du warst; die "
    .. "Lampe, was vor dir liegt.",
  ["Speak to Ariadne."] = "Sprich mit Ariadne.",
  ["Ariadne's Thread"] = "Der Faden der Ariadne",
  ["Four chapters, four kinds of maze, and one gift to choose."] =
    "Vier Kapitel, vier Arten von Labyrinth und ein Geschenk zur Wahl.",
  ["Walk into someone to speak to them. Each chapter says what it wants of you."] =
    "Geh auf jemanden zu, um zu reden. Jedes Kapitel sagt dir, was zu tun ist.",
  ["Ariadne's journal"] = "Ariadnes Tagebuch",
  ["You have escaped {n} {n|time|times}."] = "Du bist {n}-mal entkommen.",
  ["Begin the story"] = "Geschichte beginnen",
  ["By Candlelight"] = "Bei Kerzenschein",
  ["Undo"] = "Rückgängig",
  ["Start over"] = "Von vorn",
  ["Crates"] = "Kisten",
  ["Moves"] = "Züge",
  ["Best"] = "Rekord",
  ["Push every crate onto a mark. Take your time, and take moves back."] =
    "Schiebe jede Kiste auf eine Marke. Lass dir Zeit und nimm Züge zurück.",
  ["Crates can be pushed, one at a time, but never pulled. Undo as often as you like."] =
    "Kisten lassen sich einzeln schieben, aber nie ziehen. Jeden Zug kannst du zurücknehmen.",
  ["Ice Cave"] = "Eishöhle",
  ["The same dungeon, in the dead of winter."] = "Dasselbe Verlies, im tiefsten Winter.",
  ["Frost"] = "Frost",
  ["Minotaur's speed"] = "Tempo des Minotaurus",
  ["Seconds he sleeps"] = "Sekunden, die er schläft",
  ["The Minotaur caught you"] = "Der Minotaurus hat dich erwischt",
  ["Minotaur"] = "Minotaurus",
  ["Steal his gold and get out. He knows these halls better than you do."] =
    "Stiehl sein Gold und verschwinde. Er kennt diese Hallen besser als du.",
  ["Collect the coins and reach the exit. The Minotaur always knows the way to you."] =
    "Sammle die Münzen und erreiche den Ausgang. Der Minotaurus weiß immer, wo du bist.",
  ["You are faster, so lead him round a loop. The waves at the right show where he is."] =
    "Du bist schneller, also führ ihn im Kreis. Die Wellen rechts zeigen, wo er ist.",
  ["Seconds between quakes (0: none)"] = "Sekunden zwischen Beben (0: keine)",
  ["Shifting Walls"] = "Wandernde Mauern",
  ["The way out is never lost, but it will not stay put."] =
    "Es gibt immer einen Weg hinaus, doch er bleibt nicht, wo er ist.",
  ["Collect the coins and reach the exit. Every few seconds the walls move."] =
    "Sammle die Münzen und erreiche den Ausgang. Alle paar Sekunden wandern die Mauern.",
  ["A bar marks a passage that is about to shut, and a cross a wall that is about to fall."] =
    "Ein Balken zeigt, wo sich ein Gang schließt, und ein Kreuz, wo eine Mauer fällt.",
  ["Seconds puffed up"] = "Sekunden aufgeblasen",
  ["Plankton"] = "Plankton",
  ["Puffer Reef"] = "Kugelfischriff",
  ["Eat all the plankton before the reef eats you. A pearl turns the tables."] =
    "Friss alles Plankton, bevor das Riff dich frisst. Eine Perle dreht den Spieß um.",
  ["You swim on until you turn. Leave by one edge, and you come in at the other."] =
    "Du schwimmst weiter, bis du abbiegst. Wer an einem Rand hinausschwimmt, kommt am anderen "
    .. "herein.",
  ["The shark follows you, and the octopus heads you off."] =
    "Der Hai folgt dir, und der Krake schneidet dir den Weg ab.",
  ["The crab charges when it sees you, and the jellyfish guards the pearls."] =
    "Die Krabbe stürmt los, wenn sie dich sieht, und die Qualle bewacht die Perlen.",
  ["A pearl puffs you up. While the hunters are pale, pop them for points."] =
    "Eine Perle bläst dich auf. Solange die Jäger blass sind, bringt jeder Pikser Punkte.",

  ["Seconds for an eclipse"] = "Sekunden je Finsternis",
  ["It needs every moon too"] = "Und dazu jeden Mond",
  ["Eclipse! +{n} s"] = "Finsternis! +{n} s",
  ["Sun and Moon"] = "Sonne und Mond",
  ["Split up, gather every sun and moon, and get one of you to the exit."] =
    "Teilt euch auf, sammelt alle Sonnen und Monde und bringt einen von euch zum Ausgang.",
  ["The exit opens once every gold sun and silver moon is collected. Everyone wins together."] =
    "Mit allen goldenen Sonnen und silbernen Monden öffnet sich der Ausgang. Alle gewinnen "
    .. "gemeinsam.",
  ["Take a sun and a moon at nearly the same moment for an eclipse, and extra time."] =
    "Nehmt eine Sonne und einen Mond fast zugleich: Die Finsternis bringt mehr Zeit.",

  ["Barrow"] = "Hügelgrab",
  ["Five floors down lies a crown. Reaching it is half the way."] =
    "Fünf Etagen tief liegt eine Krone. Bis zu ihr ist es der halbe Weg.",
  ["Fetch the crown and climb back out. Nothing moves until you do. Walk into a monster to strike "
    .. "it; wait, and it comes to you. Ogres and wraiths act only every second turn."] =
    "Hol die Krone und steig wieder hinauf. Nichts rührt sich, bevor du ziehst. Lauf gegen ein "
    .. "Monster, um es zu schlagen, oder warte, bis es kommt. Oger und Geister ziehen nur jedes "
    .. "zweite Mal.",
  ["A potion heals 6. A bomb slays all within two steps, and blows out the walls round you. A "
    .. "scroll lifts you one floor. Your bag holds three, and what you leave stays for "
    .. "the way back."] =
    "Ein Trank heilt 6. Eine Bombe tötet alles im Umkreis von zwei Schritten und sprengt die Wände "
    .. "um dich. Eine Schriftrolle hebt dich eine Etage höher. In den Beutel passen drei Dinge; "
    .. "was du liegen lässt, bleibt für den Rückweg.",
  ["Drink a potion"] = "Trank trinken",
  ["Light a bomb"] = "Bombe zünden",
  ["Read a scroll"] = "Schriftrolle lesen",
  ["Health"] = "Gesundheit",
  ["Depth"] = "Tiefe",
  ["Depth {n}"] = "Tiefe {n}",
  ["Bag"] = "Beutel",
  ["Find the crown at depth 5"] = "Finde die Krone in Tiefe 5",
  ["Climb back to daylight"] = "Steig zurück ans Tageslicht",
  ["Your bag is full. This will keep."] = "Dein Beutel ist voll. Das läuft nicht weg.",
  ["Not without the crown."] = "Nicht ohne die Krone.",
  ["The barrow keeps you too."] = "Das Grab behält auch dich.",
}
