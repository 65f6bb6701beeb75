// What a player keeps, adds and shares.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { publishCorridor, walk, withKeys } from "./corridor.mjs";
import {
  eventually,
  launch,
  mazewright,
  publish,
  root,
  scratch,
  serve,
  Tab,
  writeFiles,
} from "./support.mjs";

const SEEDED = `
local mw = require("mazewright")
local report = mw.rule({
  id = "report",
  on_start = function(_, run) print("seed " .. run.seed) end,
})
mw.mode({ id = "seeded", title = "Seeded", rules = { mw.rules.exit(), report() } })
`;

publishCorridor();
publish(writeFiles({ "seeded.lua": SEEDED }), "seeded");
const site = await serve();
const game = `${site}/games/corridor/`;
const browser = await launch();
after(() => browser.close());

async function start(tab, address = game) {
  await tab.visit(address);
  await tab.press("Enter");
  await tab.screen("Corridor");
}

const storedFile = (tab, name) =>
  eventually(name, async () => (await tab.stored("corridor"))[`/player/corridor/${name}`]);

test("a setting survives a reload", async (t) => {
  const tab = await Tab.open(t, browser);
  for (const volume of [70, 60]) {
    await start(tab);
    await tab.press("Escape");
    await tab.screen("Paused");
    await tab.press("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
    await tab.screen("Settings");
    await tab.press("ArrowLeft");
    assert.match(await storedFile(tab, "settings.json"), new RegExp(`"effects":${volume}\\b`));
  }
});

test("two games on one origin keep their saves apart", async (t) => {
  publishCorridor("twin");
  const tab = await Tab.open(t, browser);
  await start(tab);
  await walk(tab, withKeys(tab).move, 1, 1, 2);
  await start(tab, `${site}/games/twin/`);
  await walk(tab, withKeys(tab).move, 1, 1, 1);
  await start(tab);
  await walk(tab, withKeys(tab).move, 1, 3, 3);
});

test("play goes on when storage is full, and all is stored once there is room", async (t) => {
  const tab = await Tab.open(t, browser);
  await start(tab);
  await tab.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...entry) {
      if (globalThis.hasRoom) return put.apply(this, entry);
      console.log("refused");
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await tab.drop(writeFiles({ "kept.lua": "" }));
  await tab.printed(/^refused$/);
  await walk(tab, withKeys(tab).move, 1, 1, 2);
  await tab.page.evaluate("globalThis.hasRoom = true");
  await walk(tab, withKeys(tab).move, 1, 3, 3);
  await eventually(
    "the mod",
    async () => "/player/corridor/mods/kept.lua" in (await tab.stored("corridor")),
  );
});

test("a dropped file, folder or zip is a mod, in every tab and after a reload", async (t) => {
  const folder = writeFiles({
    "folded/init.lua": 'print(require("parts.name"))',
    "folded/parts/name.lua": 'return "folder loaded"',
  });
  const zip = `${scratch}/zipped.zip`;
  mazewright("pack", writeFiles({ "zipped/init.lua": 'print("zip loaded")' }), "-o", zip);
  const file = writeFiles({ "Größe.lua": 'print("file loaded")' });

  const tab = await Tab.open(t, browser);
  const other = new Tab(await tab.page.context().newPage());
  await other.visit(game);
  await tab.visit(game);
  const allLoaded = (where) =>
    eventually(
      () => `the mods in:\n${where.lines.join("\n")}`,
      () => ["file", "folder", "zip"].every((sort) => where.lines.includes(`${sort} loaded`)),
    );
  await tab.drop(file, folder, zip);
  await allLoaded(tab);
  await allLoaded(other);
  await tab.reload();
  await allLoaded(tab);
});

test("the Mods screen lets a player choose a file", async (t) => {
  publishCorridor("modded", { "game.lua": 'return { title = "Modded", menu = { "mods" } }' });
  const tab = await Tab.open(t, browser);
  await tab.visit(`${site}/games/modded/`);
  await tab.press("Enter");
  await tab.screen("Mods");
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.settle();
  await tab.press("Enter");
  await (await chooser).setFiles(writeFiles({ "chosen.lua": 'print("chosen loaded")' }));
  await tab.printed(/^chosen loaded$/);
});

test("a dropped level is played, and one in XML is refused by name", async (t) => {
  const tab = await Tab.open(t, browser);
  await tab.visit(game);
  await tab.drop(writeFiles({ "map.tmx": '<map orientation="orthogonal"></map>' }));
  await tab.printed(/map\.tmx.*XML/);
  await tab.drop(writeFiles({ "short.txt": "####\n#SE#\n####\n" }));
  await tab.screen("Corridor");
  await tab.press("ArrowRight");
  await tab.screen("You win!");
});

test("the pause menu copies a link, which starts the same game", async (t) => {
  const tab = await Tab.open(t, browser, { permissions: ["clipboard-read", "clipboard-write"] });
  await tab.visit(`${site}/seeded/index.html`);
  await tab.press("Enter");
  const seed = await tab.printed(/^seed \d+$/);
  await tab.screen("Seeded");
  await tab.press("Escape");
  await tab.screen("Paused");
  await tab.press("ArrowUp", "Enter");
  const link = await eventually("a link", () =>
    tab.page.evaluate(() => navigator.clipboard.readText()),
  );
  const [address, code] = link.split("#code=");
  assert.equal(address, `${site}/seeded/index.html`);

  for (const written of [code, encodeURIComponent(code)]) {
    const friend = await Tab.open(t, browser);
    await friend.visit(`${address}#code=${written}`);
    assert.equal(await friend.printed(/^seed/), seed);
    await friend.screen("Seeded");
    await friend.page.close();
  }

  const friend = await Tab.open(t, browser);
  await friend.visit(`${link}0`);
  await friend.settle();
  assert.ok(!friend.lines.some((line) => line.startsWith("seed")));
  await friend.page.goto(link);
  assert.equal(await friend.printed(/^seed/), seed);
});

test("a link that is pasted as a shared code starts its game", async (t) => {
  publish(root, "all");
  const tab = await Tab.open(t, browser, { permissions: ["clipboard-read", "clipboard-write"] });
  await tab.visit(`${site}/all/`);
  await tab.page.evaluate(
    (link) => navigator.clipboard.writeText(link),
    `${site}/all/index.html#code=dungeon,408080,b1`,
  );
  await tab.press("Enter");
  await tab.screen("Choose a game");
  await tab.press("ArrowUp", "Enter");
  await tab.screen("Shared code");
  await tab.page.keyboard.press("Control+v");
  await tab.press("Enter");
  await tab.screen("Dungeon");
});

test("a runaway mod is stopped at its line, and the game goes on", async (t) => {
  const tab = await Tab.open(t, browser);
  await tab.visit(game);
  await tab.drop(writeFiles({ "runaway.lua": "local n = 0\nwhile true do n = n + 1 end\n" }));
  await tab.screen("Way Out");
  await tab.reload();
  await tab.printed(/runaway\.lua:2: stopped after 1\.2 seconds/);
  await tab.press("Enter");
  await tab.screen("Corridor");
});
