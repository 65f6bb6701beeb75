// Loads the game, starts the engine, and asks it for frames.
import { hasEnded, showEnd, showProgress, uncover } from "./cover.js";
import { canvas, followDisplay, hasGpu, isFullscreen, setFullscreen, show } from "./display.js";
import { download, runScript } from "./download.js";
import { acceptFiles } from "./drops.js";
import { handOver } from "./files.js";
import { install, kindOf, standIn } from "./game_files.js";
import { copy, prepareInput, preparePads } from "./input.js";
import { sound } from "./sound.js";
import { keepFolder, openStorage } from "./storage.js";

const ENGINE = "mazewright.wasm";

/** @type {Manifest} */
const manifest = JSON.parse(document.getElementById("manifest")?.textContent ?? "");

/** @param {Bundle["stage"]} stage */
const bundlesOf = (stage) => manifest.bundles.filter((bundle) => bundle.stage === stage);

/** @type {string[]} what scripts/screens/browser.lua has yet to hear */
const news = [];
/** @param {string} item */
const tell = (item) => void (news.includes(item) || news.push(item));

/** @type {string[]} the engine's last lines on standard error */
const complaints = [];
let loading = true;
let choose = () => {};
/** @type {Files} */
let disk;

/** @type {Record<string, (detail: string) => string | undefined>} by the first word */
const answers = {
  address: () => location.href,
  loading: () => (loading ? "yes" : undefined),
  news: () => news.shift(),
  choose: () => void choose(),
  download: (path) => void handOver(disk, path),
};

/** @type {Page} */
const page = {
  ask(request) {
    const [word, ...rest] = request.split(" ");
    return answers[word]?.(rest.join(" "));
  },
  setFullscreen: (wanted) => setFullscreen(wanted).catch(() => tell("windowed")),
  copy,
  hasGpu,
  isFullscreen,
  kindOf,
  show,
};

let warned = false;
function warnOfStorage() {
  if (!warned) tell("unsaved");
  warned = true;
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  showEnd(error instanceof Error ? error.message : String(error));
}

/** @param {number} status */
function end(status) {
  showEnd(status === 0 ? "Thank you for playing." : complaints.join("\n"));
}

/** @param {Bytes | undefined} wasmBinary */
async function compile(wasmBinary) {
  if (!globalThis.createEngine) throw new Error("mazewright.js could not be loaded.");
  return createEngine({
    wasmBinary,
    canvas,
    page,
    SDL2: sound,
    /** @param {string} line */
    printErr(line) {
      console.log(line);
      if (complaints.push(line) > 8) complaints.shift();
    },
    /** @type {(status: number, reason: unknown) => void} */
    quit(status, reason) {
      if (status !== 0) end(status);
      throw reason;
    },
  });
}

/** @param {Engine} engine */
function runFrame(engine) {
  if (hasEnded()) return;
  try {
    const status = engine._mw_page_frame();
    if (status >= 0) end(status);
  } catch (error) {
    fail(error);
  }
}

/** @param {Engine} engine */
function listen(engine) {
  /** @type {(call: (pointer: number) => void) => (text: string) => void} */
  const withText = (call) => (text) => {
    const pointer = engine.allocateUTF8(text);
    call(pointer);
    engine._free(pointer);
  };
  prepareInput(withText(engine._mw_page_paste));
  disk = engine.FS;
  choose = acceptFiles(engine.FS, withText(engine._mw_page_drop), (name) => tell(`unread ${name}`));

  addEventListener("hashchange", () => tell("link"));
  document.addEventListener("fullscreenchange", () => tell("fullscreen"));

  // No more frames may come, and the tab may be closed without another word.
  const pauseAndSave = () => {
    engine._mw_page_set_hidden(true);
    tell("hidden");
    runFrame(engine);
  };
  const follow = () => (document.hidden ? pauseAndSave() : engine._mw_page_set_hidden(false));
  document.addEventListener("visibilitychange", follow);
  addEventListener("pageshow", follow);
  addEventListener("pagehide", pauseAndSave);
  canvas.addEventListener("webglcontextlost", () => {
    pauseAndSave();
    showEnd("The browser took the graphics card away. Start again, and choose Continue.");
  });
}

/** Pictures come once the title shows, and then sounds and music, which may fail to. */
async function loadTheRest() {
  install(disk, await download(bundlesOf("play"), showProgress));
  loading = false;
  for (const item of ["pictures", "fullscreen", "link"]) tell(item);
  uncover("ready");
  for (const bundle of bundlesOf("later")) {
    await download([bundle]).then((files) => install(disk, files), console.error);
    tell("sounds");
  }
}

async function start() {
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) {
    throw new Error("This browser is too old for the game, or has WebAssembly turned off.");
  }
  const storage = openStorage(manifest.id);
  const glue = runScript(manifest.glue);
  const arriving = download(bundlesOf("title"), showProgress);
  // The browser is slow to answer these, so it is asked while there is nothing else to do.
  hasGpu();
  preparePads();
  const [files] = await Promise.all([arriving, glue]);
  const engine = await compile(files.get(ENGINE));
  files.delete(ENGINE);
  for (const { stage, files: awaited } of [...bundlesOf("play"), ...bundlesOf("later")]) {
    const bytes = standIn(stage);
    for (const [name] of awaited) files.set(name, bytes);
  }
  install(engine.FS, files);
  const stored = await storage;

  // In this order, so that the game saves before the folder's last changes are secured.
  listen(engine);
  keepFolder(engine.FS, stored, warnOfStorage);
  engine.callMain(manifest.arguments);
  followDisplay();
  const repeat = () => {
    runFrame(engine);
    if (!hasEnded()) requestAnimationFrame(repeat);
  };
  repeat();
  uncover("title");
  performance.mark("title");
  await loadTheRest();
}

start().catch(fail);
