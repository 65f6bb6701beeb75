// A game of three levels, which prints what happens in it. Its corridors turn at every step, so
// that a key which a busy machine releases late goes no further.
import { publish, writeFiles } from "./support.mjs";

const MODE = `
local mw = require("mazewright")

local report = mw.rule({
  id = "report",
  state = { steps = 0 },
  on_start = function(_, run) print("level " .. run.level) end,
  on_enter = function(self, run)
    self.state.steps = self.state.steps + 1
    print(("level %d, step %d"):format(run.level, self.state.steps))
  end,
})

mw.mode({
  id = "corridor",
  title = "Corridor",
  move = { style = "step" },
  stages = { { maze = { file = "level.txt" } }, { maze = { file = "level.txt" } }, {} },
  rules = { mw.rules.exit(), report() },
})
`;

/** Publishes it as /games/ID/, with any further files. Gives the zip. */
export function publishCorridor(id = "corridor", more = {}) {
  const files = {
    "game.lua": `return { id = "${id}", title = "Way Out", skin = { accent = "#ff00ff" } }`,
    "modes/corridor/init.lua": MODE,
    "modes/corridor/level.txt": "#####\n#S.##\n##.E#\n#####\n",
    ...more,
  };
  const placed = Object.entries(files).map(([name, text]) => [`${id}/${name}`, text]);
  return publish(writeFiles(Object.fromEntries(placed)), `games/${id}`);
}

/** Takes the steps of a level from one to another, each by `move`. */
export async function walk(tab, move, level, from, to) {
  for (let step = from; step <= to; step++) {
    await move(step === 2 ? "Down" : "Right");
    await tab.printed(new RegExp(`^level ${level}, step ${step}$`));
    await tab.settle();
  }
}

/** From the title: plays, clears a level and takes a step; then reloads, and continues from there. */
export async function playAndContinue(tab, { choose, move }) {
  await tab.screen("Way Out");
  await choose();
  await tab.screen("Corridor");
  await walk(tab, move, 1, 1, 3);
  await tab.printed(/^level 2$/);
  await walk(tab, move, 2, 1, 1);

  await tab.reload();
  await tab.screen("Way Out");
  await choose();
  await tab.screen("Corridor");
  await walk(tab, move, 2, 2, 3);
  await tab.printed(/^level 3$/);
}

export const withKeys = (tab) => ({
  choose: () => tab.press("Enter"),
  move: (way) => tab.press(`Arrow${way}`),
});
