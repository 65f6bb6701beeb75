--- Codes that share a game: the row that shows and copies one, and the screen that asks for one.
local Button = require("ui.widgets.button")
local Link = require("ui.widgets.link")
local Note = require("ui.widgets.note")
local codes = require("host.keeping.codes")
local input = require("native.input")
local library = require("screens.library")
local notices = require("screens.notices")
local problem = require("lib.problem")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")

local share = {}

local LONGEST = 400

---@param session Session
---@return Widget?
function share.row(session)
  if session.mode.seedless or session.asked.draft then return nil end
  local spec = session.spec
  local seed, code = { text = "Seed {seed}", seed = spec.seed }, codes.write(spec)
  if not code then
    return Note.new({ label = seed, role = "small", tone = "muted", align = "centre" })
  end
  local address = system.page("address")
  local link = address and ("%s#code=%s"):format(address:match("^[^#]*"), code)
  return Link.new({
    label = seed,
    detail = text.plain(code),
    show = function()
      return link and "Copy link" or "Copy code", "muted"
    end,
    action = function()
      input.copy(link or code)
      if link then
        return notices.show("Copied. The link opens this game in a friend’s browser.")
      end
      notices.show("Copied. A friend can paste it under “Play a shared code”.")
    end,
  })
end

--- The code in a link, or else the words as they are.
---@param words string
---@return string
local function code_in(words)
  local code = words:match("#code=(.*)")
  -- A code has commas and escapes of its own, so one with no comma has been escaped once more.
  if not code or code:find(",") then return code or words end
  return text.unescape(code)
end

---@param words string
---@return Text? complaint
local function check(words)
  local whole, shared = pcall(codes.read, code_in(words))
  if not whole then return "That is not a whole code. Check it for a slip." end
  local known, raised = pcall(library.catalog.find, library.catalog, shared.mode)
  return not known and text.plain(problem.from(raised).message) or nil
end

--- A code does not say who plays, so a game for several goes by way of its setup.
---@param words string
local function play(words)
  local shared = codes.read(code_in(words))
  local mode = library.catalog:find(shared.mode)
  if mode.players.max > 1 then return stack.open("setup", mode, shared) end
  require("screens.continue").or_start(tables.merge(shared, { mode = mode.id }))
end

--- Starts the game that a link names, or says why not.
---@param link string
function share.follow(link)
  local complaint = check(link)
  if complaint then return notices.show(complaint) end
  play(link)
end

function share.ask()
  local advice = "Type a friend’s code, or paste it with Ctrl+V."
  stack.open("entry", "Shared code", "", LONGEST, play, { advice = advice, check = check })
end

--- The way to `ask`, unless no game on offer has a seed to share.
---@return Button?
function share.button()
  for _, mode in ipairs(library.offered()) do
    if not mode.seedless then return Button.of("Play a shared code", share.ask) end
  end
  return nil
end

return share
