--- What the game is, and the credits.
local Button = require("ui.widgets.button")
local Note = require("ui.widgets.note")
local Page = require("ui.widgets.page")
local game = require("host.game")
local library = require("screens.library")
local stack = require("screens.stack")
local tables = require("lib.tables")
local text = require("lib.text")

local about = {}

local ENGINE_CREDITS = {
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

--- Each is a line, or a heading with the lines under it.
---@param credits (string|string[])[]
---@return Widget[]
local function credit_notes(credits)
  local notes = {}
  for _, credit in ipairs(credits) do
    if type(credit) == "string" then notes[#notes + 1] = Note.new({ label = credit }) end
    for i, line in ipairs(type(credit) == "table" and credit or {}) do
      notes[#notes + 1] = i == 1 and Note.heading(line) or Note.new({ label = line, bullet = true })
    end
  end
  return notes
end

---@return Screen
function about.credits()
  local body = credit_notes(game.credits or {})
  if game.is_own then
    tables.append(body, credit_notes({ { "Engine, and stock pictures and sounds", "Mazewright" } }))
  end
  tables.append(body, credit_notes(ENGINE_CREDITS))
  return Page.new({ title = "Credits", body = body, sheet = true, width = 760 })
end

---@return Widget[]
local function modding_help()
  local advice = "All the rules are short Lua files that you can read and change. Run "
    .. "“mazewright new mine” to start a game of your own, or drop someone else’s mod on this "
    .. "window."
  local count =
    { text = "{count} {count|game is|games are} installed.", count = #library.offered() }
  return {
    Note.heading("Make your own"),
    Note.new({
      label = text.plain((text.format(advice):gsub("mazewright", { mazewright = game.id }))),
    }),
    Note.new({ label = count, tone = "muted" }),
  }
end

---@return Screen
function about.new()
  local name = text.plain(table.concat({ game.title, game.version }, " "))
  local body = { Note.new({ label = name, role = "label", tone = "accent" }) }
  local words = game.tagline
  if game.title == "Mazewright" then
    words = "An engine for maze games. Every maze is carved afresh from a seed, so there is "
      .. "always a new one, and any that you like can be played again."
  end
  body[#body + 1] = words and Note.new({ label = words })
  body[#body + 1] = game.author
    and Note.new({ label = { text = "By {author}", author = game.author }, tone = "muted" })
  if tables.index(game.menu, "mods") then tables.append(body, modding_help()) end
  local credits = Button.of("Credits", function()
    stack.push(about.credits())
  end)
  return Page.new({ title = "About", body = body, footer = { credits }, sheet = true, width = 760 })
end

return about
