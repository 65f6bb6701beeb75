-- A whole guest, which judges a level for the editor. Loading mods, judging and freeing memory are
-- each done in slices, so that none holds up a frame. Work that is dropped half way may leave
-- anything behind, and so each level needs another guest.

local sandbox = require("lib.sandbox")

local thinker = {}

local SMALL_STEPS = 8 -- of the collector, which no ration can interrupt: a power of two, in bytes

local work ---@type thread
local verdict ---@type table? guest.editor.verdict, once it has loaded
local spec ---@type RunSpec?

---Begins to get ready, which can be done before the level is known.
---@param plugins Plugin[]
function thinker.prepare(plugins)
  collectgarbage("incremental", 0, 0, SMALL_STEPS)
  work = coroutine.create(function()
    local loading = require("guest.loading")
    loading.begin()
    for _, plugin in ipairs(plugins) do
      loading.load(plugin)
    end
    verdict = require("guest.editor.verdict")
    while not spec do
      coroutine.yield()
    end
    return verdict.of(spec)
  end)
end

---@param seconds number
---@param given RunSpec? Of a run of the level; it is needed once.
---@return LevelVerdict|boolean found Until there is one, whether it is ready for the level.
---@return integer? positions Searched so far.
function thinker.think(seconds, given)
  spec = spec or given
  sandbox.ration(work, seconds)
  local ok, found = coroutine.resume(work)
  if not ok then error(found, 0) end
  return found or verdict ~= nil, verdict and verdict.positions
end

local cycles ---@type integer? Of the collector, since all was let go.

---Frees some more of the memory, of which closing the guest would free all at once.
---@param seconds number
---@return boolean done
function thinker.tidy(seconds)
  local deadline, loaded = sandbox.clock() + seconds, debug.getregistry()._LOADED
  for name in next, not cycles and loaded or {} do
    if loaded[name] ~= thinker then loaded[name] = nil end
  end
  work, verdict, spec, cycles = coroutine.running(), nil, nil, cycles or 0
  -- The cycle that was under way may have marked it all already.
  while cycles < 2 and sandbox.clock() < deadline do
    local _newest = {} -- a sweep begins by freeing, at one go, all that is newer than a live object
    cycles = cycles + (collectgarbage("step", 0) and 1 or 0)
  end
  return cycles == 2
end

return thinker
