---@meta native.codec
-- The encodings that map editors use. Each function is safe on untrusted input.

---@class XmlElement
---@field name string
---@field attributes table<string, string>
---@field text? string[] its own text, in pieces
---@field line integer
---@field column integer
---@field [integer] XmlElement its children

local codec = {}

---@param text string UTF-8
---@return XmlElement? root
---@return string? message what is wrong, or what to do if this build lacks XML
---@return integer? line
---@return integer? column
function codec.xml(text) end

---@param text string
---@return string? bytes nil if the text is not Base64
function codec.base64(text) end

---@param packed string
---@param method string "zlib", "gzip" or "zstd"
---@param size integer at most 64 MiB
---@return string? bytes nil unless it unpacks to exactly `size` bytes
---@return string? refusal what to do, if this build lacks the method
function codec.decompress(packed, method, size) end

---@param bytes string
---@return string text UTF-8 with "\n", however it was saved
function codec.text(bytes) end

return codec
