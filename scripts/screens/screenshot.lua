--- Pictures of the game as a player sees it.
local Play = require("screens.play")
local problem = require("lib.problem")
local skin = require("host.game.skin")
local stack = require("screens.stack")
local style = require("ui.style")
local system = require("native.system")
local window = require("native.window")

local screenshot = {}

local THINKING = 2 -- seconds, for a hint that would take many frames

local function nothing() end

---@param size? integer[]
local function open_offscreen(size)
  local width, height = table.unpack(size or { 1280, 720 })
  problem.must(window.open({ offscreen = true, width = width, height = height }))
end

--- Draws the open screens with every fade finished, and writes that as a PNG file.
---@param path string
function screenshot.of_screens(path)
  stack.settle()
  window.begin_frame()
  stack.draw(1, 0)
  problem.must(system.write_file(path, window.screenshot()))
end

--- Writes a session's last frame with no screen over it.
---@param session Session
---@param path string
function screenshot.of_board(session, path)
  open_offscreen()
  window.begin_frame()
  session:draw(1, 0)
  problem.must(system.write_file(path, window.screenshot()))
end

--- Writes a session's last frame, with its dialog or ending, without a display.
---@param session Session
---@param path string
---@param size? integer[] width and height
function screenshot.write(session, path, size)
  open_offscreen(size)
  style.configure({ palette = skin.palette(session.catalog) })
  session:advise(THINKING)
  local exits = { again = nothing, anew = nothing, next_round = nothing, leave = nothing }
  exits.levels = session.mode.campaign and nothing or nil
  local play = Play.new(session, exits)
  stack.reset(play)
  if session.status.outcome ~= "running" then
    stack.open("ending", play)
  elseif session.status.dialog then
    stack.push(play:question(session.status.dialog))
  end
  screenshot.of_screens(path)
  if session.problem then error(session.problem, 0) end
end

return screenshot
