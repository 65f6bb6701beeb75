---@meta native.sketch
-- A game's state as a row of numbered parts, which learns what the rules would say of it. Slot 0
-- holds the scene, and the slots from 1 its actors. See engine/base/sketch.h.

local sketch = {}

---@class native.Sketch
local Sketch = {}

---@return native.Sketch
function sketch.new() end

---Numbers a new part.
---@param print string From `data.fingerprint`.
---@param slot integer
---@param ... integer? How many actors a scene has; or up to three tags of an actor.
---@return integer part
function Sketch.define(print, slot, ...) end

---Puts a part in its slot. In a lesson, this is part of the answer, and follows all looking.
---@param part integer
function Sketch.set(part) end

---@param slot integer
---@return integer part
function Sketch.get(slot) end

---@return integer? state The whole row; nil if memory ran out.
function Sketch.save() end

---@param state integer One that this sketch has saved.
function Sketch.load(state) end

---@return string position The sum of the parts' prints.
function Sketch.position() end

---Gives the answer that was learnt for such a row, and sets the parts that go with it. If there is
---none, begins a lesson.
---@param question integer
---@return integer? answer
function Sketch.recall(question) end

---The lesson's answer depends on the part in this slot.
---@param slot integer
function Sketch.look_at(slot) end

---The lesson's answer depends on which parts have this tag.
---@param tag integer
function Sketch.look_for(tag) end

---Ends the lesson.
---@param answer integer Under 2^30.
function Sketch.learn(answer) end

---Frees the memory now.
function Sketch.clear() end

return sketch
