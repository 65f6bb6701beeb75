--- Codes that share a game: the row that shows and copies one, and the screen that asks for one.
local Button = require("ui.widgets.button")
local Link = require("ui.widgets.link")
local Note = require("ui.widgets.note")
local bind = require("lib.bind")
local codes = require("host.keeping.codes")
local game = require("host.game")
local input = require("native.input")
local library = require("screens.library")
local notices = require("screens.notices")
local problem = require("lib.problem")
local stack = require("screens.stack")
local system = require("native.system")
local tables = require("lib.tables")
local text = require("lib.text")

local share = {}

local LONGEST_ADDRESS = 400

--- In a browser, the link that opens a code.
---@param code string
---@return string?
function share.link(code)
  local address = system.page("address")
  return address and ("%s#code=%s"):format(address:match("^[^#]*"), code)
end

--- Puts a code on the clipboard, or in a browser its link.
---@param code string
function share.copy(code)
  local link = share.link(code)
  input.copy(link or code)
  if link then return notices.show("Copied. The link opens this game in a friend’s browser.") end
  notices.show("Copied. A friend can paste it under “Play a shared code”.")
end

---@param session Session
---@return Widget?
function share.row(session)
  if session.mode.seedless or session.asked.draft then return nil end
  local spec = session.spec
  local seed, code = { text = "Seed {seed}", seed = spec.seed }, codes.write(spec)
  if not code then
    return Note.new({ label = seed, role = "small", tone = "muted", align = "centre" })
  end
  return Link.new({
    label = seed,
    detail = text.plain(code),
    show = Link.saying(share.link(code) and "Copy link" or "Copy code", "muted"),
    action = bind(share.copy, code),
  })
end

--- The code in a link, or else the words as they are.
---@param words string
---@return string
local function code_in(words)
  local code = words:match("#code=(.*)")
  if not code then return words end
  -- A code has commas and escapes of its own, so one with no comma has been escaped once more.
  return code:find(",") and code:gsub("^([^,]*,)%%7[Ee](.*,%x%x%x%x%x%x%x%x)$", "%1~%2")
    or text.unescape(code)
end

--- What a code or a link shares, or else why it is of no use.
---@param words string
---@return SharedGame?
---@return Text? complaint
local function read(words)
  local code = code_in(words)
  local whole, shared = pcall(codes.read, code)
  if not whole and problem.from(shared).status ~= problem.WRONG_USAGE then
    return nil, text.plain(problem.from(shared).message)
  elseif not whole and codes.is_of_level(code) then
    return nil, "That code is damaged or cut short. Copy the whole of it again."
  elseif not whole then
    return nil, "That is not a whole code. Check it for a slip."
  end
  local known, mode = pcall(library.catalog.find, library.catalog, shared.mode)
  if known then return tables.merge(shared, { mode = mode.id }) end
  local mod = shared.mode:match("^(.*):")
  if mod and not tables.where(library.catalog.mods, "id", mod)[1] then
    return nil, { text = "That code needs the mod “{mod}”, which is not installed.", mod = mod }
  end
  return nil, text.plain(problem.from(mode).message)
end

--- A code does not say who plays, so a game for several goes by way of its setup. A level that is
--- not finished opens in the editor.
---@param shared SharedGame
local function play(shared)
  local mode = library.catalog:find(shared.mode)
  if shared.draft and require("screens.editor.opening").divert(mode.id, shared.draft) then
    return
  end
  if mode.players.max > 1 then return stack.open("setup", mode, shared) end
  require("screens.continue").or_start(shared)
end

--- Starts the game that a link names, or says why not.
---@param link string
function share.follow(link)
  local shared, complaint = read(link)
  if shared then return play(shared) end
  notices.show(assert(complaint))
end

--- Asks for a code or a link.
---@param take? fun(shared: SharedGame) by default it is played
function share.ask(take)
  local shared, complaint
  local guide = { advice = "Type a friend’s code, or paste it with Ctrl+V." }
  function guide.check(words)
    shared, complaint = read(words)
    return complaint
  end
  stack.open("entry", "Shared code", "", codes.LONGEST + LONGEST_ADDRESS, function()
    (take or play)(shared)
  end, guide)
end

--- The way to `ask`, unless no game on offer has a seed or a level to share.
---@return Button?
function share.button()
  local edits = tables.index(game.menu, "editor")
  for _, mode in ipairs(library.offered()) do
    if edits or not mode.seedless then return Button.of("Play a shared code", share.ask) end
  end
  return nil
end

return share
