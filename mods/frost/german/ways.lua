-- The ways to play, and what has been won in them.

return {
  ["Custom"] = "Nach Wunsch",
  ["Choose a level"] = "Level wählen",
  ["From mods"] = "Aus Mods",
  ["From the mod {mod}."] = "Aus der Mod {mod}.",
  ["The same for everyone today."] = "Heute für alle gleich.",
  ["Classic"] = "Klassisch",
  ["Classic for two"] = "Klassisch zu zweit",
  ["Five floors, a quota and a clock."] = "Fünf Ebenen, ein Soll und eine Uhr.",
  ["One board, one key and one gate."] = "Ein Brett, ein Schlüssel und ein Tor.",
  ["Six rings, against a bot."] = "Sechs Ringe, gegen einen Bot.",
  ["Six rings, side by side."] = "Sechs Ringe, Seite an Seite.",
  ["Crack the vault"] = "Den Tresor knacken",
  ["Straight to your next puzzle."] = "Gleich zu deinem nächsten Rätsel.",
}
