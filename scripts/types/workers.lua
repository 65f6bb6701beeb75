---@meta native.workers
-- Child processes, in the host only. One that is collected while it runs is ended.

local workers = {}

---@return integer
function workers.cores() end

---Starts a program. Its standard error is discarded.
---@param program string
---@param ... string
---@return userdata worker
function workers.start(program, ...) end

---Waits for output from any of the workers.
---@param ... userdata
---@return integer index of the one that spoke
---@return string? bytes nil once it has ended
function workers.read(...) end

return workers
