-- Poses a jointed figure in three dimensions and paints it from any side. It stands about 105
-- units tall with its feet at the origin. Angles are degrees forward from straight down.
local svg = require("svg")

local figure = {}

---@class Pose
---@field lean number
---@field lift number how far the hips are above standing height
---@field legs number[][] for the near and the far leg: the angles of thigh, shin and foot
---@field arms number[][] likewise: upper arm and forearm
---@field sway number how cloth and hair trail, -1 to 1

---@type Pose
figure.STANDING = {
  lean = 0,
  lift = 0,
  legs = { { -7, -11, 85 }, { 14, 3, 90 } },
  arms = { { -16, 8 }, { 16, 80 } },
  sway = -0.6,
}

---@type Pose
figure.CHEERING = {
  lean = -4,
  lift = -1,
  legs = { { -12, -18, 70 }, { 24, 2, 90 } },
  arms = { { -55, 35 }, { 115, 160 } },
  sway = 0,
}

---@type Pose
figure.FLAILING = {
  lean = -14,
  lift = 0,
  legs = { { -28, -80, -20 }, { 55, 15, 70 } },
  arms = { { -100, -140 }, { 100, 135 } },
  sway = 1,
}

--- One moment of a running stride.
---@param fraction number 0 to 1
---@return Pose
function figure.running(fraction)
  local phase = 2 * math.pi * fraction
  local pose = { lean = 11, legs = {}, arms = {}, sway = math.sin(2 * phase) }
  pose.lift = 3 * math.abs(math.sin(phase)) - 3
  for side = 1, 2 do
    local own = phase + (side - 1) * math.pi
    local thigh = 12 + 44 * math.sin(own)
    local shin = thigh - 16 - 88 * math.max(0, math.cos(own + 0.55)) ^ 1.3
    local arm = -8 - 58 * math.sin(own)
    pose.legs[side], pose.arms[side] = { thigh, shin, shin + 78 }, { arm, arm + 82 }
  end
  return pose
end

--- The joint that lies `length` from another. Joints are {forward, sideways, up}.
local function reach(from, angle, length)
  local radians = math.rad(angle)
  return { from[1] + length * math.sin(radians), from[2], from[3] - length * math.cos(radians) }
end

--- Flesh over a chain of points {x, y, radius}.
local function flesh(points, colour, swell)
  local parts = {}
  for i, to in ipairs(points) do
    table.insert(parts, svg.disc(to[1], to[2], to[3] + swell, colour))
    local from = points[i - 1]
    if from then
      local across = math.atan(to[2] - from[2], to[1] - from[1]) + math.pi / 2
      local function edge(point, side)
        local radius = side * (point[3] + swell)
        return (point[1] + radius * math.cos(across)) .. " " .. point[2] + radius * math.sin(across)
      end
      local corners = { edge(from, 1), edge(to, 1), edge(to, -1), edge(from, -1) }
      table.insert(parts, svg.shape("M" .. table.concat(corners, "L") .. "Z", colour, 0))
    end
  end
  return table.concat(parts)
end

local function limb(points, colour)
  return flesh(points, svg.BLACK, 0.9) .. flesh(points, colour, 0)
end

---@class Character
---@field skin string
---@field build number how thick the limbs are
---@field heads {side: string, front: string?, back: string?} drawn about the top of the neck
---@field torso string drawn upward from the hips
---@field skirt {colour: string, hem: string, length: number} length as a fraction of the thigh
---@field trailing fun(sway: number): string what streams behind, drawn from the hips
---@field held? string drawn about the far hand
---@field carrying? number[] the far arm's angles while running, if it does not swing

