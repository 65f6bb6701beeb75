-- The terms of a match, which the mode declares and the scoreboard shows.

return { wins = 3, names = { "Theseus", "Ariadne" } }
