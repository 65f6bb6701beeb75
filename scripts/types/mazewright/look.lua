---@meta
-- Sprites, sounds and themes. Files are named from the mod's own folder, and failing that from the
-- game's assets. Lengths are in corridor widths.

---@class mw
local mw = {}

---A run of frames within one row of a sheet, as {first, last}.
---@class mw.Animation
---@field [1] integer
---@field [2] integer
---@field fps? number the sprite's own by default

---@class mw.SpriteDef
---@field id string
---@field file string a PNG or JPEG
---@field columns? integer frames across the sheet; 1 by default
---@field rows? integer frames down it; by default one for each of `facings`, else 1
---@field margin? integer pixels round the grid
---@field spacing? integer pixels between its frames
---@field frames? string Aseprite's JSON for the sheet, in place of a grid, `fps` and `animations`
---@field pixel_art? boolean grows with hard edges; by default as the theme says
---@field fps? number 10 by default
---@field size? number how wide it is on the board; 0.8 by default
---@field anchor? number[] the point of a frame that lands on its place; {0.5, 0.5} by default
---@field facings? Direction[] what each row shows; a missing side is mirrored from the other
---@field animations? table<string, mw.Animation> things use "idle", "walk" and, once, "appear"
---@field flat? boolean lies on the floor, under all that stands
---@field glow? Colour a halo; a thing that glows is not dimmed by distance from the torch

---@param def mw.SpriteDef
function mw.sprite(def) end

---@class mw.SoundDef
---@field id string
---@field file string a WAV or Ogg Vorbis file
---@field volume? number 0 to 1
---@field pitch? number playback speed, 0.5 to 2
---@field vary? number how far the pitch strays each time, 0 to 0.5

---@param def mw.SoundDef
function mw.sound(def) end

---What a theme's hooks get as `self`.
---@class mw.Theme
---@field state table the theme's own scratch space, empty for each maze; never saved
---@field colours table<string, Colour>

---@class mw.Camera
---@field style? "follow"|"fit" "follow" by default; "fit" cannot zoom or pan
---@field span? number corridors across the window's shorter side while following; 9 by default
---@field margin? number room kept round the maze; 0.6 by default
---@field top? number room kept for the HUD, in `view.unit`s; 64 by default
---@field bottom? number 0 by default

---Lights the board by the players' torches.
---@class mw.Light
---@field torch Colour
---@field memory Colour the light on remembered cells
---@field ambient? Colour the light everywhere when there is no fog
---@field spill? number how far light reaches into walls; 0.1 by default
---@field height? number from the foot of a wall to its crown, as drawn; 0.22 by default

---The part of the maze that `terrain` is asked to paint. Drawing is clipped to it, and the lists
---reach one corridor beyond it.
---@class mw.Area
---@field x0 number
---@field y0 number
---@field x1 number
---@field y1 number
---@field cells Cell[] solid ones too
---@field walls number[] as `maze:walls` gives them

---What the rules asked the HUD to show in this frame. `overlay` may draw any of it in its own way
---and empty that list; what is left gets the standard layout.
---@class mw.Hud
---@field stats mw.Stat[]
---@field goals { text: Text, done: boolean }[]
---@field items mw.Item[]
---@field banners Text[]
---@field hints Text[]
---@field buttons { x: number, y: number, w: number, h: number }[] the controls drawn over it

---@alias mw.ThingHook
---| fun(self: mw.Theme, run: mw.Run, view: mw.View, thing: mw.Thing, x: number, y: number)

---@alias mw.PlayerHook
---| fun(self: mw.Theme, run: mw.Run, view: mw.View, player: mw.Player, x: number, y: number)

---A theme draws, in this order: `background`, `terrain`, `floor`, `passage`, the light, the rules'
---`draw`, things and players from back to front, particles, `overlay`, the HUD, `scene`.
---@class mw.ThemeDef
---@field id string
---@field extends? string a theme that supplies whatever this one leaves out
---@field music? string|string[] an Ogg Vorbis or WAV file, or several to play in turn
---@field pixel_art? boolean for every sprite that does not say
---@field colours? table<string, Colour> any; the HUD uses panel, edge, text, muted, accent, alert
---@field sprites? table<string, string> draws one sprite in place of another: `{ coin = "gem" }`
---@field sounds? table<string, string|false> likewise; false silences one
---@field camera? mw.Camera
---@field light? mw.Light|false without it, fog only hides things
---@field ground? Colour the terrain is opaque and endless, and `background` shows only in the dark
---In pixels; kept until a resize.
---@field background? fun(self: mw.Theme, run: mw.Run, view: mw.View)
---Kept until walls change.
---@field terrain? fun(self: mw.Theme, run: mw.Run, view: mw.View, area: mw.Area)
---Each frame.
---@field floor? fun(self: mw.Theme, run: mw.Run, view: mw.View)
---@field passage? fun(self: mw.Theme, run: mw.Run, view: mw.View, passage: mw.Passage)
---@field thing? mw.ThingHook
---@field player? mw.PlayerHook
---In pixels, each frame.
---@field overlay? fun(self: mw.Theme, run: mw.Run, view: mw.View, hud: mw.Hud)
---@field effects? fun(self: mw.Theme, run: mw.Run, fx: mw.Fx, event: mw.Event)
---Seconds of `scene`, asked as the run ends.
---@field scene_length? fun(self: mw.Theme, run: mw.Run): number?
---In pixels; skippable.
---@field scene? fun(self: mw.Theme, run: mw.Run, view: mw.View, seconds: number, fx: mw.Fx)

---@param def mw.ThemeDef
function mw.theme(def) end

---Give one of `sprite`, `sound`, `theme` and `music`.
---@class mw.Replacement
---@field sprite? string
---@field sound? string
---@field theme? string
---@field music? string a file, such as "music/dungeon.ogg"
---@field with string another of the same sort

---Puts one asset in place of another in every mode. The mod that loads last has the last word.
---@param def mw.Replacement
function mw.replace(def) end
