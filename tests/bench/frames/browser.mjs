// The web export's figures, in headless Chromium with no GPU, each as a line of numbers.
//   browser.mjs title             ms from the request to the title, then the MB loaded by then
//   browser.mjs MODE FRAMES       CPU ms a frame at 1280x720: the page's thread, then all Chromium
import fs from "node:fs";
import { launch, publish, root, scratch, serve, Tab } from "../../ports/web/support.mjs";

const VISITS = 5;
const viewport = { width: 1280, height: 720 };

const [task, frames] = process.argv.slice(2);
publish(root, "game");
const address = `${await serve()}/game/`;
const browser = await launch();
const newPlayer = () => Tab.open({ after() {} }, browser, { viewport });

const everything = await browser.newBrowserCDPSession();
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** The CPU seconds of all Chromium's processes. */
async function cpuOfAll() {
  const { processInfo } = await everything.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, process) => sum + process.cpuTime, 0);
}

/** A new window keeps Chromium busy for a second, which a player's open one would not be. */
async function calm() {
  for (let before = 0, now = await cpuOfAll(); now - before > 0.02; now = await cpuOfAll()) {
    before = now;
    await pause(200);
  }
}

async function title() {
  const visits = [];
  while (visits.length < VISITS) {
    const tab = await newPlayer();
    await calm();
    await tab.page.goto(address, { waitUntil: "commit" });
    await pause(1000); // watching the page would slow it
    await tab.state("ready");
    visits.push(await tab.costOfTitle());
    await tab.page.context().close();
  }
  visits.sort((a, b) => a.milliseconds - b.milliseconds);
  const median = visits[(VISITS - 1) / 2];
  return [median.milliseconds, median.bytes / 1e6];
}

// The bot plays the seeds that it does natively, each to its end.
async function mode() {
  const file = `${scratch}/site/game/index.html`;
  const html = fs.readFileSync(file, "utf8");
  const totals = { frames: 0, page: 0, all: 0 };
  for (let seed = 1; totals.frames < Number(frames); seed++) {
    fs.writeFileSync(file, html.replace('["play",', `["play","${task}","--bot","--seed=${seed}",`));
    const tab = await newPlayer();
    const page = await tab.page.context().newCDPSession(tab.page);
    await page.send("Performance.enable", { timeDomain: "threadTicks" });
    const read = async () => {
      const { metrics } = await page.send("Performance.getMetrics");
      return {
        page: metrics.find((metric) => metric.name === "TaskDuration").value,
        all: await cpuOfAll(),
      };
    };
    await tab.visit(address);
    await tab.press("Shift"); // starts the sound
    const before = await read();
    totals.frames += await tab.page.evaluate(async (most) => {
      const playing = document.title;
      let count = 0;
      for (; count < most && document.title === playing; count++) {
        await new Promise(requestAnimationFrame);
      }
      return count;
    }, Number(frames) - totals.frames);
    const after = await read();
    for (const name of ["page", "all"]) totals[name] += after[name] - before[name];
    await tab.page.context().close();
  }
  return [totals.page, totals.all].map((seconds) => (1000 * seconds) / totals.frames);
}

console.log((await (task === "title" ? title() : mode())).join(" "));
await browser.close();