--- Cloth from the waist to a hem that follows the knees.
local function skirt(cloth, waist, hips, knees)
  local hems = {}
  for side = 1, 2 do
    local hip, knee = hips[side], knees[side]
    local x = hip[1] + (knee[1] - hip[1]) * cloth.length
    hems[side] = { x, math.max(hip[2] + 7, hip[2] + (knee[2] - hip[2]) * cloth.length) }
  end
  table.sort(hems, function(a, b)
    return a[1] < b[1]
  end)

  local x, y, half = table.unpack(waist)
  local x1, y1, x2, y2 = hems[1][1] - half - 2, hems[1][2], hems[2][1] + half + 1, hems[2][2]
  local sag = math.max(y1, y2) + 5
  local hem = ("%g %g Q%g %g %g %g"):format(x1, y1, (x1 + x2) / 2, sag, x2, y2)
  local outline = ("M%g %g Q%g %g %s Q%g %g %g %g Z"):format(
    x - half,
    y,
    x - half - 3,
    y + 7,
    hem,
    x + half + 4,
    y + 6,
    x + half,
    y
  )
  local parts = { svg.shape(outline, cloth.colour) }
  for pleat = 1, 5 do
    local t = pleat / 6
    local bottom = (1 - t) ^ 2 * y1 + 2 * t * (1 - t) * sag + t ^ 2 * y2
    local data = ("M%g %g L%g %g"):format(x + half * (2 * t - 1), y + 2, x1 + (x2 - x1) * t, bottom)
    table.insert(parts, svg.line(data, svg.BLACK, 0.45))
  end
  table.insert(parts, svg.line("M" .. hem, cloth.hem, 2))
  table.insert(parts, svg.line(("M%g %g h%g"):format(x - half, y, 2 * half), cloth.hem, 2.2))
  return table.concat(parts)
end

---@param who Character
---@param pose Pose
---@param heading number degrees clockwise from facing right: -90 is away, 90 toward the viewer
---@param head_scale? number a small sprite needs a large head
---@return string
function figure.paint(who, pose, heading, head_scale)
  local cos, sin = math.cos(math.rad(heading)), math.sin(math.rad(heading))
  local function project(joint, radius)
    local x, depth = joint[1] * cos - joint[2] * sin, joint[1] * sin
    return { x, depth * 0.4 - joint[3], (radius or 0) * who.build }
  end

  local pelvis = { 0, 0, 52 + pose.lift }
  local chest = reach(pelvis, 180 - pose.lean, 27)
  local legs, arms, hips, knees, hands = {}, {}, {}, {}, {}
  for side, outward in ipairs({ 1, -1 }) do
    local thigh, shin, foot = table.unpack(pose.legs[side])
    local hip = { 0, 4.5 * outward, pelvis[3] }
    local knee = reach(hip, thigh, 25)
    local ankle = reach(knee, shin, 24)
    hips[side], knees[side] = project(hip, 5.6), project(knee, 3.4)
    legs[side] = limb({
      hips[side],
      project(reach(hip, thigh, 9), 5.8),
      knees[side],
      project(reach(knee, shin - 7, 8), 4),
      project(ankle, 1.9),
      project(reach(ankle, foot - 50, 2), 2.3),
      project(reach(ankle, foot - 10, 10), 1.1),
    }, who.skin)

    local upper, fore = table.unpack(pose.arms[side])
    local shoulder = { chest[1] - 4 * outward * cos, 12 * outward, chest[3] }
    local elbow = reach(shoulder, upper, 16)
    elbow[2] = 15 * outward
    hands[side] = project(reach(elbow, fore, 16), 2.4)
    arms[side] = limb({
      project(shoulder, 3.9),
      project(reach(shoulder, upper, 7), 3.5),
      project(elbow, 2.4),
      project(reach(elbow, fore, 5), 2.8),
      project(reach(elbow, fore, 13), 1.6),
      hands[side],
    }, who.skin)
  end

  local centre, away = project(pelvis), heading < 0
  local upright = { centre[1], centre[2], turn = pose.lean * cos }
  local head = away and who.heads.back or heading == 90 and who.heads.front or who.heads.side
  local body = svg.at(upright, {
    svg.shape("M-3 -28 L-2.5 -38 H3.5 L3.5 -28 Z", who.skin),
    who.torso,
    svg.at({ 0.5, -36, turn = -pose.lean * cos * 0.6, scale = head_scale }, head),
  })
  local trailing = svg.at(upright, svg.at({ 9 * (1 - cos), 0 }, who.trailing(pose.sway)))
  local waist = project(reach(pelvis, 180 - pose.lean, 7), 6.5)
  local held = who.held and svg.at(hands[2], who.held) or ""
  local frontal = math.abs(heading) == 90

  return table.concat({
    not (away or frontal) and trailing or "",
    held,
    arms[2],
    frontal and away and arms[1] or "",
    legs[2],
    legs[1],
    body,
    skirt(who.skirt, waist, hips, knees),
    not (frontal and away) and arms[1] or "",
    away and not frontal and trailing or "",
  })
end

return figure
