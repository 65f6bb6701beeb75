-- What the view itself does about an event, whatever the theme.

---@type table<string, fun(view: View, event: mw.Event, world: World, theme: Theme)>
local reactions = {}

function reactions.say(view, event)
  view.hud:say(event.text)
end

function reactions.score(view, event, world)
  view.effects:score(event.cell or { world.run:position(event.player or 1) }, event.points)
end

function reactions.enter(view, event, world, theme)
  local player = event.player and world.run:player(event.player)
  if player and event.from then view.board.review:note_step(player.id, event.from, event.cell) end
  if not player or player.x or (player.motion and player.motion.slide) then return end
  theme:play("step")
end

function reactions.bump(_, event, _, theme)
  if event.player then theme:play(event.reason and "denied" or "bump") end
end

function reactions.exit_refused(view, event)
  view.refusal = event.reason
end

function reactions.pickup(view, event, world, theme)
  if view.refusal then view.hud:unsay(view.refusal) end
  local kind = world.kinds[event.kind]
  if kind and kind.sound then theme:play(kind.sound, kind.plugin) end
end

function reactions.clear(_, _, world, theme)
  if world.run.level < world.run.levels then theme:play("clear") end
end

function reactions.ending(view, _, world, theme)
  theme:play(world.run.outcome == "won" and "win" or "lose")
  view:start_scene()
end

function reactions.arrive(view, _, world)
  local place = world.recipe.place
  if place and place.title then view.hud:announce(place.title) end
end

return reactions
