---@meta native.maze
-- Mazes as graphs. Cells count from 1, y points down and a corridor is 1 wide. Every answer, ties
-- included, depends on the maze and the arguments alone. A bad argument raises an error.

---@alias Cell integer
---@alias MazeShape "square"|"hex"|"polar"|"triangle"|"tiles"
---@alias Direction "up"|"up-right"|"right"|"down-right"|"down"|"down-left"|"left"|"up-left"
---@alias MazeWrap "cylinder"|"torus"|"none"

---@class MazeLayout
---@field shape? MazeShape "square" by default; never "tiles"
---@field size integer|integer[] N or {width, height}; a hex maze's radius; a polar maze's rings
---@field mask? string a picture in lines of text, fitted to the maze; spaces and "." are left out
---@field wrap? MazeWrap "cylinder" joins the left edge to the right; "torus", top to bottom too

---@class MazeRecipe: MazeLayout
---@field algorithm? string one of `algorithms`; "backtracker" by default
---@field seed? integer
---@field braid? number the percentage of dead ends to remove
---@field rooms? integer how many open rooms to make, as far as they fit
---@field room_size? integer the most cells that a room is across; 4 by default
---@field difficulty? integer the `measure().difficulty` to aim for, within 2% if it can be reached

---How the rows or columns of a hexagonal tile map are shifted, in Tiled's terms.
---@class MazeStagger
---@field axis "x"|"y" "y" shifts rows of pointy-topped hexes; "x", columns of flat-topped ones
---@field index "odd"|"even" which are shifted, counting from 0

---@class MazeSearch
---@field blocked? Cell[] never entered, though a search may start on one
---@field costs? table<Cell, number> the cost of entering a cell, above 0; 1 where left out

---@class MazeFlood: MazeSearch
---@field backward? boolean measure from each cell to the given ones, and not from them

---@class MazePortalOptions
---@field one_way? boolean
---@field direction? Direction that takes it; by default a spare one, into a wall if it can
---@field back? Direction that takes it back; by default the opposite, if that is not in use
---@field length? number from 0.001 to 1000; 1 by default. A search counts it as one step.
---@field offset? number[] {dx, dy} at which a walker draws its far cell; by default a step ahead

---@class MazePortal: MazePortalOptions
---@field from Cell
---@field to Cell

---What `save` gives. It never changes.
---@class SavedMaze

---A false path is a branch off the solution; its depth is the steps to its farthest cell.
---@class MazeMeasures
---@field from Cell
---@field to Cell
---@field solution integer its length in steps
---@field decisions integer cells on it, before the goal, with more than one way on
---@field false_paths integer
---@field deepest integer
---@field mean_depth number
---@field difficulty integer 1 for every ten steps, and for each doubling of each depth

---An index for many queries on a large maze. After an edit, its next query builds it again.
---@class MazeRouter
local Router = {}

---A shortest path, or nil if there is none. With diagonal moves it lists only its start, the
---cells where it turns, and its goal.
---@param from Cell
---@param to Cell
---@return Cell[]? path
---@return number length
function Router:path(from, to) end

---@class Maze
---@field shape MazeShape
---@field size integer[] {width, height}, or {N} for hex and polar
---@field cells integer how many
---@field revision integer grows with each edit; `export` keeps it, and it goes back when a run does
---@field stamp integer changes with the walls and never repeats: a key for caches, not for state
---@field wrap? MazeWrap nil, and not "none", if it does not wrap
---@field stagger? MazeStagger on a tile map of hexes
local Maze = {}

---Plain data that `restore` accepts: a short table of integers and (binary) strings.
---@return table
function Maze:export() end

---The adjacent cells, walled or not, clockwise.
---@param cell Cell
---@return Cell[]
function Maze:neighbours(cell) end

---The cells that a passage leads to: the adjacent ones clockwise, then those beyond portals.
---@param cell Cell
---@return Cell[]
function Maze:links(cell) end

---Every passage once, whichever way it leads and portals too, as sorted {low, high} pairs.
---@return Cell[][]
function Maze:passages() end

---Whether a passage leads from a to b.
---@param a Cell
---@param b Cell
---@return boolean
function Maze:linked(a, b) end

---The way from one cell to another, or nil if no passage leads so. One who walks it draws `to` at
---(dx, dy) from `from`.
---@param from Cell
---@param to Cell
---@return Direction? direction
---@return number length
---@return number dx
---@return number dy
---@return "side"|"seam"|"portal" kind a seam is a side on a wrapped edge
function Maze:passage(from, to) end

