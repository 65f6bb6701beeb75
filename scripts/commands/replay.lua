-- mazewright replay --verify: reruns a replay without a window, and prints the result.

local Playback = require("host.playback")
local problem = require("lib.problem")
local replays = require("host.keeping.replays")
local system = require("native.system")

---@param options table
---@return integer status
return function(options)
  local replay = replays.read(options.target)
  local playback <close> = Playback.open(replay)
  local tick = playback:verify()
  if tick then
    local message = ("%s first differs from its recording at tick %d"):format(options.target, tick)
    if replay.simulation ~= replays.SIMULATION then
      local versions = "%s; it was made by simulation version %d, and this is %d"
      message = versions:format(message, replay.simulation, replays.SIMULATION)
    end
    problem.raise(message)
  end
  system.write(Playback.format_result(playback:result()))
  return 0
end
