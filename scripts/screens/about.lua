--- What the game is, and the credits.
local Button = require("ui.widgets.button")
local Note = require("ui.widgets.note")
local Page = require("ui.page")
local library = require("screens.library")
local stack = require("screens.stack")
local system = require("native.system")

local about = {}

local CREDITS = {
  {
    "Design, code, pictures, sounds and music",
    "The Mazewright project",
  },
  {
    "Built with",
    "Lua, for every rule and menu",
    "SDL, SDL_mixer, stb_image and libjpeg, for the window, input, pictures and sound",
    "Ogg Vorbis, for music",
    "PhysicsFS and libzip, for archives",
    "stb_truetype and utf8proc, for text",
    "Jansson, Expat, zlib and Zstandard, for levels and maps",
  },
  {
    "Type",
    "Vollkorn by Friedrich Althausen and Lato by Łukasz Dziedzic, under the SIL Open Font License",
  },
}

---@return Screen
function about.credits()
  local body = {}
  for _, section in ipairs(CREDITS) do
    body[#body + 1] = Note.heading(section[1])
    for i = 2, #section do
      body[#body + 1] = Note.new({ label = section[i], bullet = true })
    end
  end
  return Page.new({ title = "Credits", body = body, sheet = true, width = 760 })
end

---@return Screen
function about.new()
  local name = { text = "Mazewright {version}", version = system.version }
  local count =
    { text = "{count} {count|game is|games are} installed.", count = #library.catalog.modes }
  local body = {
    Note.new({ label = name, role = "label", tone = "accent" }),
    Note.new({
      label = "An engine for maze games. Every maze is carved afresh from a seed, so there is "
        .. "always a new one, and any that you like can be played again.",
    }),
    Note.heading("Make your own"),
    Note.new({
      label = "All the rules are short Lua files that you can read and change. Run “mazewright new "
        .. "mine” to start a game of your own, or drop someone else’s mod on this window.",
    }),
    Note.new({ label = count, tone = "muted" }),
  }
  local credits = Button.new({
    label = "Credits",
    action = function()
      stack.push(about.credits())
    end,
  })
  return Page.new({ title = "About", body = body, footer = { credits }, sheet = true, width = 760 })
end

return about
