---@meta native.maze
-- Mazes as graphs. Cells count from 1, y points down and a corridor is 1 wide. Every answer, ties
-- included, depends on the maze and the arguments alone. A bad argument raises an error.

---@alias Cell integer
---@alias MazeShape "square"|"hex"|"polar"|"triangle"|"tiles"
---@alias Direction "up"|"up-right"|"right"|"down-right"|"down"|"down-left"|"left"|"up-left"

---@class MazeLayout
---@field shape? MazeShape "square" by default; never "tiles"
---@field size integer|integer[] N or {width, height}; a hex maze's radius; a polar maze's rings
---@field mask? string a picture in lines of text, fitted to the maze; spaces and "." are left out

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
---@field revision integer grows with each edit; `export` keeps it
---@field stagger? MazeStagger on a tile map of hexes
local Maze = {}

---Plain data that `restore` accepts: a short table of integers and (binary) strings.
---@return table
function Maze:export() end

---The adjacent cells, walled or not, clockwise.
---@param cell Cell
---@return Cell[]
function Maze:neighbours(cell) end

---The adjacent cells that a passage leads to, clockwise.
---@param cell Cell
---@return Cell[]
function Maze:links(cell) end

---Every passage once, as sorted {low, high} pairs.
---@return Cell[][]
function Maze:passages() end

---@param a Cell
---@param b Cell
---@return boolean
function Maze:linked(a, b) end

---Opens the wall between two adjacent floor cells.
---@param a Cell
---@param b Cell
function Maze:link(a, b) end

---Builds a wall between two adjacent cells.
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

---The cells with exactly one passage, in order.
---@return Cell[]
function Maze:dead_ends() end

---For each cell, the steps (or cost) from the nearest source; -1 where there is no way.
---@param from Cell|Cell[]
---@param options? MazeSearch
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
---@param options? MazeSearch
---@return Cell cell
---@return integer steps
function Maze:farthest(from, options) end

---The two cells of the largest region that are farthest apart. `exact` is false only on a maze
---with loops and over 4,000 cells, where proving it would have taken too long.
---@return Cell low
---@return Cell high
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

---Numbers the connected regions from 1, by their lowest cell. Solid and blocked cells get 0.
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
---of its centre with no wall between. If a sees b, b sees a.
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
---`toward(from, direction)` is `to`. Nil if they are not adjacent.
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

---The line that `length` measures, as x, y, x, y..., arcs cut finely.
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
---@return Maze
function maze.tiles(width, height, floors, stagger) end

---@param data table from `Maze:export`; it need not be trusted
---@return Maze
function maze.restore(data) end

return maze
