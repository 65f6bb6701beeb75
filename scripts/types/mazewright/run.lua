---@meta
-- The run, as a rule's hooks see it.

---A mover's way between two cells.
---@class mw.Motion
---@field from Cell
---@field to Cell
---@field step integer ticks done
---@field span integer ticks in all
---@field slide? boolean it slides, and does not walk

---A thing in the maze. A rule may keep plain data of its own on it.
---@class mw.Thing
---@field id integer never reused in a run
---@field kind string
---@field cell Cell change it with `run:move`
---@field facing? Direction
---@field motion? mw.Motion
---@field behind? Cell the cell that a creature last left
---@field leads_to? mw.PlaceId makes it a way to that place
---@field follows? boolean under `stairs`, it comes along to another place
---@field [string] any

---A player, to be read. `run` has the methods that change one.
---@class mw.Player
---@field id integer
---@field cell Cell
---@field name? string
---@field wins integer rounds won so far in a match
---@field steps integer cells entered in this maze
---@field out? boolean eliminated
---@field frozen? integer ticks until it can move again
---@field radius? number of the disc that meets walls, under free movement
---@field facing Direction
---@field motion? mw.Motion
---@field [string] any

---@class mw.Dialog
---@field id? string comes back as `event.dialog` in `on_choice`
---@field title? Text
---@field text Text
---@field choices? Text[]
---@field default? integer
---@field player? integer

---@class mw.Run
---@field tick integer 60 to a second
---@field maze Maze
---@field seed string
---@field level integer
---@field levels integer
---@field place? mw.PlaceId the floor or room in play
---@field difficulty integer the level's number, until `new_maze` shifts it
---@field hand_made boolean the maze came from a file, with its things
---@field players integer how many
---@field speed number of the players, in corridor widths a second
---@field style "glide"|"hop"|"step"|"free"|"cruise" how they move
---@field score number
---@field outcome "running"|"won"|"lost"|"draw"
---@field reason? Text
local Run = {}

---@param player? integer
---@return mw.Player
function Run:player(player) end

---@return integer[]
function Run:winners() end

---Whether play in this maze has ended, or will with this tick.
---@return boolean
function Run:is_over() end

---A new list of things, oldest first.
---@param kind? string
---@param cell? Cell
---@return mw.Thing[]
function Run:things(kind, cell) end

---@param id integer
---@return mw.Thing? thing nil once it has left the maze
function Run:thing(id) end

---@param cell Cell
---@param kind? string
---@return mw.Thing?
function Run:thing_at(cell, kind) end

---The cell of each thing of a kind.
---@param kind string
---@return Cell[]
function Run:cells(kind) end

---The floor cells that hold no thing.
---@param among? Cell[]
---@return Cell[]
function Run:free_cells(among) end

---Where a player or thing is, between cells too.
---@param mover integer|mw.Player|mw.Thing
---@param alpha? number `view.alpha`, when drawing
---@return number x
---@return number y
function Run:position(mover, alpha) end

---@param cell Cell
---@return boolean
function Run:visible(cell) end

---@param cell Cell
---@return boolean
function Run:seen(cell) end

---Asks every rule's `allows`.
---@param action mw.Action
---@return boolean allowed
---@return Text? reason
function Run:allows(action) end

---The cells that the bot would walk through to finish this maze; nil if it sees no way.
---@param player? integer
---@param steps? integer only its first steps, which is quicker
---@return Cell[]?
function Run:route(player, steps) end

---This mod's own table of plain data, which is kept from one game to the next.
---@return table
function Run:saved() end

---@param kind string
---@param cell Cell
---@param fields? table
---@return mw.Thing
function Run:spawn(kind, cell, fields) end

---@param thing mw.Thing|integer
function Run:remove(thing) end

---Removes a thing and raises `pickup`.
---@param thing mw.Thing|integer
---@param player integer
function Run:pick_up(thing, player) end

---Puts a thing or a player in a cell at once. With a speed, a thing walks to a neighbouring cell.
---@param mover mw.Thing|mw.Player|integer a number means a player
---@param cell Cell
---@param speed? number corridor widths a second
function Run:move(mover, cell, speed) end

