-- The released game, as a peer: built from its commit the first time that it is wanted.

local scratch = require("support.scratch")

local COMMIT = "90a341b"

local BUILD = [[
mkdir -p %s && git archive %s | tar -x -C %s && cd %s &&
cmake --preset play --log-level=ERROR && cmake --build build --target mazewright]]

---@return string? executable Nil without git's history.
return function()
  local folder = ("%s/release-%s"):format(assert(os.getenv("MW_BUILD")), COMMIT)
  local executable, quoted = folder .. "/build/mazewright", scratch.quote(folder)
  if not scratch.exists(executable) then
    os.execute(("(%s) >/dev/null"):format(BUILD:format(quoted, COMMIT, quoted, quoted)))
  end
  return scratch.exists(executable) and executable or nil
end
