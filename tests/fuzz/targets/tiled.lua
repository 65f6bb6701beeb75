-- Tiled maps, with all that an editor and a view ask of one. The file is its own tileset and
-- template too, after a line of "=".

local harness = require("fuzz.harness")
local levels = require("levels")
local problem = require("lib.problem")

local LEGEND = require("levels.legend")

local function open(text, walls)
  local map, other = text:match("^(.-)\n=\n(.*)")
  local level, source = levels.read(map or text, text:find("^{") and "a.tmj" or "a.tmx", LEGEND, {
    walls = walls,
    read = function()
      return other
    end,
  })
  for _, skip in ipairs(level.skipped) do
    harness.demand_plain(skip.message)
  end
  return source.tiles and source.tiles() and source.scenery()
end

local function test(bytes)
  if not utf8.len(bytes) then return end
  local opened, raised = pcall(open, bytes, #bytes % 4 == 0 and { 0, 2 } or nil)
  if not opened then harness.demand_plain(problem.from(raised).message) end
end

return {
  seeds = {
    [[<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
      <tileset firstgid="1" tilewidth="8" tileheight="9" margin="1" spacing="2" columns="2">
      <tileoffset x="1" y="2"/><image source="a.png" width="20" height="20"/><tile id="0">
      <objectgroup><object x="1"><polygon points="0,0 8,8 0,8"/></object></objectgroup></tile>
      <tile id="1" type="key"><properties><property name="Pair" value="2"/></properties></tile>
      </tileset><group opacity="0.5" offsetx="0"><layer name="a"><data encoding="csv">
      1,0,2,0,2684354563,0</data></layer></group><imagelayer>
      <image source="b" width="4" height="4"/></imagelayer>
      <objectgroup name="walls"><object x="1" width="9" height="9" rotation="30">
      <ellipse/></object><object gid="3" type="decoration" x="2" y="9"/></objectgroup></map>]],
    [[<map orientation="hexagonal" infinite="1" staggeraxis="x" hexsidelength="4" width="2"
      height="1" tilewidth="8" tileheight="8"><layer name="floor"><data encoding="csv">
      <chunk x="-3" y="1" width="2" height="2">1,2,0,1</chunk></data></layer><objectgroup>
      <object template="a.tx" x="-9" y="12"/><object type="wall" width="9" height="9"/>
      </objectgroup></map>]] .. '\n=\n<template><object type="arrow" rotation="90"/></template>',
    [[{"orientation":"isometric","width":2,"height":1,"tilewidth":8,"tileheight":4,
      "properties":{"Wrap":"none"},"tilesets":[{"firstgid":1,"source":"a.tsj"}],"layers":[
      {"type":"tilelayer","data":[1,2]},{"type":"objectgroup","objects":[{"gid":2,"x":4,"y":4}]}]}]]
      .. "\n=\n"
      .. [[{"tileproperties":{"0":{"solid":"true"}},"tiles":{"1":{"type":"coin","image":"a",
      "imagewidth":3,"imageheight":3}}}]],
  },
  test = test,
}
