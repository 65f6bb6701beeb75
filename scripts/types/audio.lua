---@meta native.audio

--- Sound effects and looping music, named by their path in the packaged filesystem. Files are WAV
--- or Ogg Vorbis. Until `open`, and whenever there is no device, everything succeeds in silence.
---@class native.audio
local audio = {}

--- Turns sound on, for the host and its guests alike. It returns at once: the device starts in a
--- later `update`, so that the first frame does not wait for it.
function audio.open() end

--- Stops all sound and frees the device and every loaded file.
function audio.close() end

--- Call once a tick. Starts the device, replaces one that was unplugged, and starts the next piece
--- of music once the last has faded.
function audio.update() end

---@return boolean audible whether a device is playing
function audio.has_device() end

---@class native.audio.Voice
---@field volume? number 0 to 1; 1 by default
---@field pan? number -1 (left) to 1 (right); 0 by default
---@field pitch? number playback speed, 0.5 to 2; 1 by default

--- Plays an effect. Numbers out of range are clamped. A file plays at most once per `update`.
---@param path string
---@param voice? native.audio.Voice
---@return true|nil ok
---@return string? message what is wrong with the file, naming it
function audio.play(path, voice) end

--- Fades the music out, then fades `path` in and loops it; nil fades to silence. Asking for the
--- piece that is already playing changes nothing.
---@param path string?
---@return true|nil ok
---@return string? message what is wrong with the file, naming it
function audio.music(path) end

--- Music rests every minute or two. Unless another piece is asked for, the same one comes back.
---@return boolean rested a rest is in its last second
---@return string? piece the path of the one that plays or rests
function audio.has_rested() end

--- Sets the two volumes, each 0 to 1. Call it after `open`.
---@param effects number
---@param music number
function audio.set_volumes(effects, music) end

--- Holds the music where it is (a minimised window), or lets it go on.
---@param held boolean
function audio.hold_music(held) end

--- Forgets a file, or all of them, so that it is read again. Music that has changed starts anew.
---@param path string?
function audio.forget(path) end

--- Says whether a file could be played. Needs neither `open` nor a device.
---@param path string
---@param use "effect"|"music"
---@return true|nil ok
---@return string? message what is wrong with the file, naming it
function audio.check(path, use) end

return audio
