// The export, played with each sort of input.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { playAndContinue, publishCorridor, walk, withKeys } from "./corridor.mjs";
import { launch, PHONE, scratch, serve, Tab, writeFiles } from "./support.mjs";

publishCorridor();
const site = await serve();
const game = `${site}/games/corridor/`;
const browser = await launch();
after(() => browser.close());

/** A page of another origin, with the game in a frame. */
async function embed(attributes) {
  const frame = `<iframe src="${game}" width="560" height="320" ${attributes}></iframe>`;
  writeFiles({ "site/index.html": `<body style="height: 200vh">${frame}</body>` });
  return serve();
}

const withMouseAndKeys = (tab) => ({
  ...withKeys(tab),
  choose: async () => tab.page.mouse.click(...(await tab.focusedButton())),
});

test("keys clear a level, and a reload continues from the very step", async (t) => {
  const tab = await Tab.open(t, browser);
  await tab.visit(game);
  await playAndContinue(tab, withKeys(tab));
});

test("a frame takes the keyboard once it is clicked, and does not scroll its page", async (t) => {
  const tab = await Tab.open(t, browser);
  await tab.visit(await embed(""));
  await playAndContinue(tab, withMouseAndKeys(tab));
  await tab.press("ArrowDown", "Space");
  assert.equal(await tab.page.evaluate(() => scrollY), 0);
});

test("it plays in a sandboxed frame, which is allowed neither storage nor pads", async (t) => {
  const tab = await Tab.open(t, browser);
  await tab.visit(await embed(`sandbox="allow-scripts" allow="gamepad 'none'"`));
  await assert.rejects(tab.stored("corridor"), /SecurityError/);
  const { choose, move } = withMouseAndKeys(tab);
  await tab.screen("Way Out");
  await choose();
  await tab.screen("Corridor");
  await walk(tab, move, 1, 1, 3);
  await tab.printed(/^level 2$/);
});

test("it plays from a file, with no server", async (t) => {
  const tab = await Tab.open(t, browser);
  await tab.visit(`file://${scratch}/site/games/corridor/index.html`);
  await playAndContinue(tab, withKeys(tab));
});

for (const [way, width, height] of [
  ["upright", 390, 780],
  ["on its side", 780, 390],
]) {
  test(`a phone held ${way} plays by touch`, async (t) => {
    const tab = await Tab.open(t, browser, { ...PHONE, viewport: { width, height } });
    const session = await tab.page.context().newCDPSession(tab.page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    // The stick's place is in the menus' units.
    const unit = 390 / 600;
    const [x, y] = [100 * unit, height - 100 * unit];
    const pushes = { Right: { x: x + 30, y }, Down: { x, y: y + 30 } };

    await tab.visit(game);
    await playAndContinue(tab, {
      choose: async () => tab.page.touchscreen.tap(...(await tab.focusedButton())),
      move: (way) => Promise.all([touch("touchStart", pushes[way]), touch("touchEnd")]),
    });
    await tab.page.touchscreen.tap(width - 34 * unit, 34 * unit);
    await tab.screen("Paused");
  });
}

test("a pad plays", async (t) => {
  const tab = await Tab.open(t, browser);
  await tab.page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1 };
    Object.assign(pad, { buttons, axes: [0, 0, 0, 0] });
    navigator.getGamepads = () => [pad];
    globalThis.push = async (button) => {
      for (const pressed of [true, false]) {
        buttons[button] = { pressed, value: Number(pressed) };
        pad.timestamp++;
        await new Promise(requestAnimationFrame);
      }
    };
  });
  const push = (button) => tab.page.evaluate((number) => globalThis.push(number), button);
  await tab.visit(game);
  await playAndContinue(tab, {
    choose: () => push(0),
    move: (way) => push({ Down: 13, Right: 15 }[way]),
  });
});

test("hiding the tab pauses and saves, though no further frame comes", async (t) => {
  const tab = await Tab.open(t, browser);
  await tab.visit(game);
  await tab.press("Enter");
  await tab.screen("Corridor");
  await walk(tab, withKeys(tab).move, 1, 1, 1);

  // Headless Chromium never hides a tab by itself.
  const setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    return document.title;
  };
  assert.equal(await tab.page.evaluate(setHidden, true), "Paused - Way Out");
  const other = new Tab(await tab.page.context().newPage());
  await other.visit(game);
  await other.press("Enter");
  await other.screen("Corridor");
  await walk(other, withKeys(other).move, 1, 2, 2);
  await other.page.close();

  await tab.page.evaluate(setHidden, false);
  await tab.press("Enter");
  await tab.screen("Corridor");
  await walk(tab, withKeys(tab).move, 1, 2, 2);
});
