---@meta native.sandbox
-- The native half of lib.sandbox, which is the module to use.

local sandbox = {}

---Stand-ins for the standard functions of these names, for plugins.
---@type table<"next"|"setmetatable"|"tostring"|"xpcall", function>
sandbox.globals = {}

---Compiles text, never bytecode, as the plugin file `path`. Raises a syntax error as a problem.
---@param text string
---@param path string
---@param env table
---@param mod? string whom problems in this file name
---@return function
function sandbox.load(text, path, env, mod) end

---A stand-in that reads through to `target` and cannot be written to.
---@generic T: table
---@param target T
---@param name? string what errors call it
---@return T
function sandbox.seal(target, name) end

---Like `seal`, but the tables read from it are views too. One table always has the same view.
---Any other value is returned as it is.
---@generic T
---@param target T
---@return T
function sandbox.view(target) end

---The table behind a seal or a view; any other value as it is.
---@param value any
---@return any
function sandbox.unwrap(value) end

---A message handler for `xpcall`: makes a problem of any error, placed at the innermost plugin
---frame unless the error names a place of its own.
---@param failure any
---@return Problem
function sandbox.problem(failure) end

---The place that the innermost plugin frame has reached, if there is one.
---@return string? file
---@return integer? line
---@return string? mod
function sandbox.where() end

---Where a plugin's function begins, as the fields of a problem; nil for any other function.
---@param written function
---@return { file: string, line: integer, source: string?, mod: string? }?
function sandbox.locate(written) end

---Starts the CPU budget of the current call afresh. It costs no more than any call.
function sandbox.renew() end

---Lets this call, and each later one, take that much more CPU time than the guest's limit.
---@param seconds number
function sandbox.set_grace(seconds) end

---Has a coroutine that is resumed in this call yield nothing, wherever it is, once so many seconds
---have passed. Inside a native function, that waits until it has returned.
---@param thread thread
---@param seconds number
function sandbox.ration(thread, seconds) end

---Seconds of CPU time, for measuring. Nothing in a run may depend on it.
---@return number
function sandbox.clock() end

return sandbox