---A player's number, or a thing.
---@alias mw.Actor integer|mw.Player|mw.Thing

---The cells that an actor could step to now.
---@param actor mw.Actor
---@return Cell[]
function Run:ways(actor) end

---The steps between two cells; nil if there is no way.
---@param from Cell
---@param to Cell
---@return integer?
function Run:distance(from, to) end

---The direction that a player holds; or, given an action, whether that is held.
---@param player? integer
---@param action? string
---@return Direction|boolean|nil
function Run:held(player, action) end

---Takes one step in a direction or toward a cell, if walls, rules and solid things allow.
---@param actor mw.Actor
---@param way Direction|Cell|mw.Player|mw.Thing
---@param speed? number for this step
---@return boolean moved
function Run:walk(actor, way, speed) end

---Slides an actor straight on, through each cell, until it bumps.
---@param actor mw.Actor
---@param direction? Direction its facing by default
---@param cells? integer how far at most; 0 ends a slide
function Run:slide(actor, direction, cells) end

---@param actor mw.Actor
---@param direction Direction
function Run:face(actor, direction) end

---Sets an actor's speed for the rest of this maze.
---@param actor mw.Actor
---@param speed? number corridor widths a second; nil for its usual speed
function Run:set_speed(actor, speed) end

---In `step`: counts a turn without a move.
---@param player integer
function Run:take_turn(player) end

---In `setup`: moves a player's start.
---@param player integer
---@param cell Cell
---@return mw.Thing start
function Run:set_start(player, cell) end

---In `setup`: applies `maze.braid` now and not after the last rule, to measure the finished maze.
function Run:braid() end

---In `setup`: asks for another maze. After 200 the reason becomes an error.
---@param reason string
---@param options? { tries: integer? } how many such mazes are worth trying, if fewer
function Run:reject_maze(reason, options) end

---@param count integer 1000000, the most, is shown as no end
function Run:set_levels(count) end

---Limits sight in this maze; with no radius, lifts the limit.
---@param radius? number
---@param remember? boolean
function Run:set_vision(radius, remember) end

---Ignores a player's input for a while.
---@param player integer
---@param ticks integer
function Run:freeze(player, ticks) end

---@param points number
---@param cell? Cell where to show them
function Run:add_score(points, cell) end

---@param name string an event that some rule lists
---@param data? table
function Run:emit(name, data) end

---Shows a passing message.
---@param text Text
function Run:say(text) end

---Stops the run until the dialog is answered. `on_choice` hears the answer.
---@param dialog mw.Dialog
function Run:dialog(dialog) end

---The ids of this level's places, in order.
---@return mw.PlaceId[]
function Run:places() end

---Takes the players to another place at the tick's end. `at` is a cell or a kind to arrive at, and
---`with` the things that come along.
---@param place mw.PlaceId|mw.Thing a thing stands for its `leads_to`
---@param options? { at?: Cell|string, with?: mw.Thing[] }
function Run:go_to(place, options) end

---Moves to a new maze at the tick's end, on the same level.
---@param options? { difficulty?: integer }
function Run:new_maze(options) end

---What the level's stage says of it.
---@return mw.Stage
function Run:stage() end

---In `setup` or `on_start`: searches the level as it will begin.
---@param options? { positions?: integer } 20,000 by default
---@return mw.Solution
function Run:solve(options) end

---The moves made in this level, less those taken back. It needs a rule with `aids`.
---@return integer
function Run:moves() end

---In a hook that shows: what has been found about the present position.
---@return mw.Advice
function Run:advice() end

---Judges how the level was cleared.
---@param stars integer 1 to 3
---@param next? Text what another star asks
function Run:award(stars, next) end

---Goes on to the next level at the tick's end, or wins after the last.
---@param player integer?
function Run:clear_level(player) end

---@param players integer|integer[]
---@param reason? Text
function Run:win(players, reason) end

---@param reason? Text
function Run:lose(reason) end

---@param player integer
---@param reason? Text
function Run:eliminate(player, reason) end

---Brings back a player who is out. In `on_eliminate`, that is before it can end the run.
---@param player integer
function Run:revive(player) end
