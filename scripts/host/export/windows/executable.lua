-- Gives a 64-bit Windows executable a section of resources, so that exporting needs no linker.

local executable = {}

---@class Resource
---@field type integer
---@field items string[] Their ids count from 1.

local ENGLISH = 0x409
local HAS_CHILDREN = 0x80000000
local READABLE_DATA = 0x40000040

-- Offsets from the signature "PE".
local SECTION_COUNT, OPTIONAL_SIZE, OPTIONAL, ALIGNMENTS = 6, 20, 24, 56
local IMAGE_SIZE, HEADERS_SIZE, CHECKSUM, RESOURCE_TABLE = 80, 84, 88, 152
local SECTION_ENTRY = "<c8I4I4I4I4c12I4"

---@param size integer
---@param unit integer
---@return integer
local function round_up(size, unit)
  return (size + unit - 1) // unit * unit
end

---@param bytes string
---@param unit integer
---@return string
function executable.padded(bytes, unit)
  return bytes .. ("\0"):rep(-#bytes % unit)
end

---The section: a directory of types, one of ids for each type, one of languages for each id, and
---then the bytes.
---@param resources Resource[] In the order of their types.
---@param address integer Where the section is loaded.
---@return string
local function section_of(resources, address)
  local size = 16 + 8 * #resources
  local function directory(count)
    return ("<c14I2"):pack("", count)
  end

  local top, rest = { directory(#resources) }, {}
  local function add(bytes)
    rest[#rest + 1] = executable.padded(bytes, 8)
    size = size + #rest[#rest]
    return size - #rest[#rest]
  end
  for _, resource in ipairs(resources) do
    local ids = { directory(#resource.items) }
    local first = size + 16 + 8 * #resource.items
    for id, bytes in ipairs(resource.items) do
      ids[#ids + 1] = ("<I4I4"):pack(id, first | HAS_CHILDREN)
      first = first + 40 + round_up(#bytes, 8)
    end
    top[#top + 1] = ("<I4I4"):pack(resource.type, add(table.concat(ids)) | HAS_CHILDREN)
    for _, bytes in ipairs(resource.items) do
      add(directory(1) .. ("<I4I4"):pack(ENGLISH, size + 24))
      add(("<I4I4c8"):pack(address + size + 16, #bytes, ""))
      add(bytes)
    end
  end
  return table.concat(top) .. table.concat(rest)
end

---@param program string
---@param resources Resource[] In the order of their types.
---@return string? program Nothing if it is no such executable, or its header is full.
function executable.with_resources(program, resources)
  local start = program:find("^MZ") and #program > 4096 and ("<I4"):unpack(program, 0x3c + 1)
  if not start or start > 2048 or program:sub(start + 1, start + 6) ~= "PE\0\0\x64\x86" then
    return nil
  end
  local function get(offset, format)
    return format:unpack(program, start + offset + 1)
  end
  local count, address = get(SECTION_COUNT, "<I2"), get(IMAGE_SIZE, "<I4")
  local memory_unit, file_unit = get(ALIGNMENTS, "<I4I4")
  local entry = OPTIONAL + get(OPTIONAL_SIZE, "<I2") + count * SECTION_ENTRY:packsize()
  local headers_size = math.min(get(HEADERS_SIZE, "<I4"), #program)
  if start + entry + SECTION_ENTRY:packsize() > headers_size then return nil end
  local _, _, _, last_size, last_place = get(entry - SECTION_ENTRY:packsize(), SECTION_ENTRY)
  if last_place + last_size ~= #program then return nil end

  local headers, section = program:sub(1, headers_size), section_of(resources, address)
  local function set(offset, format, ...)
    local bytes = format:pack(...)
    headers = headers:sub(1, start + offset) .. bytes .. headers:sub(start + offset + #bytes + 1)
  end
  local stored = executable.padded(section, file_unit)
  set(SECTION_COUNT, "<I2", count + 1)
  set(IMAGE_SIZE, "<I4", address + round_up(#section, memory_unit))
  set(CHECKSUM, "<I4", 0) -- only drivers need one
  set(RESOURCE_TABLE, "<I4I4", address, #section)
  set(entry, SECTION_ENTRY, ".rsrc", #section, address, #stored, #program, "", READABLE_DATA)
  return headers .. program:sub(headers_size + 1) .. stored
end

return executable
