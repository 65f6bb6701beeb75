---@meta native.gfx

--- Drawing. It needs a window, if only an offscreen one (see `native.window`).
---
--- Coordinates are pixels of the target, y down, until `translate` and `scale` say otherwise. Every
--- call works alike on the screen and on a canvas. Each Lua state has its own drawing state, which
--- starts afresh with every frame, so a guest that fails mid-draw leaves nothing behind.
---
--- Without a GPU the cost is the number of pixels touched. Cheapest are opaque canvases, opaque
--- images and solid colours; then translucent ones; then gradients, patterns and rotated images.
local gfx = {}

--- "#rrggbb", "#rrggbbaa", or the integer 0xRRGGBBAA.
---@alias Colour string|integer

--- A gradient along the line `{x0, y0, x1, y1}`, or outward from `{x, y, radius}`. The table's list
--- part holds 2 to 8 evenly spaced colours: `{ "#000000", "#ffffff", linear = { 0, 0, 0, 90 } }`.
---@class Gradient
---@field [integer] Colour
---@field linear? number[]
---@field radial? number[]

--- An image repeated from the origin of the current coordinates, so that chunks join up.
---@class Pattern
---@field pattern string The image's path.
---@field size number The width of one repeat.
---@field tint? Colour
---@field pixel_art? boolean

---@alias Paint Colour|Gradient|Pattern

--- The size of the target in pixels.
---@return integer width, integer height
function gfx.size() end

-- State ------------------------------------------------------------------------------------------

--- Saves the transform, clip, opacity, blend mode and target, up to 64 deep. Given a canvas, starts
--- drawing on it with all of those at their defaults.
---@param canvas? Canvas
function gfx.push(canvas) end

--- Goes back to the state that the matching `push` saved.
function gfx.pop() end

--- How many pushes are open. With `unwind`, it recovers from code that failed between the two.
---@return integer
function gfx.depth() end

--- Pops until `depth` pushes are open, by default none.
---@param depth? integer
function gfx.unwind(depth) end

---@param x number
---@param y number
function gfx.translate(x, y) end

---@param factor number Above zero.
function gfx.scale(factor) end

--- Where a point lands on the target, and how many pixels one unit covers.
---@param x number
---@param y number
---@return number x, number y, number scale
function gfx.to_pixels(x, y) end

--- Narrows drawing to a rectangle.
---@param x number
---@param y number
---@param width number
---@param height number
function gfx.clip(x, y, width, height) end

--- Multiplies the opacity of all that follows.
---@param alpha number
function gfx.fade(alpha) end

--- "erase" takes opacity away, and is for translucent canvases.
---@param mode "normal"|"add"|"multiply"|"erase"
function gfx.blend(mode) end

-- Colours ----------------------------------------------------------------------------------------

--- A colour from parts between 0 and 1.
---@param red number
---@param green number
---@param blue number
---@param alpha? number
---@return integer
function gfx.rgb(red, green, blue, alpha) end

--- The colour that lies `amount` (0 to 1) of the way from one to another.
---@param from Colour
---@param to Colour
---@param amount number
---@return integer
function gfx.mix(from, to, amount) end

--- A colour with its opacity multiplied.
---@param colour Colour
---@param alpha number
---@return integer
function gfx.alpha(colour, alpha) end

-- Shapes, all anti-aliased. A `stroke` width draws the outline, centred on the edge. --------------

--- Replaces all that is inside the clip.
---@param colour Colour
function gfx.clear(colour) end

--- Its edges snap to whole pixels.
---@param x number
---@param y number
---@param width number
---@param height number
---@param paint Paint
---@param radius? number Of the corners.
---@param stroke? number
function gfx.rect(x, y, width, height, paint, radius, stroke) end

---@param x number
---@param y number
---@param radius number
---@param paint Paint
---@param stroke? number
function gfx.circle(x, y, radius, paint, stroke) end

---@param x number
---@param y number
---@param radius_x number
---@param radius_y number
---@param paint Paint
---@param stroke? number
function gfx.ellipse(x, y, radius_x, radius_y, paint, stroke) end

--- A stroke along a circle, with round ends. Angles are radians, clockwise from the right.
---@param x number
---@param y number
---@param radius number
---@param from number
---@param to number
---@param paint Paint
---@param stroke number
function gfx.arc(x, y, radius, from, to, paint, stroke) end

--- Any outline, as a flat list x1, y1, x2, y2, ...; or a list of outlines, drawn as one shape with
--- no seams between them.
---@param points number[]|number[][]
---@param paint Paint
---@param stroke? number
function gfx.polygon(points, paint, stroke) end

--- A line through points, with round ends and joins.
---@param points number[]
---@param paint Paint
---@param stroke number
function gfx.line(points, paint, stroke) end

--- Separate lines, four numbers each (as `maze:walls` gives them), drawn as one shape: where they
--- overlap, a translucent paint is no darker.
---@param segments number[]
---@param paint Paint
---@param stroke number
---@param cap? "round"|"square"
function gfx.segments(segments, paint, stroke, cap) end

-- Images -----------------------------------------------------------------------------------------

