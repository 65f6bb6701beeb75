---@meta native.input

--- What the player does, as one queue of events. Host only. `screens.bindings` turns controls into
--- named actions.
local input = {}

--- A key by its position ("key:W", "key:Left Shift"), a pad's button ("pad:a", "pad:dpup") or one
--- end of a pad's axis ("pad:leftx-", "pad:righttrigger+"), all under SDL's names. A key that has
--- none goes by its number: "key:Scancode 100".
---@alias Control string

---@alias InputType
---| "press" # `control`, `pad`, `repeated`, `alt`, `ctrl`, `shift`
---| "release" # `control`, `pad`
---| "text" # `text` was typed or pasted
---| "compose" # an input method is composing `text`, with a `caret`; "" when it stops
---| "hover" # the mouse moved to `x`, `y` with its left button up, or `right` or `middle` changed
---| "down" # the mouse button or a finger (`touch`) went down at `x`, `y`
---| "drag" # it moved by `dx`, `dy` to `x`, `y`
---| "up" # it lifted, or a second finger took over
---| "tap" # it lifted where it went down; follows the "up"
---| "pinch" # two fingers around `x`, `y` spread by `scale` and moved by `dx`, `dy`
---| "wheel" # `dy` notches away from the player, at `x`, `y`
---| "plug" # `pad`, called `text`, arrived; one that returns gets its old number
---| "unplug" # `pad` left, after releasing all that it held
---| "focus"
---| "blur"
---| "minimise" # the window cannot be seen until the next "expose"
---| "expose" # the window was resized, restored or uncovered
---| "drop" # the file or folder `text` was dropped on the window

---@class InputEvent
---@field type InputType
---@field control Control
---@field text string
---@field caret integer how many code points of `text` are before it; -1 if that is not known
---@field pad integer counts from 1; 0 is the keyboard
---@field x number in the pixels that the window is drawn in
---@field y number
---@field dx number
---@field dy number
---@field scale number
---@field touch? boolean
---@field repeated? boolean
---@field alt? boolean
---@field ctrl? boolean
---@field shift? boolean
---@field right? boolean that button of the mouse is held
---@field middle? boolean

--- Starts listening; until then there are no events. Call it after opening the window.
function input.open() end

--- Takes the oldest event. The frame loop refills the queue.
---@return InputEvent?
function input.next() end

--- While typing is on, "text" events arrive and an on-screen keyboard may show.
---@param on boolean
function input.typing(on) end

--- Says where the text goes, in pixels, for an input method to show its choices beside it.
---@param x number
---@param y number
---@param width number
---@param height number
function input.typing_at(x, y, width, height) end

--- Puts text on the clipboard.
---@param text string
function input.copy(text) end

--- What is printed on a control, by the player's keyboard layout or the make of `pad`.
---@param control Control
---@param pad? integer
---@return string? label nil if no control has that name
function input.label(control, pad) end

--- Splits text into what a reader takes for characters, as a caret steps over them: a letter with
--- its accents is one, and so is a flag.
---@param text string
---@return string[]
function input.characters(text) end

return input
