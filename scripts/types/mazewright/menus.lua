---@meta
-- Input actions, translations, menu colours and menu screens.

---@class mw
local mw = {}

---A pad's button, by its place on an Xbox pad.
---@alias mw.Button
---| "a"
---| "b"
---| "x"
---| "y"
---| "back"
---| "leftstick"
---| "rightstick"
---| "leftshoulder"
---| "rightshoulder"
---| "lefttrigger"
---| "righttrigger"

---@class mw.ActionDef
---@field id string
---@field label? Text
---@field keys? string[] one for each player, by its place on a US keyboard: "U", "Left Shift"
---@field button? mw.Button
---@field aid? boolean it helps the player and is no move, so the solver does not try it

---Declares something that a player can do; `on_action` hears each press. Players can rebind it, and
---mouse and touch get a button for it.
---@param def mw.ActionDef
---@return string name the full name, as events carry it
function mw.action(def) end

---@class mw.TranslationDef
---@field language string a code such as "de" or "pt-BR", which also picks the plural rule
---@field name? string the language's own name for itself, as Settings lists it
---@field strings table<string, string> by English source, with the same {placeholders}

---Adds a language, or more words to one. What is left out stays in English.
---@param def mw.TranslationDef
function mw.translation(def) end

---Each is "#rrggbb" or "#rrggbbaa".
---@class mw.SkinColours
---@field backdrop? string behind everything
---@field glow? string the backdrop's light
---@field panel? string
---@field raised? string a control on a panel
---@field edge? string
---@field text? string
---@field muted? string
---@field accent? string whatever has the focus
---@field on_accent? string
---@field good? string
---@field bad? string
---@field shadow? string

---@class mw.SkinDef
---@field id string
---@field title? Text
---@field colours mw.SkinColours

---Offers other colours for the menus and the HUD, which the player picks in Settings.
---@param def mw.SkinDef
function mw.skin(def) end

---What a screen's `build` lists its contents on, from the top down.
---@class mw.Menu
local Menu = {}

---@param words Text
function Menu:heading(words) end

---@param words Text
function Menu:text(words) end

---@param label Text
---@param action fun()
function Menu:button(label, action) end

---@param label Text
---@param on boolean
---@param change fun(on: boolean)
function Menu:toggle(label, on, change) end

---@param label Text
---@param choices Text[]
---@param chosen integer
---@param change fun(chosen: integer)
function Menu:choice(label, choices, chosen, change) end

---One of the title menu's own buttons, while it leads somewhere.
---@param name "continue"|"play"|"custom"|"help"|"extras"|"records"|"mods"|"settings"|"about"|"quit"
function Menu:entry(name) end

---Starts a game. For a button's action.
---@param mode string
---@param options? { seed?: string, set?: string[], players?: integer } `set` as for `--set`
function Menu:play(mode, options) end

---Goes back to the title. For a button's action.
function Menu:close() end

---@class mw.Screen
---@field state table lasts while the screen is open
---@field saved table the mod's saved data, which `run:saved()` gives too; changes are kept

---@class mw.ScreenDef
---@field id string
---@field title Text also its entry in the title menu
---@field card? string a mode, among whose ways it is listed in place of the title menu
---@field state? table
---@field build fun(self: mw.Screen, menu: mw.Menu) runs on opening, and again after each action

---Adds a screen to the title menu.
---@param def mw.ScreenDef
function mw.screen(def) end
