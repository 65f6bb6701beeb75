-- Holds the vault's levels to their design, by the solver.

local open_guest = require("support.guest")
local play = require("support.play")
local scratch = require("support.scratch")
local solver = require("host.solver")
local tables = require("lib.tables")

local HOME = "scripts/modes/vault/"
local MOST_POSITIONS = 30000

-- The characters of each piece, in the order of their teaching. A level is about its newest piece.
local PIECES = { "x", "[PQN]", "[RBY]", "[=_]", "[~&]", "[<>^v]", "O", "%%", "%d", "M" }

local function solve(asked)
  asked = tables.merge({ mode = "vault", headless = true }, asked)
  return solver.solve(play.catalog(), asked, { positions = MOST_POSITIONS })
end

local levels, rooms = {}, {}
for number, room in ipairs(dofile(HOME .. "rooms.lua")) do
  local text = scratch.read(("%slevels/%d.txt"):format(HOME, number))
  rooms[number] = {}
  for title, map in (text .. "\n"):gmatch("; ([^\n]+)\n(#.-#\n)[^#]") do
    local level = { title = title, map = map:gsub("%?", "."), number = #levels + 1 }
    table.insert(levels, level)
    table.insert(rooms[number], level)
    level.par = room.pars[#rooms[number]]
  end
  assert(#rooms[number] == #room.pars, room.name .. " has a level or a par too many")
end

local function answer(level)
  level.answer = level.answer or solve({ number = level.number })
  return level.answer
end

---The level with floor in place of the piece that it is about.
local function inert(map)
  for newest = #PIECES, 1, -1 do
    local without = map:gsub(PIECES[newest], function(character)
      return character == "&" and "$" or "."
    end)
    if without ~= map then return without end
  end
end

describe("each level of the vault is won in its par, and is another without its piece", function()
  for _, level in ipairs(levels) do
    it(level.title, function()
      local found = answer(level)
      assert.same({ "solved", level.par, true }, { found.verdict, found.moves, found.fewest })
      local without = solve({ level = scratch.file("inert.txt", inert(level.map)) })
      local change = without.moves and math.abs(without.moves / level.par - 1)
      assert.is_true(without.verdict == "unsolvable" or change >= 0.25)
    end)
  end
end)

describe("the vault", function()
  it("has at least 30 levels in five rooms, which use all the stock pieces", function()
    assert.is_true(#levels >= 30)
    assert.equal(5, #rooms)
    local all = table.concat(tables.pluck(levels, "map"))
    for _, characters in ipairs(PIECES) do
      assert(all:find(characters), characters)
    end
  end)

  it("takes more moves with each level of a room, and on the whole more positions", function()
    for _, room in ipairs(rooms) do
      for place = 2, #room do
        local level, earlier = room[place], room[math.max(1, place - 4)]
        assert(level.par > room[place - 1].par, level.title)
        assert(place <= 4 or answer(level).positions > answer(earlier).positions, level.title)
      end
    end
  end)

  it("ends each room with more to do than the one before", function()
    for number = 2, #rooms do
      local room, before = rooms[number], rooms[number - 1]
      local function last_three(of)
        return of[#of].par + of[#of - 1].par + of[#of - 2].par
      end
      assert(last_three(room) > last_three(before), room[#room].title)
    end
  end)

  it("begins each room with a level that cannot be failed", function()
    local ask = open_guest("moments", scratch.folder())
    local STUCK = [=[
      local moments, known, sources, safe = { world:save() }, { [world:position()] = 1 }, { {} }, {}
      for from, moment in ipairs(moments) do
        for initial in ("udlr"):gmatch(".") do
          world:load(moment)
          press(initial)
          local position = world:position()
          if run.outcome == "won" then
            safe[#safe + 1] = from
          else
            if not known[position] then
              known[position], sources[#moments + 1] = #moments + 1, {}
              moments[#moments + 1] = world:save()
            end
            table.insert(sources[known[position]], from)
          end
        end
      end
      local stuck = #moments
      for _, each in ipairs(safe) do
        if sources[each] then
          table.move(sources[each], 1, #sources[each], #safe + 1, safe)
          sources[each], stuck = false, stuck - 1
        end
      end
      return stuck
    ]=]
    assert.is_true(ask("script", "vault", "#####/#S$.#/#.xE#/#####", STUCK) > 0)
    for _, room in ipairs(rooms) do
      assert.equal(0, ask("script", "vault", room[1].map, STUCK), room[1].title)
    end
  end)
end)
