-- The world as a plugin sees it: globals of its own, holding only what is safe and repeatable.

local native = require("native.sandbox")
local tables = require("lib.tables")

local sandbox = {
  seal = native.seal,
  view = native.view,
  unwrap = native.unwrap,
  problem = native.problem,
  where = native.where,
  locate = native.locate,
  renew = native.renew,
  ration = native.ration,
  clock = native.clock,
  setmetatable = native.globals.setmetatable,
  tostring = native.globals.tostring,
}

-- stylua: ignore
local SHARED = {
  "_VERSION", "assert", "error", "getmetatable", "ipairs", "pairs", "pcall", "rawequal", "rawget",
  "rawlen", "rawset", "select", "tonumber", "type",
}

local LIBRARIES = { "coroutine", "math", "string", "table", "utf8" }

-- These read as nil, where an unknown name is an error, so that a library can test for them.
-- stylua: ignore
local ABSENT = {
  collectgarbage = true, debug = true, dofile = true, getfenv = true, io = true, jit = true,
  load = true, loadfile = true, loadstring = true, os = true, package = true, setfenv = true,
  unpack = true, warn = true,
}

---@type table<table, string>
local owners = setmetatable({}, { __mode = "k" })

---@param name any
---@param env table
---@return string
local function hint(name, env)
  if name == "mw" and rawget(env, "require") then
    return '; begin the file with: local mw = require("mazewright")'
  end
  return require("lib.spelling").hint(sandbox.tostring(name), tables.names(env))
end

---Makes it an error to read a global that was never set, or to set a new one inside a function.
---@param env table
local function make_strict(env)
  local declared = tables.assign({}, ABSENT)
  setmetatable(env, {
    __metatable = false,
    __index = function(_, name)
      if declared[name] then return nil end
      error(('unknown global "%s"%s'):format(name, hint(name, env)), 2)
    end,
    __newindex = function(_, name, value)
      local caller = debug.getinfo(2, "S")
      if not declared[name] and caller and caller.what == "Lua" then
        local advice = hint(name, env)
        if advice == "" then advice = '; declare it with "local", or keep it in self.state' end
        error(('assignment to unknown global "%s"%s'):format(name, advice), 2)
      end
      declared[name] = true
      rawset(env, name, value)
    end,
  })
end

local CELLS_PER_SECOND_OF_GRACE = 250000
local THINGS_PER_SECOND_OF_GRACE = 50000

local grace = 0

---Gives this guest the further CPU time that honest work on a vast maze needs.
---@param maze Maze
---@param things integer? How many it holds.
function sandbox.allow_for(maze, things)
  grace = maze.cells // CELLS_PER_SECOND_OF_GRACE + (things or 0) / THINGS_PER_SECOND_OF_GRACE
  native.set_grace(grace)
end

---@param ... any
---@return any ...
local function resume_clock(...)
  native.renew()
  native.set_grace(grace)
  return ...
end

---Calls `work`, which is the game's own and no mod's, with `seconds` more of CPU time. The budget
---then starts afresh.
---@param seconds number
---@param work function
---@return any ... What `work` returns.
function sandbox.unhurried(seconds, work, ...)
  native.set_grace(grace + seconds)
  return resume_clock(work(...))
end

---@alias Site { file: string?, line: integer? }

---The line of a plugin that is running now.
---@return Site
function sandbox.site()
  local file, line = native.where()
  return { file = file, line = line }
end

---A fresh set of globals for one plugin.
---@param extra? table<string, any> more globals; `random` becomes `math.random`
---@param mod? string whom problems in code that runs here name
---@return table env
function sandbox.environment(extra, mod)
  local env = tables.assign({}, native.globals)
  for _, name in ipairs(SHARED) do
    env[name] = _G[name]
  end
  for _, name in ipairs(LIBRARIES) do
    env[name] = tables.assign({}, _G[name])
  end
  tables.assign(env, extra or {})
  env.math.random, env.math.randomseed, env.random = env.random, nil, nil
  env._G = env

  owners[env] = mod
  make_strict(env)
  return env
end

---Compiles a plugin's file. Raises a syntax error as a problem.
---@param text string
---@param path string the file's path in the packaged filesystem
---@param env table from `environment`
---@return function
function sandbox.load(text, path, env)
  return native.load(text, path, env, owners[env])
end

return sandbox
