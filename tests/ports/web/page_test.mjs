// Loading, the canvas, and sound.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { playAndContinue, publishCorridor, withKeys } from "./corridor.mjs";
import { eventually, launch, publish, root, scratch, serve, Tab } from "./support.mjs";

const MEGABYTE = 1_000_000;

const zip = publishCorridor();
const site = await serve();
const game = `${site}/games/corridor/`;
const browser = await launch();
after(() => browser.close());

function piecesOf(folder, stage) {
  const html = fs.readFileSync(`${scratch}/site/${folder}/index.html`, "utf8");
  const { bundles } = JSON.parse(html.match(/id="manifest">(.*)<\/script>/)[1]);
  return bundles.filter((bundle) => bundle.stage === stage).flatMap((bundle) => bundle.pieces);
}

/** Keeps a file from the page until the function that it gives is called. */
async function holdBack(tab, name) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await tab.page.route(`**/${name}`, (route) => released.then(() => route.continue()));
  return release;
}

/** The share of a screenshot of the page that has the corridor game's accent colour. */
async function accentShare(tab) {
  const png = (await tab.page.screenshot()).toString("base64");
  return tab.page.evaluate(async (address) => {
    const picture = await createImageBitmap(await (await fetch(address)).blob());
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    const pixels = new Uint32Array(
      context.getImageData(0, 0, picture.width, picture.height).data.buffer,
    );
    return pixels.filter((pixel) => pixel === 0xffff00ff).length / pixels.length;
  }, `data:image/png;base64,${png}`);
}

test("the same game gives the same bytes", () => {
  const first = fs.readFileSync(zip);
  assert.ok(first.equals(fs.readFileSync(publishCorridor())));
});

test("the whole export of a small mod is under 4 MB", () => {
  const { size } = fs.statSync(publish(`${root}/mods/candle.lua`, "candle"));
  assert.ok(size < 4 * MEGABYTE, `${size} bytes`);
});

test("Mazewright itself shows its title after less than 4 MB, with no music", async (t) => {
  publish(root, "all");
  assert.ok(fs.readdirSync(`${scratch}/site/all`, { recursive: true }).length < 1000);
  const tab = await Tab.open(t, browser);
  await tab.page.route(
    (url) => piecesOf("all", "later").some((name) => url.href.endsWith(name)),
    (route) => route.abort(),
  );
  await tab.visit(`${site}/all/index.html`);
  const { bytes } = await tab.costOfTitle();
  assert.ok(bytes > MEGABYTE && bytes < 4 * MEGABYTE, `${bytes} bytes`);
  await tab.press("Enter");
  await tab.screen("Choose a game");
});

test("a bar shows how much has loaded, and a key pressed at the title waits for the rest", async (t) => {
  const tab = await Tab.open(t, browser);
  const pieces = piecesOf("games/corridor", "title");
  const sendLastPiece = await holdBack(tab, pieces.at(-1));
  const sendSprites = await holdBack(tab, piecesOf("games/corridor", "play")[0]);
  await tab.visit(game, "loading");
  const bar = tab.page.locator("main progress");
  const expected = (pieces.length - 1) / pieces.length;
  await eventually("the bar", async () => (await bar.evaluate((it) => it.value)) === expected);
  assert.ok(await bar.isVisible());

  sendLastPiece();
  await tab.state("title");
  await tab.press("Enter");
  await tab.screen("Way Out");
  assert.ok((await accentShare(tab)) > 0.01);
  sendSprites();
  await tab.screen("Corridor");
  assert.equal(await tab.page.locator("progress:visible").count(), 0);
});

test("a file that does not load is named, and the player can try again", async (t) => {
  const tab = await Tab.open(t, browser);
  const [piece] = piecesOf("games/corridor", "title");
  await tab.page.route(`**/${piece}`, (route) => route.fulfill({ status: 404 }));
  await tab.visit(game, "ended");
  assert.ok((await tab.page.innerText("[role=status]")).includes(`${piece} could not be loaded`));
  await tab.page.unrouteAll();
  await tab.page.click("button");
  await tab.state("ready");
});

for (const density of [1, 1.5, 3]) {
  test(`the canvas fills the window pixel for pixel at density ${density}`, async (t) => {
    const viewport = { width: 300, height: 150 };
    const tab = await Tab.open(t, browser, { viewport, deviceScaleFactor: density });
    await tab.visit(game);
    for (const size of [viewport, { width: 360, height: 500 }]) {
      await tab.page.setViewportSize(size);
      await tab.settle();
      const canvas = tab.page.locator("canvas");
      assert.deepEqual(await canvas.boundingBox(), { x: 0, y: 0, ...size });
      const drawn = await canvas.evaluate((it) => {
        const corner = it.getContext("2d").getImageData(it.width - 1, it.height - 1, 1, 1).data;
        return [it.width, it.height, corner[0] + corner[1] + corner[2] > 0];
      });
      assert.deepEqual(drawn, [size.width * density, size.height * density, true]);
    }
    await tab.page.mouse.click(...(await tab.focusedButton()));
    await tab.screen("Corridor");
  });
}

