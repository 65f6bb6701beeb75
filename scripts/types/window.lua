---@meta native.window

--- The window, for the host alone. Sizes are in pixels, on a high-density display too.
local window = {}

---@class WindowOptions
---@field title? string
---@field icon? string An image's path in the packaged filesystem.
---@field width? integer In the desktop's units; 1280 by default, less on a small screen.
---@field height? integer 720 by default.
---@field fullscreen? boolean
---@field renderer? "auto"|"gpu"|"software" "auto" takes the GPU if the machine has one.
---@field offscreen? boolean Draws into memory, and needs no display.

--- Opens the window in place of any that is open. It fails when there is no display.
---@param options? WindowOptions
---@return true? opened, string? message
function window.open(options) end

function window.close() end

---@return boolean
function window.is_open() end

---@return integer width, integer height
function window.size() end

--- Pixels per desktop unit: 2 on a typical high-density display.
---@return number
function window.density() end

---@return "gpu"|"software"|"offscreen"
function window.renderer() end

---@param title string
function window.set_title(title) end

---@return boolean
function window.fullscreen() end

---@param fullscreen boolean
function window.set_fullscreen(fullscreen) end

--- Starts a frame: takes up a new window size and resets every state's drawing state. The frame
--- loop does this before `draw`; offscreen drawing calls it between frames.
function window.begin_frame() end

--- Puts the frame on the display, as the frame loop does after `draw`.
function window.show_frame() end

--- What has been drawn in this frame, as the bytes of a PNG file.
---@return string
function window.screenshot() end

--- The colour of one pixel of this frame, each part from 0 to 255.
---@param x integer From 0.
---@param y integer
---@return integer red, integer green, integer blue
function window.pixel(x, y) end

--- Ends the frame loop after this tick, and the process with `status` (0 by default).
---@param status? integer
function window.quit(status) end

return window