--- A frame that lies anywhere in a sheet, and may have had its clear edges trimmed off. In pixels.
---@class Cut
---@field x integer
---@field y integer
---@field width integer
---@field height integer
---@field left integer How much was trimmed there.
---@field top integer
---@field full_width integer Before trimming.
---@field full_height integer

---@class DrawOptions
---@field columns? integer Frames across a sprite sheet.
---@field rows? integer Frames down it.
---@field frame? integer From 1, row by row; it wraps round.
---@field margin? integer Pixels round the frames.
---@field spacing? integer Pixels between them.
---@field cut? Cut The frame of a file to draw, in place of one from a grid.
---@field pixel_art? boolean A file grows with hard edges.
---@field anchor_x? number The point of the image that lands on x, y: 0 left (default), 1 right.
---@field anchor_y? number
---@field rotation? number Radians, clockwise about the anchor.
---@field flip_x? boolean
---@field flip_y? boolean
---@field tint? Colour Multiplies the image.
---@field alpha? number
---@field add? boolean Adds light, as the blend mode "add" does.

--- Draws a PNG or JPEG file (by its path in the packaged filesystem) or a canvas. A file is
--- filtered once for each size that it is drawn at, and lands on whole pixels. Raises if it cannot
--- be loaded.
---@param image string|Canvas
---@param x number
---@param y number
---@param width? number By default the image's, or the frame's.
---@param height? number By default in proportion.
---@param options? DrawOptions
function gfx.draw(image, x, y, width, height, options) end

--- Loads an image, of at most 4096 pixels a side. With no window, it only tries the file.
---@param path string
---@return integer? width, integer|string height_or_message
function gfx.image_size(path) end

--- A file as every build can read it: itself, or a PNG in place of a JPEG that needs libjpeg.
---@param bytes string
---@return string? bytes, string? message
function gfx.portable(bytes) end

--- A picture file as a square of pixels, top row first, each of blue, green, red and alpha.
---@param bytes string
---@param side integer
---@param name string For the message.
---@return string? pixels, string? message
function gfx.thumbnail(bytes, side, name) end

--- A picture file as a letter for each pixel, top row first: "#" dark, "." light or see-through;
--- and for colours on a black-and-white picture "r", "g", "b", or else "c".
---@param bytes string
---@param threshold number Where dark ends: 0 is the picture's darkest tone, and 1 its lightest.
---@return string? letters
---@return integer|string width_or_message
---@return number greys The share of its pixels that are of a middle tone.
function gfx.ink(bytes, threshold) end

--- Drops every image, so that each loads again when it is next drawn.
function gfx.forget() end

-- Canvases ---------------------------------------------------------------------------------------

--- A picture to draw on between `gfx.push(canvas)` and `gfx.pop()`. Drawn at its own size it is the
--- cheapest thing there is, an opaque one above all.
---@class Canvas
local Canvas = {}

--- The canvases of one Lua state may hold 512 MB together, and go when it closes.
---@param width integer At most 8192.
---@param height integer
---@param background? Colour With an opaque one the canvas stays opaque. By default transparent.
---@return Canvas
function gfx.canvas(width, height, background) end

---@return integer width, integer height
function Canvas:size() end

--- Softens the whole canvas, spreading each pixel about `radius` pixels.
---@param radius number
function Canvas:blur(radius) end

--- Frees the pixels now, without waiting for the collector.
function Canvas:release() end

-- Light ------------------------------------------------------------------------------------------

--- Starts a light map over the clip, filled with `ambient`. Until `end_light`, all drawing goes on
--- it, in the same coordinates and with the blend mode "add": `light` for a torch, or any shape
--- for an area that stays dimly lit. The map is coarse, so it is cheap and its edges are soft.
---@param ambient Colour
function gfx.begin_light(ambient) end

--- A glow that falls smoothly from `colour` to nothing at `radius`. It works outside a light map
--- too.
---@param x number
---@param y number
---@param radius number
---@param colour Colour
---@param outline? number[] Keeps it within a polygon, such as `maze:light` gives.
---@param spill? number How far it reaches beyond the outline, to catch the walls themselves.
function gfx.light(x, y, radius, colour, outline, spill) end

--- Multiplies what was drawn before `begin_light` by the map: white leaves it as it is.
---@param softness? number A further blur, in current units.
function gfx.end_light(softness) end

-- Text -------------------------------------------------------------------------------------------

---@class TextStyle
---@field font? "body"|"bold"|"title"
---@field size? number The em size; 16 by default.
---@field colour? Colour White by default.
---@field width? number Wraps lines at this width.
---@field lines? integer At most this many lines; what is cut off ends in an ellipsis.
---@field align? "left"|"centre"|"right" Within `width` if it is given, else about x.
---@field valign? "top"|"middle"|"bottom" Which part of the block lands on y.
---@field leading? number The height of a line in ems; 1.25 by default.
---@field spacing? number Extra room between letters.
---@field shadow? Colour A drop shadow.

--- Draws UTF-8 text; a newline breaks the line. Bad bytes show as U+FFFD.
---@param text string
---@param x number
---@param y number
---@param style? TextStyle
---@return number width, number height
function gfx.text(text, x, y, style) end

--- The room that text would take. It does not depend on the transform.
---@param text string
---@param style? TextStyle
---@return number width, number height, integer lines
function gfx.measure(text, style) end

return gfx
