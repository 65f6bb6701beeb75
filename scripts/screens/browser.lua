--- Acts on the news from the page, when the game runs in a browser.
local audio = require("native.audio")
local backdrop = require("screens.backdrop")
local gfx = require("native.gfx")
local motion = require("ui.motion")
local notices = require("screens.notices")
local preferences = require("screens.preferences")
local stack = require("screens.stack")
local system = require("native.system")
local window = require("native.window")

local browser = {}

--- By the first word of the news; each is given the rest.
---@type table<string, fun(detail?: string)>
local NEWS = {}

--- The address has changed, and may hold a shared code.
function NEWS.link()
  local address = system.page("address") or ""
  if address:find("#code=") then require("screens.share").follow(address) end
end

--- They have arrived, in place of their stand-ins.
function NEWS.pictures()
  gfx.forget()
  backdrop.forget()
  motion.stir()
end

function NEWS.sounds()
  audio.forget()
end

--- The browser has the last word: Escape leaves the full screen, and a frame may forbid it.
function NEWS.fullscreen()
  preferences.values.fullscreen = window.fullscreen()
  motion.stir()
end

function NEWS.windowed()
  NEWS.fullscreen()
  notices.show("The browser does not allow the full screen here.")
end

--- A hidden tab may be closed without warning.
function NEWS.hidden()
  local scene = stack.scene() --[[@as Play?]]
  local keeper = scene and scene.session and scene.session.keeper
  if keeper then keeper:close() end
  if scene and scene.secure then scene:secure() end
end

function NEWS.unsaved()
  notices.show("The browser refuses to save, so progress ends with this page.")
end

function NEWS.unread(name)
  notices.show({ text = "{name} is too large, or cannot be read.", name = name })
end

--- Call it every tick.
function browser.update()
  local news = system.page("news")
  if not news then return end
  local word, detail = news:match("^(%S*) ?(.*)$")
  NEWS[word](detail)
  return browser.update()
end

return browser
