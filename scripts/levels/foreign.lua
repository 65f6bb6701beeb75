-- Files that people take for levels, and that are refused by name.

local problem = require("lib.problem")

local foreign = {}

local LDTK = "an LDtk project, which is not read; have LDtk export it for Tiled"

---A pattern for the start of each, and what it is.
local TEXTS = {
  { '^%s*{%s*"__header__"', LDTK },
  { "^%s*%[gd_", "a Godot scene, which is not read" },
  { "^%%YAML", "YAML, as of a Unity scene, which is not read" },
  { "^type octile", "a Moving AI map, which only `mazewright path --scen` reads" },
  { "<SokobanLevels", "a Sokoban collection in XML (.slc), which is not read; save it as .xsb" },
  { "<svg[%s>]", "an SVG drawing, which is not read; save it as a PNG" },
  { "<[hH][tT][mM][lL][%s>]", "a web page; download the level's own file" },
  { "^%s*{\\rtf", "rich text; save it as plain text" },
  { "\nOBJECTS%s*\n=", "a PuzzleScript game, which is not read; copy out its maps" },
  {
    "^[%s%d#|-]*%d#[%d#@+$*.()|_-]*|",
    "run-length Sokoban, which is read only with a player and no brackets",
  },
  {
    "__?_? ?_%s*\n%s*|[_ |]*_[_ |]*|",
    "a maze drawn with underscores, which is read only alone, and two characters to a cell",
  },
}

---A field that only such a file has, and what it is.
local TREES = {
  { "__header__", LDTK },
  { "jsonVersion", LDTK },
  { "layerInstances", LDTK },
  { "ogmoVersion", "an Ogmo Editor level, which is not read" },
  { "tilesetId", "an RPG Maker map, which is not read" },
}

---@param name string A file's.
function foreign.refuse_name(name)
  if name:lower():find("%.ldtkl?$") then problem.raise("this is " .. LDTK) end
end

---@param text string
function foreign.refuse_text(text)
  local opening = text:sub(1, 1000)
  for _, sort in ipairs(TEXTS) do
    if opening:find(sort[1]) then problem.raise("this is " .. sort[2]) end
  end
end

---@param tree table Decoded from JSON.
function foreign.refuse_tree(tree)
  for _, sort in ipairs(tree.format and {} or TREES) do
    if tree[sort[1]] ~= nil then problem.raise("this is " .. sort[2]) end
  end
end

return foreign