test("the title shows before any click where there is no WebGL", async (t) => {
  const without = await launch("--disable-3d-apis");
  const tab = await Tab.open(t, without);
  t.after(() => without.close());
  await tab.visit(game);
  assert.equal(
    await tab.page.evaluate(() => document.createElement("canvas").getContext("webgl")),
    null,
  );
  await tab.settle();
  assert.ok((await accentShare(tab)) > 0.01);
});

test("with a graphics card it draws through WebGL", async (t) => {
  const tab = await Tab.open(t, browser, { viewport: { width: 320, height: 240 } });
  // Passes Chromium's emulation off as a card.
  await tab.page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      const gl = getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
      if (!this.isConnected) gl.getParameter = () => "A card";
      return gl;
    };
  });
  await tab.visit(game);
  await tab.settle();
  assert.ok(await tab.page.locator("canvas").evaluate((it) => it.getContext("2d") === null));
  assert.ok((await accentShare(tab)) > 0.01);
  await playAndContinue(tab, withKeys(tab));

  await tab.page.locator("canvas").evaluate((it) => {
    it.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
  });
  await tab.state("ended");
});

test("F11 fills the screen, and again after the browser has left it", async (t) => {
  const tab = await Tab.open(t, browser);
  await tab.visit(game);
  const is = (full) =>
    tab.page.waitForFunction((wanted) => !!document.fullscreenElement === wanted, full);
  await tab.press("F11");
  await is(true);
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.press("F11");
  await is(true);
  await tab.press("F11");
  await is(false);
});

test("the first click starts the sound, and music that arrives later joins in", async (t) => {
  const tab = await Tab.open(t, browser);
  // It reports through the console, as Chromium takes any question from a test for a click.
  await tab.page.addInitScript(() => {
    const { createScriptProcessor } = AudioContext.prototype;
    AudioContext.prototype.createScriptProcessor = function (...settings) {
      const node = createScriptProcessor.apply(this, settings);
      console.log(`opened ${this.state}`);
      queueMicrotask(() =>
        node.addEventListener("audioprocess", ({ outputBuffer }) => {
          const loud = outputBuffer.getChannelData(0).some((level) => Math.abs(level) > 0.005);
          console.log(loud ? "loud" : "silent");
        }),
      );
      return node;
    };
  });
  const sendSounds = await holdBack(tab, piecesOf("games/corridor", "later")[0]);
  await tab.page.goto(game, { waitUntil: "commit" });
  assert.equal(await tab.printed(/^opened/), "opened suspended");
  await tab.page.mouse.click(5, 5);
  assert.equal(await tab.printed(/^(silent|loud)$/), "silent");
  sendSounds();
  await tab.printed(/^loud$/);
});

test("the menu has no Quit", async (t) => {
  publishCorridor("quitter", {
    "game.lua": 'return { title = "Quitter", menu = { "quit", "play" } }',
  });
  const tab = await Tab.open(t, browser);
  await tab.visit(`${site}/games/quitter/`);
  await tab.press("Enter");
  await tab.screen("Corridor");
});

test("a failure of the engine's scripts is shown, and leaves a way to start again", async (t) => {
  const tab = await Tab.open(t, browser);
  await tab.page.route("**/mazewright.js?*", async (route) => {
    const spoil = `{
      const create = createEngine;
      createEngine = (settings) => create(settings).then((engine) => {
        const { callMain } = engine;
        engine.callMain = (words) => {
          const app = "/game/scripts/screens/app.lua";
          const source = engine.FS.readFile(app, { encoding: "utf8" });
          engine.FS.writeFile(app, source.replace("function app.tick()", '$& error("spoilt")'));
          callMain(words);
        };
        return engine;
      });
    }`;
    await route.fulfill({ body: (await (await route.fetch()).text()) + spoil });
  });
  await tab.visit(game);
  await tab.printed(/spoilt/);
  await tab.settle();
  await tab.state("ready");
  await tab.press("Escape");
  await tab.state("ended");
  assert.match(await tab.page.innerText("[role=status]"), /app\.lua:\d+: spoilt/);
  assert.ok(await tab.page.isVisible("button"));
});
