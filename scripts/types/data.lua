---@meta native.data
-- Plain data: booleans, finite numbers, strings, and tables whose keys are all strings or 1..n.
-- Metatables are ignored, and a read-only view counts as the table that it shows.

local data = {}

---Stands for JSON's null.
---@type lightuserdata
data.null = nil

---Equal values give equal bytes. A hole, a shared table, a function, a number that is not finite,
---mixed keys or too deep a nesting is an error that gives the path, starting at `name`.
---@param value any
---@param name? string
---@return string bytes
function data.encode(value, name) end

---Raises on bytes that `encode` did not make. Safe on untrusted input.
---@param bytes string
---@return any
function data.decode(bytes) end

---A deep copy, checked as by `encode`.
---@generic T
---@param value T
---@param name? string
---@return T
function data.copy(value, name) end

---64 bits that are the same on every machine; `("%016x"):format(hash)` prints them.
---@param bytes string
---@return integer
function data.hash(bytes) end

---The bits that a random stream gives in this state.
---@param state integer
---@return integer
function data.scramble(state) end

---The name that `word` was probably meant to be, if any is near. Case does not count, and a name
---also matches by its part after "mod:".
---@param word any
---@param names string[]
---@return string?
function data.nearest(word, names) end

---What to leave out of a table, by key: `true` for the whole entry, a mask for part of it, or a
---function of the table that gives one of those. A mask at 0 is for every item of a list, whose
---order then does not count.
---@alias Mask table<any, boolean|table|function>

---16 bytes that differ for values that differ. They are not to be stored.
---@param value any
---@param mask? Mask
---@return string
function data.fingerprint(value, mask) end

---One line of JSON. In every object the keys of `key_order` come first and the rest are sorted.
---An empty table prints as `[]`; tables may be shared; bytes that are not UTF-8 become U+FFFD.
---@param value any
---@param key_order? string[]
---@return string
function data.to_json(value, key_order) end

---@param text string
---@return any value nil if the text is not JSON
---@return string? message
---@return integer? line
---@return integer? column
function data.from_json(text) end

return data
