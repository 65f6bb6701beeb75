-- Movement like a playing piece's: a hop that has begun always lands.

return require("sim.movement.walking")(4.5, false)
