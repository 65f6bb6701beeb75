---@meta
-- What presentation hooks draw and play with. Nothing here can change the run.

---Draws on the board, in the maze's coordinates, or on the screen in pixels: each hook says which.
---@class mw.View
---@field time number seconds since the view opened
---@field dt number seconds since the last frame
---@field alpha number how far this frame is into the tick, for `run:position`
---@field width integer of the window, in pixels
---@field height integer
---@field scale number pixels to a corridor
---@field unit number pixels to a HUD unit: 1.2 at 1280x720, and more with larger text
---@field controls Text[] by player, their keys or their bot; empty in a replay
---@field reduced_motion boolean the player wants no shaking, flicker or bounce
---@field high_contrast boolean
local View = {}

---A sprite repeated across a shape.
---@class mw.Pattern
---@field pattern string the sprite's name
---@field size number the width of one repeat
---@field tint? Colour

---@alias mw.Paint Colour|Gradient|mw.Pattern

-- Shapes are filled, or outlined if `stroke` gives a width.

---@param x number
---@param y number
---@param width number
---@param height number
---@param paint mw.Paint
---@param radius? number of the corners
---@param stroke? number
function View:rect(x, y, width, height, paint, radius, stroke) end

---@param x number
---@param y number
---@param radius number
---@param paint mw.Paint
---@param stroke? number
function View:circle(x, y, radius, paint, stroke) end

---@param x number
---@param y number
---@param radius_x number
---@param radius_y number
---@param paint mw.Paint
---@param stroke? number
function View:ellipse(x, y, radius_x, radius_y, paint, stroke) end

---Angles are radians, clockwise from the right.
---@param x number
---@param y number
---@param radius number
---@param from number
---@param to number
---@param paint mw.Paint
---@param stroke number
function View:arc(x, y, radius, from, to, paint, stroke) end

---@param points number[]|number[][] x, y, x, y...; or several such outlines, drawn as one shape
---@param paint mw.Paint
---@param stroke? number
function View:polygon(points, paint, stroke) end

---@param points number[] x, y, x, y...
---@param paint mw.Paint
---@param stroke number
function View:line(points, paint, stroke) end

---Separate lines, four numbers each, drawn as one shape.
---@param segments number[]
---@param paint mw.Paint
---@param stroke number
---@param cap? "round"|"square"
function View:segments(segments, paint, stroke, cap) end

---A line along the corridors through some cells. It breaks off at each seam and portal.
---@param cells Cell[]
---@param paint mw.Paint
---@param stroke number
function View:route(cells, paint, stroke) end

---Adds light that falls off to nothing at `radius`.
---@param x number
---@param y number
---@param radius number
---@param colour Colour
function View:glow(x, y, radius, colour) end

---@class mw.Pose
---@field size? number its width; by default the sprite's own, which suits the board
---@field height? number by default in proportion
---@field anchor? number[]
---@field animation? string "idle" by default
---@field time? number seconds into the animation; `view.time` by default
---@field frame? integer one frame of the sheet, in place of an animation
---@field facing? Direction
---@field flip? boolean mirrors it
---@field rotation? number radians, clockwise
---@field tint? Colour
---@field alpha? number

---@param name string
---@param x number
---@param y number
---@param pose? mw.Pose
function View:sprite(name, x, y, pose) end

---Draws a thing as it is drawn when the theme has no `thing` hook: sprite or token, halo and label.
---@param thing mw.Thing
---@param x number
---@param y number
function View:thing(thing, x, y) end

---Draws a player as when the theme has no `player` hook, with the sprites hero_1 to hero_4.
---@param player mw.Player
---@param x number
---@param y number
function View:player(player, x, y) end

---A passage that walls alone do not show, as it is seen from one cell.
---An arrival is the far end of a one-way portal. A prompt is drawn over a player beside a portal.
---@class mw.Passage
---@field kind "one_way"|"seam"|"portal"|"arrival"|"prompt"
---@field cell Cell
---@field other Cell at its other end
---@field x number where to draw it
---@field y number
---@field dx number the way through it, as a unit vector
---@field dy number
---@field label? string a number that the two ends of a portal share
---@field colour? Colour and their colour

---Draws a passage as when the theme has no `passage` hook.
---@param passage mw.Passage
function View:passage(passage) end

