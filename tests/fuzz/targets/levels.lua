-- Hand-made levels in every format, Moving AI maps, input scripts, share codes, and the versions in
-- a manifest.

local codes = require("host.keeping.codes")
local harness = require("fuzz.harness")
local inputs = require("sim.inputs")
local levels = require("levels")
local read_movingai = require("fuzz.movingai")
local versions = require("lib.versions")

local LEGEND = { S = { { kind = "start" } }, E = { { kind = "exit" } }, C = { { kind = "coin" } } }

local OPTIONS = {
  goals = { exit = "exit" },
  read = function() end,
}

local function test(bytes)
  read_movingai(bytes, bytes:match("version.*") or "")
  harness.parse(codes.read, bytes)
  -- The engine decodes every file before it is parsed.
  if not utf8.len(bytes) then return end
  for _, name in ipairs({ "a.txt", "a.json", "a.tmj", "a.tmx" }) do
    harness.parse(levels.parse, bytes, name, LEGEND, OPTIONS)
  end
  harness.parse(inputs.read, bytes, "inputs.txt", 2)
  local requirement = versions.requirement(bytes)
  if requirement then versions.meets("1.2.3", requirement) end
end

return {
  seeds = {
    "A title\n\n#####\n#S c#\n# #E#  \n####\n",
    [=[{"format":1,"shape":"square","size":[2,2],"cells":4,"links":[[1,2],[2,4],[3,4]],"quota":1,
      "things":[{"kind":"start","cell":1,"player":1},{"kind":"exit","cell":3}]}]=],
    [=[{"type":"map","orientation":"orthogonal","width":3,"height":1,"tilewidth":8,"tileheight":8,
      "tilesets":[{"firstgid":1,"tiles":[{"id":0,"type":"start"},{"id":1,"type":"exit"}]}],
      "layers":[{"type":"tilelayer","name":"a","width":3,"height":1,"data":[1,0,2]},
      {"type":"objectgroup","objects":[{"type":"coin","x":9,"y":1}]}]}]=],
    [[<map orientation="hexagonal" staggeraxis="y" staggerindex="odd" hexsidelength="4" width="2"
      height="1" tilewidth="8" tileheight="8"><tileset firstgid="1"><tile id="0" type="start"/>
      <tile id="1" type="exit"/></tileset><layer name="a" width="2" height="1">
      <data encoding="base64">AQAAAAIAAAA=</data></layer></map>]],
    "30 up+right none\n0 choose:2 none # why\n5 goto:12 down-left\n",
    "type octile\nheight 2\nwidth 2\nmap\n.@\n..\n\0version 1\n0\ta.map\t2\t2\t0\t0\t1\t1\t2\n",
    codes.write({ mode = "heist:vault", seed = "7", set = { "maze.size=9" }, seats = { {} } }),
    "other >= 1.2.0-beta",
  },
  test = test,
}
