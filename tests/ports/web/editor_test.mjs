// The level editor in a browser: its work is kept, packed, downloaded and shared.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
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

// Places in a window of 860 by 600, where a unit is a pixel.
const OPTIONS = {
  viewport: { width: 860, height: 600 },
  permissions: ["clipboard-read", "clipboard-write"],
};
const FLOOR_BRUSH = [120, 92];
const PLAY = [800, 28];
const GOOD = "127,216,160";
const BAD = "255,138,122";

/** The middle of a cell of the dungeon's blank level, which is 12 by 9. */
const cell = (column, row) => [512 + ((column - 6.5) * 444) / 10.4, 314 + ((row - 5) * 444) / 10.4];

publish(root, "all");
const site = await serve();
const browser = await launch();
after(() => browser.close());

function verdict(tab, colour) {
  const badge = () =>
    tab.frame.evaluate(() => {
      const { data } = document
        .querySelector("canvas")
        .getContext("2d")
        .getImageData(20, 568, 1, 1);
      return data.slice(0, 3).join();
    });
  return eventually(`a verdict in ${colour}`, async () => (await badge()) === colour);
}

async function drag(tab, from, to) {
  await tab.page.mouse.move(...from);
  await tab.page.mouse.down();
  await tab.page.mouse.move(...to);
  await tab.page.mouse.up();
  await tab.settle(3);
}

async function openEditor(tab) {
  await tab.visit(`${site}/all/`);
  await tab.screen("Mazewright");
  await tab.press("ArrowDown", "Enter");
}

async function win(tab) {
  await tab.screen("Dungeon");
  await tab.page.keyboard.down("ArrowRight");
  await tab.screen("You win!");
  await tab.page.keyboard.up("ArrowRight");
}

async function download(tab, ...keys) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.press(...keys)]);
  const path = `${scratch}/downloads/${file.suggestedFilename()}`;
  await file.saveAs(path);
  return path;
}

test("a level is drawn, played, found again after a crash, shared and packed", async (t) => {
  let tab = await Tab.open(t, browser, OPTIONS);
  await openEditor(tab);
  await tab.screen("New level");
  await tab.press("Enter");
  await tab.screen("Level editor");
  await verdict(tab, GOOD);
  await drag(tab, cell(6.5, 0.6), cell(6.5, 9.4));
  await verdict(tab, BAD);
  await tab.page.mouse.click(...FLOOR_BRUSH);
  await drag(tab, cell(6, 5), cell(7, 5));
  await verdict(tab, GOOD);
  await tab.page.mouse.click(...PLAY);
  await win(tab);
  await tab.press("Tab");
  await tab.screen("Level editor");

  const drafts = async () =>
    JSON.stringify(
      Object.entries(await tab.stored("mazewright")).filter(([path]) => /drafts/.test(path)),
    );
  const played = await drafts();
  await tab.press("z");
  await verdict(tab, BAD);
  await eventually("the autosave", async () => (await drafts()) !== played);
  const context = tab.page.context();
  const session = await context.newCDPSession(tab.page);
  await Promise.all([
    tab.page.waitForEvent("crash"),
    void session.send("Page.crash").catch(() => {}),
  ]);

  tab = new Tab(await context.newPage());
  await openEditor(tab);
  await tab.screen("Level editor");
  await verdict(tab, BAD);
  await tab.page.mouse.click(...FLOOR_BRUSH);
  await drag(tab, cell(6, 5), cell(7, 5));
  await verdict(tab, GOOD);

  await tab.page.keyboard.press("Control+s");
  await tab.screen("Save as a file");
  assert.match(fs.readFileSync(await download(tab, "Enter"), "utf8"), /^\+-/);

  await tab.press("Escape");
  await tab.screen("Menu");
  await tab.press("ArrowUp", "ArrowUp", "ArrowRight", "Enter");
  await tab.screen("Share this level");
  await tab.press("Enter");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());

  await tab.press("p");
  await tab.screen("Pack");
  await tab.page.keyboard.press("Control+s");
  await tab.screen("Name of the pack");
  await tab.page.keyboard.type("Halves");
  await tab.press("Enter");
  await tab.screen("Saved");
  const zip = await download(tab, "ArrowLeft", "Enter");
  mazewright("check", "halves", "--mod", zip);
  await tab.page.close();

  const friend = await Tab.open(t, browser, OPTIONS);
  await friend.visit(link);
  await win(friend);
  await friend.page.close();

  publish(zip, "halves");
  const player = await Tab.open(t, browser, OPTIONS);
  await player.visit(`${site}/halves/`);
  await player.press("Enter");
  await player.settle();
  await player.press("Enter");
  await player.settle();
  await player.page.keyboard.down("ArrowRight");
  await player.screen("You win!");
});

test("a Tiled map that is dropped with its picture has its walls chosen", async (t) => {
  const sizes = { tilewidth: 16, tileheight: 16 };
  const map = {
    ...sizes,
    width: 3,
    height: 1,
    orientation: "orthogonal",
    tilesets: [{ ...sizes, firstgid: 1, image: "art/t.png", columns: 2, tilecount: 2 }],
    layers: [{ type: "tilelayer", name: "Ground", width: 3, height: 1, data: [1, 2, 1] }],
  };
  const picture = fs.readFileSync(`${root}/mods/crates/crate.png`);
  const folder = writeFiles({ "map/t.png": picture, "map/town.tmj": JSON.stringify(map) });
  const tab = await Tab.open(t, browser, OPTIONS);
  await openEditor(tab);
  await tab.screen("New level");
  await tab.drop(`${folder}/t.png`, `${folder}/town.tmj`);
  await tab.screen("Left out of the level");
  await tab.press("ArrowRight", "Enter");
  await tab.screen("Walls");
  await tab.press("Enter", "ArrowDown", "Enter");
  await tab.screen("Level editor");
  await tab.page.keyboard.press("Control+s");
  await tab.screen("Save as a file");
  assert.equal(fs.readFileSync(await download(tab, "Enter"), "utf8"), "#.#\n");
});
