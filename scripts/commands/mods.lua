-- mazewright mods: lists the mods in load order, and then those that did not load, with the reason.

local Catalog = require("host.catalog")
local folders = require("host.game.folders")
local problem = require("lib.problem")
local system = require("native.system")
local tables = require("lib.tables")

---@param mod CatalogMod
---@param modes CatalogMode[]
---@param faults MediaFault[]
---@return string
local function state_of(mod, modes, faults)
  if mod.disabled then return "disabled" end
  if mod.problem then
    local reason = tables.merge(mod.problem)
    reason.mod, reason.source, reason.traceback = nil, nil, nil
    return "not loaded: " .. problem.format(reason)
  end

  local own = tables.pluck(tables.where(modes, "mod", mod.id), "id")
  local state = own[1] and "loaded: " .. table.concat(own, ", ") or "loaded"
  for _, fault in ipairs(faults) do
    if fault.mod == mod.id and not fault.harmless then
      return ("%s; but %s: %s"):format(state, problem.place(fault), fault.message)
    end
  end
  return state
end

---Lines up the columns. A mod's own words must not break a line.
---@param rows string[][]
---@return string
local function tabulate(rows)
  local widths = {}
  for _, row in ipairs(rows) do
    for i, cell in ipairs(row) do
      widths[i] = math.max(widths[i] or 0, utf8.len(cell) or #cell)
    end
  end

  local lines = {}
  for _, row in ipairs(rows) do
    for i = 1, #row - 1 do
      row[i] = row[i] .. (" "):rep(widths[i] - (utf8.len(row[i]) or #row[i]))
    end
    lines[#lines + 1] = table.concat(row, "  "):gsub("[\t\n]", " ") .. "\n"
  end
  return table.concat(lines)
end

---@param options table
---@return integer status
return function(options)
  local catalog, rows = Catalog.load(options), {}
  local faults = require("host.asset_trial").of_mods(catalog)
  for i, mod in ipairs(catalog.mods) do
    if mod.bundled then error(mod.problem, 0) end -- the game itself is broken
    local version = mod.version ~= "0.0.0" and mod.version or "-"
    rows[i] = { mod.id, version, mod.origin, state_of(mod, catalog.modes, faults) }
  end

  if #rows == 0 then print("no mods in " .. table.concat(folders.mods(options), " or ")) end
  system.show(tabulate(rows))
  return 0
end
