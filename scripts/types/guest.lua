---@meta native.guest
-- Fresh Lua states with limits of their own, in which a mod's code may run. In the host only.

---@class native.Guest
local Guest = {}

---Calls `require(module)[name](...)` with a fresh budget of CPU time. Arguments and results are
---copied, so each is nil or plain data, in which tables may be shared. No `pcall` in the guest
---catches a limit: the whole call ends. The guest can be called again after any failure. The
---module's `explain(problem) -> problem`, if it has one, may improve on the problem.
---@param name string
---@param ... any
---@return boolean ok
---@return any ... the results, or a Problem
function Guest:call(name, ...) end

---Sets the CPU time that each later call may take, in place of 1.2 seconds.
---@param seconds number
function Guest:limit(seconds) end

---Frees the state now. A guest can also be a to-be-closed variable.
function Guest:close() end

local guest = {}

---@param module string loaded by the first call
---@return native.Guest
function guest.new(module) end

---Has later guests read the game's own modules again. Otherwise each is read once for them all.
function guest.forget() end

return guest