---Joins any two floor cells, in place of the passage that they have. A cell has at most one portal
---in each direction.
---@param a Cell
---@param b Cell
---@param options? MazePortalOptions
function Maze:portal(a, b, options) end

---Every portal once, in order. Each will do as the options of `portal`.
---@return MazePortal[]
function Maze:portals() end

---The sides that are open in only one direction, as {from, to} pairs.
---@return Cell[][]
function Maze:one_ways() end

---Opens the wall between two adjacent floor cells: both ways, or only from a to b.
---@param a Cell
---@param b Cell
---@param options? { one_way: boolean }
function Maze:link(a, b, options) end

---Builds a wall between two adjacent cells, or removes the portal between any two.
---@param a Cell
---@param b Cell
function Maze:unlink(a, b) end

---False for a wall tile and for a cell that a mask left out.
---@param cell Cell
---@return boolean
function Maze:is_floor(cell) end

---Makes a cell solid, or makes it floor that is open to all the floor around it.
---@param cell Cell
---@param floor boolean
function Maze:set_floor(cell, floor) end

---The cells with exactly one passage, in or out, in order.
---@return Cell[]
function Maze:dead_ends() end

---For each cell, the steps (or cost) from the nearest source; -1 where there is no way.
---@param from Cell|Cell[]
---@param options? MazeFlood
---@return integer[]
function Maze:distances(from, options) end

---A shortest path to the nearest goal, with both its ends; nil if there is none.
---@param from Cell|Cell[]
---@param to Cell|Cell[]
---@param options? MazeSearch
---@return Cell[]?
function Maze:path(from, to, options) end

---The reachable cell farthest from `from`; of several, the lowest.
---@param from Cell|Cell[]
---@param options? MazeFlood
---@return Cell cell
---@return integer steps
function Maze:farthest(from, options) end

---The two cells of the largest region that are farthest apart. `exact` is false only on a maze
---with loops and over 4,000 cells, where proving it would have taken too long. `from` is the lower,
---unless a passage is one-way.
---@return Cell from
---@return Cell to
---@return integer steps
---@return boolean exact
function Maze:farthest_pair() end

---How hard it is to get between two cells, by default the farthest pair; nil if there is no way.
---@param from? Cell
---@param to? Cell
---@return MazeMeasures?
function Maze:measure(from, to) end

---With `diagonal`, which needs a map of square tiles, moves go in eight directions; a diagonal one
---is the square root of 2 long, and needs floor on both sides.
---@param options? { diagonal: boolean }
---@return MazeRouter
function Maze:router(options) end

---The maze as the contents of a file. The ends of `route` are marked as start and goal, and with
---`solution` the rest of it is shown. A PNG has at most 2048 pixels each way.
---@param format "json"|"txt"|"svg"|"png"
---@param options? { route?: Cell[], solution?: boolean }
---@return string
function Maze:render(format, options) end

---Numbers the connected regions from 1, by their lowest cell. Solid and blocked cells get 0. Here,
---as for `cut_cells` and `bridges`, a passage joins its cells whichever way it leads.
---@param options? MazeSearch
---@return integer[] labels
---@return integer count
function Maze:components(options) end

---The cells whose loss would split their region, in order.
---@return Cell[]
function Maze:cut_cells() end

---The passages that lie on no loop, as sorted {low, high} pairs.
---@return Cell[][]
function Maze:bridges() end

---Removes `percent` of the dead ends by opening walls. A kept cell gains no passage, and the
---regions that the kept cells separate stay separate.
---@param percent number
---@param seed integer
---@param options? { keep: Cell[] }
function Maze:braid(percent, seed, options) end

---The floor cells, in order and `cell` among them, whose centres lie within `radius` (at most 64)
---of its centre with no wall between, and those that its own portals lead to. Unless a passage is
---one-way, if a sees b, b sees a.
---@param cell Cell
---@param radius number
---@return Cell[]
function Maze:sight(cell, radius) end

---The open neighbour nearest to a direction on screen, within 60 degrees; ties go clockwise.
---@param cell Cell
---@param direction Direction
---@return Cell?
function Maze:toward(cell, direction) end

