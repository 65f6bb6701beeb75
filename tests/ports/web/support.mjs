// Exports games, serves them from localhost, and plays them in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = path.resolve(fileURLToPath(import.meta.url), "../../../..");
export const build = process.env.MW_BUILD ?? `${root}/build`;
export const runtimes = process.env.MW_RUNTIMES ?? `${build}/runtimes`;
const { chromium } = createRequire(`${root}/.cache/web/`)("playwright-core");

// No test waits for a length of time; this only ends one that would wait for ever.
const PATIENCE = 120_000;

export const PHONE = {
  viewport: { width: 390, height: 780 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export const scratch = fs.mkdtempSync(`${os.tmpdir()}/mazewright-web-`);
process.on("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

export function mazewright(...words) {
  const options = { cwd: root, encoding: "utf8", stdio: "pipe" };
  return execFileSync(`${build}/mazewright`, [...words, "--user", `${scratch}/user`], options);
}

/** Writes files under the scratch folder, and gives the path of the first part of their names. */
export function writeFiles(files) {
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(`${scratch}/${name}`), { recursive: true });
    fs.writeFileSync(`${scratch}/${name}`, contents);
  }
  return `${scratch}/${Object.keys(files)[0].split("/")[0]}`;
}

/** Exports a game or a mod, and unpacks it where `serve` shows it as /FOLDER/. Gives the zip. */
export function publish(source, folder) {
  const zip = `${scratch}/${folder.replaceAll("/", "-")}.zip`;
  mazewright("pack", source, "--target", "web", "--runtimes", runtimes, "-o", zip);
  fs.mkdirSync(`${scratch}/site/${folder}`, { recursive: true });
  execFileSync("unzip", ["-qo", zip, "-d", `${scratch}/site/${folder}`]);
  return zip;
}

/** The barest of static servers: it compresses nothing, and knows the type of HTML alone. */
export async function serve() {
  const server = http.createServer((request, response) => {
    const name = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    fs.readFile(`${scratch}/site${name.replace(/\/$/, "/index.html")}`, (error, bytes) => {
      if (/(\/|\.html)$/.test(name)) response.setHeader("Content-Type", "text/html");
      response.writeHead(error ? 404 : 200).end(bytes);
    });
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://localhost:${server.address().port}`;
}

export function launch(...flags) {
  const executablePath =
    process.env.MW_CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-quic", ...flags], timeout: PATIENCE });
}

/** Asks until the answer is something. */
export async function eventually(what, ask) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; ) {
    const answer = await ask();
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  assert.fail(`gave up waiting for ${typeof what === "function" ? await what() : what}`);
}

/** A tab with a game in it, or in its frame. */
export class Tab {
  lines = []; // what the engine has printed
  errors = [];

  /** A tab of a new player, which closes with the test. */
  static async open(test, browser, options = {}) {
    const context = await browser.newContext({ viewport: { width: 640, height: 400 }, ...options });
    context.setDefaultTimeout(PATIENCE);
    const tab = new Tab(await context.newPage());
    test.after(() => context.close());
    return tab;
  }

  constructor(page) {
    this.page = page;
    page.on("console", (message) => this.lines.push(message.text()));
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  get frame() {
    return this.page.frames().at(-1);
  }

  async visit(address, state = "ready") {
    await this.page.goto("about:blank");
    await this.page.goto(address, { waitUntil: state === "ready" ? "load" : "commit" });
    await this.state(state);
  }

  async reload() {
    this.lines = [];
    await this.page.reload();
    await this.state("ready");
  }

  async state(wanted) {
    await this.frame.waitForSelector(`body[data-state="${wanted}"]`, { state: "attached" });
  }

  /** Waits for frames, by when any fade between screens is over and input has been read. */
  async settle(count = 30) {
    await this.frame.evaluate(async (frames) => {
      for (let i = 0; i < frames; i++) await new Promise(requestAnimationFrame);
    }, count);
    assert.deepEqual(this.errors, []);
  }

  /** Waits for the screen of that name, which the tab's title gives. */
  async screen(name) {
    const title = () => this.frame.title();
    await eventually(
      async () => `"${name}", with "${await title()}" showing\n${this.lines.join("\n")}`,
      async () => (await title()).split(" - ")[0] === name,
    );
    await this.settle();
  }

  /** Waits for the engine to print a line that matches, and forgets all up to that one. */
  async printed(pattern) {
    const find = () => this.lines.findIndex((line) => pattern.test(line)) + 1;
    const count = await eventually(() => `${pattern} in:\n${this.lines.join("\n")}`, find);
    return this.lines.splice(0, count).at(-1);
  }

  async press(...keys) {
    for (const key of keys) {
      // Sent together, or a busy machine would hold the key down until it repeats.
      await Promise.all([this.page.keyboard.down(key), this.page.keyboard.up(key)]);
      await this.settle(3);
    }
  }

  /** The middle of the button that has the focus, found by the corridor game's accent colour. */
  async focusedButton() {
    const middle = await this.frame.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const { data, width } = canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height);
      const lit = new Uint32Array(data.buffer).map((pixel) => pixel === 0xffff00ff);
      const rows = [];
      for (let at = 0; at < lit.length; at += width) {
        const row = lit.subarray(at, at + width);
        const count = row.reduce((sum, each) => sum + each);
        if (count > width / 8) rows.push([(row.indexOf(1) + row.lastIndexOf(1)) / 2, at / width]);
      }
      return rows[rows.length >> 1].map((pixels) => pixels / devicePixelRatio);
    });
    const box = await this.frame.locator("canvas").boundingBox();
    return [box.x + middle[0], box.y + middle[1]];
  }

  /** How long the title took to show, and how many bytes had been asked for by then. */
  costOfTitle() {
    return this.frame.evaluate(() => {
      const milliseconds = performance.getEntriesByName("title")[0].startTime;
      const loads = performance.getEntries().filter((entry) => entry.startTime < milliseconds);
      const bytes = loads.reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0);
      return { milliseconds, bytes };
    });
  }

  /** Drops real files and folders on the page, as a file manager would. */
  async drop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
    }
  }

  /** The text of each file that the browser has stored for a game. */
  stored(id) {
    return this.frame.evaluate(async (name) => {
      const answer = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const store = (await answer(indexedDB.open(name))).transaction("files").objectStore("files");
      const [paths, files] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
      return Object.fromEntries(paths.map((at, i) => [at, new TextDecoder().decode(files[i])]));
    }, `mazewright:${id}`);
  }
}
