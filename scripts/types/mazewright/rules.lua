---@meta mazewright
-- What `require("mazewright")` gives a plugin: the means to declare rules, kinds and modes.

---@class mw
---@field rules mw.Rules
local mw = {}

---One declaration gives validation, `--set` and a line on the setup screen.
---@class mw.Option
---@field type? "boolean"|"integer"|"number"|"text"|"choice"|"size"|"kind"|"action"|"table"
---@field default? any without one, the option is nil until it is set
---@field min? number
---@field max? number
---@field choices? any[]
---@field label? Text
---@field hidden? boolean|"hand_made"|"staged" off the menus: always, or if levels are so made

---What a rule's hooks get as `self`.
---@class mw.Rule
---@field name string
---@field options table<string, any>
---@field state table plain data that starts afresh with each maze
---@field run_state table plain data that lasts the run
---@field random mw.Random this rule's own stream

---A random stream. It can also be called just like `math.random`.
---@class mw.Random
---@field float fun(self: mw.Random): number from 0 up to 1
---@field int fun(self: mw.Random, low: integer, high: integer?): integer inclusive
---@field chance fun(self: mw.Random, probability: number): boolean
---@field pick fun(self: mw.Random, list: any[]): any nil from an empty list
---@field shuffle fun(self: mw.Random, list: any[]): any[] in place

---@class mw.Event
---@field name? string in `effects` alone; without its mod
---@field player integer
---@field creature? mw.Thing in place of `player`
---@field thing mw.Thing
---@field kind string
---@field cell Cell
---@field [string] any

---Something that a player is about to do.
---@class mw.Action
---@field type "move"|"exit"|string
---@field player integer
---@field creature? mw.Thing in place of `player`
---@field cell? Cell where to
---@field from? Cell
---@field thing? mw.Thing what stands there
---@field kind? string

---@class mw.Lock
---@field cell Cell shut until the key's cell has been visited
---@field key Cell

---A creature that must not touch the player. Without `route` or `hunts`, it may go anywhere.
---@class mw.Danger
---@field thing mw.Thing
---@field route? Cell[] those that it will set out for, in order, and then again from the first
---@field hunts? boolean it comes for the player
---@field speed? number at its fastest, if that is not its own; in `step`, cells a turn
---@field delay? number ticks before it sets out; in `step`, turns
---@field dozes? boolean it is harmless during its `delay`

---What a rule asks of a player, for the bot and for `check`.
---@class mw.Demands
---@field fetch? Cell[] places to visit first
---@field count? integer how many of them; all by default
---@field goal? Cell|Cell[] where to go then
---@field locks? mw.Lock[]
---@field barred? Cell[] cannot be entered
---@field fatal? Cell[] must not be entered; the bot backs away from them
---@field avoid? Cell[] crossed only if nothing else will do
---@field danger? mw.Danger[] creatures to keep away from
---@field place? mw.PlaceId where to go once there is nothing to fetch here
---@field deadline? integer ticks left

---@alias mw.Handler fun(self: mw.Rule, run: mw.Run, event: mw.Event)

---What the ending screen says of one reason, by how the run ended.
---@class mw.EndingWords
---@field won? Text
---@field lost? Text
---@field rivals? Text one of several rivals won
---@field draw? Text

---Where a creature goes: in a direction, toward a cell, or nowhere.
---@alias mw.Way Direction|Cell|mw.Player|mw.Thing|false

---@class mw.RuleDef
---@field id string
---@field options? table<string, mw.Option>
---@field state? table
---@field run_state? table
---@field events? string[] those that `run:emit` may raise; each is heard by `on_NAME`
---@field goal? string a kind that a hand-made level must hold, within reach of every start
---@field time_limit? boolean the Relaxed setting leaves it out
---@field trusted? boolean it opens no way and buys no time that `demands` does not tell of
---@field endings? table<string, mw.EndingWords> by the reason given to `run:lose` and its like
---@field legend? table<string, string|table> characters for the levels of a mode that has it
---@field drives? string|string[]|true whom `drive` is asked about; by default its option `kind`
---@field creatures? boolean|string[] its hooks, or these, hear creatures too
---@field drive? fun(self: mw.Rule, run: mw.Run, creature: mw.Thing): mw.Way?, number?
---@field assumes? string[] the rules that its `estimate` and `hopeless` allow for
---@field aids? ("undo"|"restart"|"hint"|"moves")[] what the engine is to give the player
---@field tallies? string[] fields of its state that decide nothing, and are no part of a position
---@field setup? fun(self: mw.Rule, run: mw.Run) places things in a new maze
---@field retune? fun(self: mw.Rule, run: mw.Run) its options or the level were edited in play
---@field on_start? mw.Handler the maze is complete
---@field on_tick? fun(self: mw.Rule, run: mw.Run)
---@field on_enter? mw.Handler
---@field on_pickup? mw.Handler
---@field on_bump? mw.Handler
---@field on_touch? mw.Handler
---@field on_turn? mw.Handler
---@field on_action? mw.Handler
---@field on_choice? mw.Handler
---@field on_say? mw.Handler
---@field on_score? mw.Handler
---@field on_arrive? mw.Handler the players have come to another place
---@field on_clear? mw.Handler
---@field on_eliminate? mw.Handler
---@field on_ending? mw.Handler
---@field allows? fun(self: mw.Rule, run: mw.Run, action: mw.Action): boolean?, Text?
---@field demands? fun(self: mw.Rule, run: mw.Run, player: integer): mw.Demands?
---@field bot_input? fun(self: mw.Rule, run: mw.Run, player: integer): string? as in an input script
---@field estimate? fun(self: mw.Rule, run: mw.Run): number? the moves left, at the least
---@field hopeless? fun(self: mw.Rule, run: mw.Run): boolean? the level can no longer be won
---@field describe? fun(self: mw.Rule, run: mw.Run, level: table) adds fields to the level's JSON
---@field summary? fun(self: mw.Rule, run: mw.Run): Text|Text[]|nil of a level that has ended
---@field hud? fun(self: mw.Rule, run: mw.Run, ui: mw.Ui)
---@field draw? fun(self: mw.Rule, run: mw.Run, view: mw.View)
---@field draw_over? fun(self: mw.Rule, run: mw.Run, view: mw.View) as `draw`, but over the things
---@field effects? fun(self: mw.Rule, run: mw.Run, fx: mw.Fx, event: mw.Event)
---@field [string] mw.Handler|any

