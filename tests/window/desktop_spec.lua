-- How the window sits on a desktop.

local scratch = require("support.scratch")
local window = require("support.window")
local with_app = require("support.with_app")

local function numbers(text)
  local list = {}
  for number in text:gmatch("%-?%d+") do
    list[#list + 1] = tonumber(number)
  end
  return table.unpack(list)
end

describe("the window", function()
  for _, panel in ipairs({ 40, 72 }) do
    it(("first fits a 1366x768 screen with a panel of %d, frame and all"):format(panel), function()
      local display <close> = window.display(1366, 768, panel)
      local game <close> = display:play({}):await("Mazewright")
      local frame = display:run("xprop", "-id", game.id, "_NET_FRAME_EXTENTS")
      local left, right, top, bottom = numbers(frame)
      local x, y = numbers(display:run("xwininfo", "-id", game.id):match("Absolute.-Relative"))
      local width, height = game:size()
      assert.is_true(top > 0 and height >= 600)
      assert.is_true(x - left >= 0 and x + width + right <= 1366)
      assert.is_true(y - top >= 0 and y + height + bottom <= 768 - panel)
    end)
  end

  it("has an icon whose half-clear pixels keep their colour", function()
    local display <close> = window.display(800, 600)
    local call = with_app([[
      function app.start() assert(window.open({ icon = "assets/glass.png" })) end
    ]])
    display:run("convert", "-size", "2x2", "xc:#ff00ff40", call.data .. "/assets/glass.png")
    local game <close> = display:play(call)
    local icon = display:run("xprop", "-id", game.id, "32c", " $0+", "_NET_WM_ICON")
    local width, height, pixel = numbers(icon)
    assert.same({ 2, 2, 0x40ff00ff }, { width, height, pixel })
  end)
end)

describe("on Wayland at scale 2, a click lands on what is drawn under it", function()
  -- Fills a box, and says where in it a click fell.
  local APP = [[
    local input = require("native.input")
    function app.start()
      assert(window.open({ width = 320, height = 240, renderer = "%s" }))
      print("drawn by " .. window.renderer())
      input.open()
    end
    local function box()
      local width, height = window.size()
      return width / 2, height / 2, width / 4, height / 4
    end
    function app.tick()
      local x, y, w, h = box()
      for event in input.next do
        local across, down = (event.x - x) / w, (event.y - y) / h
        if event.type == "tap" then print(("tap at %%.1f, %%.1f"):format(across, down)) end
      end
    end
    function app.draw()
      local x, y, w, h = box()
      gfx.clear("#000000")
      gfx.rect(x, y, w, h, "#ff00ff")
    end
  ]]

  for _, renderer in ipairs({ "software", "gpu" }) do
    it("in " .. renderer, function()
      -- Weston runs as a window of the X display, whose mouse is then its own.
      local display <close> = window.display(1280, 1024)
      local sockets = scratch.folder()
      assert(os.execute("chmod 700 " .. scratch.quote(sockets)))
      -- stylua: ignore
      local _ <close> = display:start(
        "XDG_RUNTIME_DIR=" .. sockets, "weston", "--no-config", "--backend=x11-backend.so",
        "--use-pixman", "--width=600", "--height=450", "--scale=2", "--socket=weston"
      )
      window.wait("Weston", function()
        return scratch.exists(sockets .. "/weston")
      end)

      local call = with_app(APP:format(renderer))
      call.env = { SDL_VIDEODRIVER = "wayland", WAYLAND_DISPLAY = "weston" }
      call.env.XDG_RUNTIME_DIR = sockets
      -- Mesa does not free all that it takes.
      call.env.ASAN_OPTIONS = "detect_leaks=0:exitcode=99"
      local game <close> = display:play(call):await_stderr("drawn by " .. renderer)
      local box = game:wait("the box, at twice its size", function()
        local only = { "-fill", "black", "+opaque", "#ff00ff", "-format", "%@", "info:" }
        local found = display:run("convert", game:screenshot(), table.unpack(only))
        local width = numbers(found)
        return width and math.abs(width - 160) <= 2 and found
      end)
      local width, height, x, y = numbers(box)
      game:click(x + width / 2, y + height / 2):await_stderr("tap at")
      assert.matches("tap at 0.5, 0.5", game:stderr(), 1, true)
    end)
  end
end)
