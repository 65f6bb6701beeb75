-- The frame loop and the two renderers, under small apps that stand in for the menus.

local cli = require("support.cli")
local scratch = require("support.scratch")
local window = require("support.window")
local with_app = require("support.with_app")

describe("the frame loop", function()
  local display
  setup(function()
    display = window.display(800, 600)
  end)
  teardown(function()
    display:close()
  end)

  it("says when there is no display, and points to sim", function()
    local env = { DISPLAY = false, WAYLAND_DISPLAY = false, SDL_VIDEODRIVER = false }
    env.XDG_RUNTIME_DIR = scratch.folder()
    local result = cli.run({ "play", env = env })
    assert.equal(1, result.status)
    assert.matches("no display.*mazewright sim", result.stderr)
  end)

  it("never ticks ahead of the clock, and lets go of time lost in a stall", function()
    local call = with_app([[
      local began, before, most = system.clock(), 0, 0
      function app.draw(alpha)
        assert(alpha >= 0 and alpha < 1 and ticks <= 2 + 60 * (system.clock() - began))
        most, before, frames = math.max(most, ticks - before), ticks, frames + 1
        local until_then = system.clock() + (frames == 3 and 0.3 or 0)
        while system.clock() < until_then do end
        if frames == 12 then window.quit(most) end
      end
    ]])
    call[1], call.env = "play", { SDL_VIDEODRIVER = "dummy" }
    assert.equal(6, cli.run(call).status)
  end)

  it("draws an idle app only when something happens, and quits on a signal", function()
    local game <close> = display:play(with_app([[
      local quiet = 0
      function app.idle() return true end
      function app.tick()
        quiet = quiet + 1
        if quiet == 3 then print("at rest") end
      end
      function app.draw()
        quiet = 0
        print(("drew %dx%d"):format(gfx.size()))
      end
    ]]))
    assert.equal("Épreuve", game:await_stderr("at rest"):title())
    game:resize(401, 333):await_stderr("drew 401x333")
    local result = game:close()
    assert.equal(0, result.status)
    assert.matches("quit after", result.stderr)
  end)

  it("shows a failure of the app until it is dismissed", function()
    local game <close> = display:play(with_app([[
      function app.draw() gfx.push(gfx.canvas(9, 9)) error("out of order") end
    ]]))
    game:await_stderr("quit after"):wait("the failure screen", function()
      return tonumber(display:run("identify", "-format", "%k", game:screenshot())) > 50
    end)
    local result = game:press("Escape"):finish()
    assert.equal(1, result.status)
    assert.matches("app.lua:%d+.*out of order", result.stderr)
  end)

  it("draws the same picture through OpenGL as in software", function()
    local call = with_app([[
      local ICON = "assets/icon.png"
      local function scene(renderer)
        assert(window.open({ renderer = renderer, width = 320, height = 240 }))
        print("drawn by " .. window.renderer())
        -- More sizes than the atlas holds.
        for size = 170, 256 do gfx.draw(ICON, 200, 100, size) end
        gfx.clear("#203040")
        gfx.draw(ICON, 200, 100, 170)
        gfx.rect(5, 5, 150, 90, { "#ff0000", "#0000ff80", linear = { 0, 0, 150, 90 } }, 12)
        gfx.circle(160, 60, 40, "#ffcc0080", 9)
        gfx.text("Mazewright", 10, 100, { size = 30, colour = "#80ff80" })
        gfx.draw(ICON, 60, 190, 60, nil, { rotation = 0.5, anchor_x = 0.5, anchor_y = 0.5 })
        gfx.draw(ICON, 220, 10, 64, nil, { add = true, tint = "#8080ff" })
        local cut = { x = 90, y = 90, width = 6, height = 6, full_width = 8, full_height = 8 }
        gfx.draw(ICON, 130, 100, 45, nil, { cut = cut, pixel_art = true })
        local canvas = gfx.canvas(20, 20)
        for x, colour in ipairs({ "#ff0000", "#00ff0080" }) do
          gfx.push(canvas) gfx.clear(colour) gfx.pop()
          gfx.draw(canvas, 100 + 30 * x, 150)
        end
        gfx.push()
        gfx.clip(101, 170, 200, 55)
        gfx.begin_light("#404040") gfx.light(200, 200, 70, "#ffc080") gfx.end_light()
        gfx.pop()
        local path = ("%s/%s.png"):format(system.data_home(), renderer)
        assert(system.write_file(path, window.screenshot()))
      end
      function app.start() scene("software") scene("gpu") window.quit() end
    ]])
    local folder = scratch.folder()
    call[1], call.env = "play", { DISPLAY = display.name, XDG_DATA_HOME = folder }
    -- Mesa does not free all that it takes.
    call.env.ASAN_OPTIONS = "detect_leaks=0:exitcode=99"
    if not cli.ok(call).stderr:find("drawn by gpu") then return pending("there is no OpenGL") end

    local compare = "cd %s && compare -metric AE -fuzz 3%% software.png gpu.png null: 2>&1"
    local process <close> = assert(io.popen(compare:format(scratch.quote(folder))))
    assert.equal(0, process:read("n"))
  end)
end)
