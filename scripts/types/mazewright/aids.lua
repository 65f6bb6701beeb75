---@meta
-- The solver and the player's aids, as rules see them. See docs/aids.md.

---@class mw.Solution
---@field verdict "solved"|"unsolvable"|"unknown"
---@field positions integer how many it stored
---@field moves? integer
---@field fewest? boolean
---@field solution? string[] each press, as an input script has it
---@field reason? string why it is unknown, or may not be the fewest

---@class mw.Advice
---@field verdict "thinking"|"solved"|"unsolvable"|"unknown"
---@field asked? boolean the hint action has been pressed since the last move
---@field moves? integer those left
---@field direction? Direction of the next
---@field cell? Cell where that leads
---@field wait? boolean
---@field action? string
---@field choice? integer
---@field label? Text of that action or choice
---@field back? integer the moves to take back
---@field looking? boolean for that number, still

---@class mw.SolvableOptions
---@field name? string
---@field least? integer moves
---@field most? integer
---@field positions? integer for each maze that is tried