---Translates and draws text. The style's `size` is in the current coordinates.
---@param text Text
---@param x number
---@param y number
---@param style? TextStyle
---@return number width
---@return number height
function View:text(text, x, y, style) end

---@param text Text
---@param style? TextStyle
---@return number width
---@return number height
function View:measure(text, style) end

---@class mw.Group
---@field x? number moves the origin
---@field y? number
---@field scale? number
---@field alpha? number
---@field clip? number[] {x, y, width, height}, before moving and scaling
---@field blend? "add"|"multiply"

---Calls `draw` with the origin, scale, opacity, clip or blending changed.
---@param group mw.Group
---@param draw fun()
function View:group(group, draw) end

---Sets a shape that points right down at x, y, pointing along dx, dy.
---@param points number[]
---@param x number
---@param y number
---@param dx number
---@param dy number
---@return number[]
function View:turn(points, x, y, dx, dy) end

---The pixel on which a point of the maze lands.
---@param x number
---@param y number
---@return number x
---@return number y
function View:to_screen(x, y) end

---The cells that are on screen, and a few beyond.
---@return Cell[]
function View:cells() end

---Whether a cell should show through the fog: it is in sight, or remembered.
---@param cell Cell
---@return boolean
function View:shows(cell) end

---Has `terrain` paint round a cell again before the next frame; with no cell, everywhere.
---@param cell? Cell
function View:redraw(cell) end

---A number from 0 up to 1 that is always the same for the same integers.
---@param a integer
---@param b? integer
---@return number
function View:noise(a, b) end

---The colour `amount` (0 to 1) of the way from one to another.
---@param from Colour
---@param to Colour
---@param amount number
---@return Colour
function View:mix(from, to, amount) end

---A colour with its opacity multiplied.
---@param colour Colour
---@param alpha number
---@return Colour
function View:fade(colour, alpha) end

---Collects what a rule's `hud` hook shows in this frame.
---@class mw.Ui
local Ui = {}

---@class mw.Stat
---@field label Text
---@field value Text|number
---@field icon? string a sprite
---@field kind? string a kind whose sprite is the icon
---@field progress? number 0 to 1, shown as a bar
---@field alert? boolean draws the eye

---A figure in the bar along the top.
---@param stat mw.Stat
function Ui:stat(stat) end

---Large words across the board.
---@param text Text
function Ui:banner(text) end

---A line of the quest log.
---@param text Text
---@param done? boolean
function Ui:goal(text, done) end

---@class mw.Item
---@field sprite string
---@field label? Text

---Something carried.
---@param item mw.Item
function Ui:item(item) end

---A quiet line at the foot of the screen.
---@param text Text
function Ui:hint(text) end

---Puts a price on an action's button, to be seen before it is paid. The rule takes the points.
---@param action string
---@param points number
function Ui:price(action, points) end

---@class mw.Widget
---@field width number in HUD units
---@field height number
---@field draw fun(view: mw.View) draws in HUD units, from the widget's top left corner

---A panel of the rule's own drawing, at the right of the screen.
---@param widget mw.Widget
function Ui:widget(widget) end

---Starts sounds and passing effects from an `effects` hook. The view itself sounds step, bump,
---denied, clear, win, lose and a kind's `sound` on pickup, and shows scores and messages.
---@class mw.Fx
---@field time number as `view.time`
local Fx = {}

---A cell, or a point {x, y} of the maze.
---@alias mw.Place Cell|number[]

---@param name string
---@param voice? { volume?: number, pitch?: number } multiplies the sound's own
function Fx:sound(name, voice) end

---@class mw.Burst
---@field colour? Colour
---@field count? integer 12 by default
---@field reach? number how far the sparks fly; 0.7 by default

---@param place mw.Place
---@param burst? mw.Burst
function Fx:burst(place, burst) end

---Words that rise and fade.
---@param place mw.Place
---@param text Text
---@param colour? Colour
function Fx:float(place, text, colour) end

---@param amount number 0 to 1
function Fx:shake(amount) end

---@param colour Colour
function Fx:flash(colour) end

---Colours the edges of the screen for a second.
---@param colour Colour
---@param strength? number 0 to 1; 1 by default
function Fx:pulse(colour, strength) end
