---@meta native.files

---The packaged filesystem, in every state. The game is at "scripts/" and "assets/" (fonts:
---assets/fonts/title.ttf, body.ttf and bold.ttf), and each mod is under its own prefix, such as
---"mods/heist" or "mods/sample.zip". Names match in any letter case and Unicode form, "\" and "./"
---are understood, and ".." is refused.
---@class native.files
local files = {}

---@param path string
---@return string? bytes
---@return string? message
function files.read(path) end

---Reads a file as text: UTF-8 with "\n", however it was saved.
---@param path string
---@return string? text
---@return string? message
function files.text(path) end

---@param path string
---@return string[]? names sorted
---@return string? message
function files.list(path) end

---@param path string
---@return "file"|"folder"|nil
function files.kind(path) end

---A number that changes when the file does, or anything under it if it is a folder; 0 if there is
---none. A changed zip must be mounted again before it is read: `host.mods` does that.
---@param path string
---@return integer
function files.stamp(path) end

return files