---A rule with its options, ready for a mode's list.
---@class mw.RuleUse

---@alias mw.RuleMaker fun(options?: table): mw.RuleUse

---@class mw.BlocksOptions
---@field name? string
---@field kind? string what is pushed
---@field goal? string
---@field every? "goal"|"block" which of the two must all be matched

---@class mw.CreatureOptions
---@field name? string
---@field kind? string
---@field count? integer how many to place
---@field speed? number
---@field touch? "deadly"|"harmless"|"prey"
---@field delay? number seconds for which they doze, at the start and after a lost life

---@class mw.PatrolOptions: mw.CreatureOptions
---@field reach? integer cells each way

---@class mw.FleeOptions: mw.CreatureOptions
---@field sight? number it heeds only what it sees within this radius

---@class mw.ChaseOptions: mw.FleeOptions
---@field target? string a kind to go for, in place of the players
---@field ahead? integer cells in front of the player to aim at

---Every rule that is loaded. `name` tells two uses of one rule apart.
---@class mw.Rules
---@field exit fun(options?: { name?: string }): mw.RuleUse
---@field coins fun(options?: { name?: string, count?: integer, kind?: string }): mw.RuleUse
---@field quota fun(options?: { name?: string, percent?: integer, kind?: string }): mw.RuleUse
---@field teleporters fun(options?: { name?: string, count?: integer }): mw.RuleUse
---@field stairs fun(options?: { name?: string, to?: mw.PlaceId[], bring?: string }): mw.RuleUse
---@field timer fun(options?: { name?: string, seconds?: integer, paused?: boolean }): mw.RuleUse
---@field fog fun(options?: { name?: string, radius?: number, remember?: boolean }): mw.RuleUse
---@field key_gate fun(options?: { name?: string, pairs?: integer }): mw.RuleUse
---@field deadly_walls fun(options?: { name?: string, penalty?: "eliminate"|"stun" }): mw.RuleUse
---@field countdown fun(options?: { name?: string, seconds?: integer }): mw.RuleUse
---@field fair_starts fun(options?: { name?: string }): mw.RuleUse
---@field hints fun(options?: { name?: string, steps?: integer, cost?: integer }): mw.RuleUse
---@field levels fun(options?: { name?: string, count?: integer }): mw.RuleUse
---@field lives fun(options?: { name?: string, count?: integer, grace?: number }): mw.RuleUse
---@field wander fun(options?: mw.CreatureOptions): mw.RuleUse
---@field patrol fun(options?: mw.PatrolOptions): mw.RuleUse
---@field chase fun(options?: mw.ChaseOptions): mw.RuleUse
---@field flee fun(options?: mw.FleeOptions): mw.RuleUse
---@field blocks fun(options?: mw.BlocksOptions): mw.RuleUse
---@field plates fun(options?: { name?: string }): mw.RuleUse
---@field switches fun(options?: { name?: string }): mw.RuleUse
---@field keys fun(options?: { name?: string }): mw.RuleUse
---@field ice fun(options?: { name?: string }): mw.RuleUse
---@field crumbling fun(options?: { name?: string, filler?: string }): mw.RuleUse
---@field signs fun(options?: { name?: string }): mw.RuleUse
---@field stalker fun(options?: { name?: string, kind?: string, steps?: integer }): mw.RuleUse
---@field undo fun(options?: { name?: string, undo?: string, restart?: string }): mw.RuleUse
---@field moves fun(options?: { name?: string, positions?: integer }): mw.RuleUse
---@field advice fun(options?: { name?: string, hint?: string }): mw.RuleUse
---@field solvable fun(options?: mw.SolvableOptions): mw.RuleUse
---@field [string] mw.RuleMaker

---@param def mw.RuleDef
---@return mw.RuleMaker
function mw.rule(def) end

