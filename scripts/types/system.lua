---@meta native.system

---Real files and the process, in the host alone. What can fail returns `nil, message`, and the
---message names the file. For the user's folder and the mods folders, see `host.game.folders`.
---@class native.system
---@field version string the engine's, such as "0.1.0"
local system = {}

---Writes data to standard output: exactly, unless that is a terminal. Raises if it fails.
---@param text string
function system.write(text) end

---Writes words for a person to standard output, with control characters spelt out.
---@param text string
function system.show(text) end

---Writes to standard error, adding nothing. Control characters are spelt out, but for a leading
---"\r" or "\r\27[K", which redraws the line.
---@param text string
function system.log(text) end

---Whether standard error is a terminal.
---@return boolean
function system.is_terminal() end

---From now on the first Ctrl+C is only noted. A second ends the process, as usual.
function system.catch_interrupt() end

---@return boolean
function system.interrupted() end

---@param path string
---@return string? bytes
---@return string? message
function system.read_file(path) end

---Reads a file as text: UTF-8 with "\n", however it was saved.
---@param path string
---@return string? text
---@return string? message
function system.read_text(path) end

---Replaces a file atomically. Its folder must exist.
---@param path string
---@param bytes string
---@param hasty? boolean does not wait for the disk, so a power cut may spoil the file
---@return true? done
---@return string? message
function system.write_file(path, bytes, hasty) end

---Replaces a file and then its backup, holding a lock, on another thread where there are threads.
---Call what it returns before taking the same lock or reading the files: that waits for the end.
---@param path string
---@param backup string
---@param bytes string
---@param lock string as for `system.lock`
---@return fun(): true?, string? finish
function system.write_behind(path, backup, bytes, lock) end

---Writes a zip, atomically, whose bytes depend on `files` alone.
---@param path string
---@param files { [1]: string, [2]: string, program: boolean? }[] the name and the bytes of each
---@param engine? string an executable to put first, which makes the result one too
---@return true? done
---@return string? message
function system.write_zip(path, files, engine) end

---@param path string
---@return "file"|"folder"|"other"|nil
function system.kind(path) end

---@param path string
---@return string[]? names sorted
---@return string? message
function system.list(path) end

---The absolute path of an existing file, with links resolved.
---@param path string
---@return string? path
---@return string? message
function system.resolve(path) end

---A number that changes when the file does, or anything under it if it is a folder; 0 if there is
---none.
---@param path string
---@return integer
function system.stamp(path) end

---Makes a folder and any missing parents. Unless `shared`, only their owner may enter them.
---@param path string
---@param shared? boolean
---@return true? done
---@return string? message
function system.make_folder(path, shared) end

---Renames, replacing a file at `to`.
---@param from string
---@param to string
---@return true? done
---@return string? message
function system.rename(from, to) end

---Removes a file or an empty folder, if it is there.
---@param path string
---@return true? done
---@return string? message
function system.remove(path) end

---@class native.Lock

---Takes a lock between processes, until the variable that holds it is closed (`<close>`).
---@param path string a file that stands for the lock
---@return native.Lock? lock
---@return string? message
function system.lock(path) end

---Shows a real folder, zip or single file at `prefix` in `native.files`, replacing what was there.
---@param path string
---@param prefix string
---@return true? done
---@return string? message the cause alone, without the path
function system.mount(path, prefix) end

---@param prefix string
function system.unmount(prefix) end

---Whether the game came from a zip appended to the executable.
---@return boolean
function system.is_fused() end

---The folder that counts as "beside the game".
---@return string
function system.game_folder() end

---Where this user's programs keep their data, such as ~/.local/share.
---@return string? path
---@return string? message
function system.data_home() end

---The path of the running executable.
---@return string? path
---@return string? message
function system.executable() end

---Runs a program and waits. Its standard output is discarded.
---@param path string
---@param ... string
---@return integer status -1 if it did not start or was killed
function system.run(path, ...) end

---Opens a folder in the desktop's file manager.
---@param path string
---@return true? done
---@return string? message
function system.show_folder(path) end

---@alias PageRequest
---| "address" # the page's URL
---| "loading" # any text while the pictures have yet to arrive
---| "news" # the oldest thing that the page has not yet told; see screens/browser.lua
---| "choose" # has the player choose a file, which then arrives as if dropped
---| string # "download PATH" hands the player that file, and removes it

---Asks the web page that holds the game. Outside a browser there is never an answer.
---@param request PageRequest
---@return string?
function system.page(request) end

---Seconds since some fixed moment. It never goes back.
---@return number
function system.clock() end

---Seconds since 1970 began, in UTC.
---@return integer
function system.time() end

---64 bits that differ on every call and launch.
---@return integer
function system.entropy() end

return system
