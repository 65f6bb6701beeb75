---@meta

--- A string, or a source with its values: `{ text = "{n} {n|coin|coins}", n = 3 }`. A value that
--- is a string is inserted as it is; one that is a table is itself a Text.
---@alias Text string|{ text: string, [string]: any }
