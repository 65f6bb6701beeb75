-- Compares every sample of output in the manual with the real thing.
--
-- A sample is a block marked "console". Each line that begins with "$ " is a command, followed by
-- what it prints; `cat FILE` shows, and so makes, a file. After `mazewright play`, each line that
-- begins with "> " is typed into the game's console.

local cli = require("support.cli")
local lfs = require("lfs")
local play = require("support.play")
local scratch = require("support.scratch")

local function pages()
  local paths = { "README.md" }
  for name in lfs.dir("docs") do
    paths[#paths + 1] = name:find("%.md$") and "docs/" .. name or nil
  end
  table.sort(paths)
  return paths
end

local function blocks_of(page)
  local blocks, open, number = {}, nil, 0
  for line in scratch.read(page):gmatch("(.-)\n") do
    number = number + 1
    local language = line:match("^%s*```(.*)")
    if language and not open then
      open = { language = language, place = page .. ":" .. number }
    elseif language then
      blocks[#blocks + 1], open = open, nil
    elseif open then
      open[#open + 1] = line
    end
  end
  return blocks
end

local function steps_of(block)
  local steps = {}
  for _, line in ipairs(block) do
    local prompt, typed = line:match("^([$>]) (.*)")
    if prompt then
      steps[#steps + 1] = { prompt = prompt, typed = typed, shown = "" }
    else
      local step = assert(steps[#steps], "a sample begins with its command")
      step.shown = step.shown .. line .. "\n"
    end
  end
  return steps
end

local function printed_by(line, folder)
  local call = { cwd = folder }
  for word in assert(line:match("^mazewright (.*)"), line):gmatch("%S+") do
    call[#call + 1] = word:find("^mods/") and scratch.project .. "/" .. word or word
  end
  local result = cli.run(call)
  return result.stderr .. result.stdout
end

local function follow(block)
  local folder, session = scratch.folder(), nil
  for _, step in ipairs(steps_of(block)) do
    local file = step.typed:match("^cat (%S+)$")
    local mode, seed = step.typed:match("^mazewright play (%S+) %-%-seed (%S+)$")
    if step.prompt == ">" then
      local answer, ok = session:ask("live.evaluate", step.typed)
      assert.is_true(ok, answer)
      assert.equal(step.shown:gsub("\n$", ""), answer or "", step.typed)
    elseif file then
      scratch.write(folder .. "/" .. file, step.shown)
    elseif mode then
      session = play.start(play.catalog(), { mode = mode, seed = seed })
    else
      -- A long line of JSON is wrapped, with a space.
      local shown = step.shown:find("^{") and step.shown:gsub("\n ", "") or step.shown
      assert.equal(shown, printed_by(step.typed, folder), step.typed)
    end
  end
  if session then session:close() end
end

describe("the manual", function()
  local samples = 0
  for _, page in ipairs(pages()) do
    for _, block in ipairs(blocks_of(page)) do
      local text = "\n" .. table.concat(block, "\n")
      if block.language == "console" then
        samples = samples + 1
        it("shows what is printed, at " .. block.place, function()
          follow(block)
        end)
      else
        it("has no untested output at " .. block.place, function()
          assert.not_equal("", block.language, "give the block's language; output is console")
          for _, sign in ipairs({ "\n[$>] ", '\n{"mode":', '\n{"format":', '\n{"verdict":' }) do
            assert.is_nil(text:find(sign), "show output in a console block, under its command")
          end
        end)
      end
    end
  end

  it("has samples", function()
    assert.is_true(samples >= 5)
  end)
end)