---Like `toward`, among all neighbours, walled or not.
---@param cell Cell
---@param direction Direction
---@return Cell?
function Maze:facing(cell, direction) end

---The direction that best leads from a cell to its neighbour: if they are linked,
---`toward(from, direction)` is `to`. Nil if they are not adjacent and no portal leads so.
---@param from Cell
---@param to Cell
---@return Direction?
function Maze:direction(from, to) end

---A cell's centre. Hex and polar mazes are centred on (0, 0); the others start there. A polar
---maze's centre cell has radius 1.5, and ring r spans radii r + 0.5 to r + 1.5 in 8 cells (ring 1),
---16 (rings 2 and 3), 32 (4 to 7) and so on, clockwise from north.
---@param cell Cell
---@return number x
---@return number y
function Maze:position(cell) end

---@param x number
---@param y number
---@return Cell?
function Maze:cell_at(x, y) end

---Brings a point that has gone over a wrapped edge back to where its cell is drawn.
---@param x number
---@param y number
---@return number x
---@return number y
function Maze:fold(x, y) end

---From one cell's centre to another's, the short way round a wrapped maze.
---@param from Cell
---@param to Cell
---@return number dx
---@return number dy
function Maze:offset(from, to) end

---How far it is round the maze, across and down; 0 where it does not wrap.
---@return number width
---@return number height
function Maze:period() end

---@return number x0
---@return number y0
---@return number x1
---@return number y1
function Maze:bounds() end

---A cell's border, clockwise, as x, y, x, y...
---@param cell Cell
---@return number[]
function Maze:outline(cell) end

---Every cell that touches a box, and some that are just outside it, in order.
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@return Cell[]
function Maze:cells_in(x0, y0, x1, y1) end

---The walls that touch a box (by default, all), and some just outside it, each once, as x1, y1,
---x2, y2... Walls have no thickness, and arcs are cut finely.
---@param x0? number
---@param y0? number
---@param x1? number
---@param y1? number
---@return number[]
function Maze:walls(x0, y0, x1, y1) end

---The outline of what a point sees within `radius` (at most 64), clockwise, as x, y, x, y...
---Empty if the point is not on the floor.
---@param x number
---@param y number
---@param radius number
---@return number[]
function Maze:light(x, y, radius) end

---Moves a disc by (dx, dy). If it meets a wall, gives the fraction of the move made by then and the
---wall's unit normal. A disc that already touches a wall is free to move away from it.
---@param x number
---@param y number
---@param dx number
---@param dy number
---@param radius number
---@return number? fraction
---@return number nx
---@return number ny
function Maze:sweep(x, y, dx, dy, radius) end

---The length of a path along the middle of its corridors, in corridor widths. On a polar maze it
---follows arcs round the rings and crosses each gap along a radius.
---@param path Cell[]
---@return number
function Maze:length(path) end

---The line that `length` measures, as x, y, x, y..., arcs cut finely. It does not jump: it goes on
---beyond a wrapped edge, and takes a portal as one step in its direction.
---@param path Cell[]
---@return number[]
function Maze:centre_line(path) end

---@class native.maze
---@field shapes MazeShape[] those that can be generated
---@field algorithms string[]
---@field members table what a maze is indexed by; its metatable hears of unknown names
---@field max_cells integer the most cells that a maze made from Lua may have
local maze = {}

---@param recipe MazeRecipe
---@return Maze
function maze.generate(recipe) end

---@param recipe MazeRecipe
---@return Maze
---@return integer effort roughly how many cells were looked at; the same on every machine
function maze.generate_counted(recipe) end

---A maze with every wall standing.
---@param layout MazeLayout
---@return Maze
function maze.new(layout) end

---A tile map, in which adjacent floor tiles are linked.
---@param width integer
---@param height integer
---@param floors string a character for each tile, row by row: "#" wall, "." floor
---@param stagger? MazeStagger makes the tiles hexagons
---@param wrap? MazeWrap
---@return Maze
function maze.tiles(width, height, floors, stagger, wrap) end

---@param data table from `Maze:export`; it need not be trusted
---@return Maze
function maze.restore(data) end

---A maze's walls, passages and revision. While it is not edited, this gives the same value.
---@param of Maze
---@return SavedMaze
function maze.save(of) end

---Puts them back, in place. `stamp` changes only if they differ.
---@param into Maze
---@param saved SavedMaze from a maze of the same layout
function maze.load(into, saved) end

return maze
