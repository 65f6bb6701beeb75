-- Limits that a level file and a run must agree on.

return { THINGS = 100000 }
