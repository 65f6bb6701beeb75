-- Whose code is running in this guest. Bare names and `math.random` mean different things to
-- different rules.

---@class Context
---@field rule RuleInstance? The rule whose hook was called last.
---@field carving mw.Random? The stream of the generator that was called last.
---@field hook function? The hook in progress. After an error, the one that failed.
---@field plugin Plugin? The plugin that is loading; nil once all have loaded.
---@field newer boolean? The file that is loading is one that `compat.is_newer` names.
---@field reading string? The hook in progress, if it may only read the run.
---@field tick integer The run's, during such a hook.
---@field draws integer The random numbers that such a hook has drawn.
---@field peeker string? The last rule to draw in such a hook.
---@field peeked table<integer, Stream>? The first stream to draw from each state, in that round.
local context = {}

return context