---@class mw.KindDef
---@field id string
---@field pickup? boolean a player who enters its cell takes it
---@field solid? boolean players bump into it
---@field mover? boolean it touches other movers even before it has moved
---@field speed? number at which it walks, in corridor widths a second
---@field ignores? ("walls"|"solid"|"allows")[] what does not stop it
---@field takes? boolean|string[] the kinds that it picks up; true for every pickup
---@field keep? boolean `maze.braid` opens no wall at its cell, and no way round it
---@field far? boolean one as far from the start as can be is moved, if braiding brings it near
---@field trusted? boolean it is no lever, and no rule keeps track of it
---@field fields? table what its things have in a hand-made level, unless the level says otherwise
---@field exports? string[] fields of its things that the level's JSON shows
---@field sprite? string|fun(thing: mw.Thing, run: mw.Run): string? without one, a lettered token
---@field sound? string played when it is picked up
---@field label? fun(thing: mw.Thing, run: mw.Run): Text?

---@param def mw.KindDef
---@return string name the full name, which events carry
function mw.kind(def) end

---@class mw.MazeDef
---@field shape? "square"|"hex"|"polar"|"triangle"
---@field size? integer|integer[]
---@field algorithm? string
---@field braid? integer the percentage of dead ends removed
---@field rooms? integer how many open rooms to make, as far as they fit
---@field room_size? integer the most cells that a room is across
---@field mask? string an outline in lines of text; spaces and "." are left out
---@field difficulty? integer the `maze:measure().difficulty` to aim for
---@field growth? integer cells added to each side for each step of difficulty
---@field file? string a hand-made level
---@field number? integer which of that file's
---@field wrap? MazeWrap

---@class mw.Edit
---@field maze? mw.MazeDef
---@field move? { style?: "glide"|"hop"|"step"|"free"|"cruise", speed?: number }
---@field set? table<string, table> options, by rule name
---@field add? mw.RuleUse[]
---@field remove? string[]

---A place's `id`, or without one its number in the list.
---@alias mw.PlaceId string|integer

---@class mw.PlaceDef: mw.Edit
---@field id? string
---@field title? Text shown on arriving

---@class mw.Stage
---@field id? string under which its progress is kept
---@field title? Text by default, that in the level's file
---@field room? Text begins a group of levels
---@field par? integer

---@class mw.StageDef: mw.Edit, mw.Stage
---@field places? mw.PlaceDef[] in place of the mode's
---@field theme? string in place of the mode's

---@alias mw.Measure "time"|"steps"|"score"

---@class mw.WayDef
---@field title Text
---@field line? Text a few words under the title
---@field set? string[] each as "RULE.OPTION=VALUE"
---@field options? string[] each as "RULE.OPTION": what the player chooses beside it
---@field seats? ("person"|"easy"|"normal"|"hard")[] who plays: people, and bots by their skill
---@field daily? boolean it is played on the day's seed

---@class mw.ModeDef: mw.Edit
---@field id string
---@field title? Text
---@field description? Text
---@field help? Text[] paragraphs for "How to play"
---@field picture? string
---@field theme? string
---@field card? string the mode under whose card the menus put it
---@field ways? mw.WayDef[] what that card offers of it
---@field measure? mw.Measure what its medals and bests go by; "time" by default
---@field words? table<string, string> what the menus say of its levels, by the stock text
---@field extends? string
---@field rules? mw.RuleUse[]
---@field stages? mw.StageDef[]|fun(level: integer): mw.StageDef?
---@field campaign? boolean has a level picker, and keeps progress
---@field pack? boolean a campaign of `stages`, each by the first level's rules of what it extends
---@field daily? mw.StageDef played alone by a daily seed
---@field places? mw.PlaceDef[] floors or rooms; a level begins in the first
---@field players? { min?: integer, max?: integer }
---@field tile_art? boolean its Tiled maps are drawn with their own pictures
---@field coop? boolean the players win and lose together
---@field match? mw.MatchDef the menus play it in rounds
---@field legend? table<string, string|table> what characters of a hand-made level place
---@field hide? string[] what the menus leave out: "seed", "maze", a rule, or "RULE.OPTION"

---@class mw.MatchDef
---@field wins integer the rounds that it takes
---@field names string[] of the seats, unless the players type their own
---@field staged? boolean round N plays stage N alone
---@field bot? "easy"|"normal"|"hard" sits in every seat but the first, unless told otherwise

---@param def mw.ModeDef
---@return string name
function mw.mode(def) end

---Changes a mode that is already loaded.
---@param mode string
---@param edit mw.Edit
function mw.patch(mode, edit) end

---Whether a mod that this one lists under `depends` or `optional` is loaded.
---@param id string
---@return boolean
function mw.has(id) end

---Makes a maze that is apart from any run's.
---@param recipe MazeRecipe
---@return Maze
function mw.maze(recipe) end

---Declares a maze algorithm. `carve` is given a maze with every wall standing.
---@param def { id: string, carve: fun(maze: Maze, random: mw.Random) }
---@return string name
function mw.generator(def) end

return mw
