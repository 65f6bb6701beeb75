// node mazewright.mjs ARGS runs a command in the browser's WebAssembly, on real files, as the
// executable would. It has no archive of its own, so give it --data.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

const runtimes = process.env.MW_RUNTIMES ?? `${process.env.MW_BUILD ?? "build"}/runtimes`;
const runtime = path.resolve(runtimes, "web");
const createEngine = createRequire(import.meta.url)(`${runtime}/mazewright.js`);

// Bytes, since what a command prints need be neither lines nor text.
const written = { stdout: [], stderr: [] };
const engine = await createEngine({
  wasmBinary: fs.readFileSync(`${runtime}/mazewright.wasm`),
  thisProgram: "mazewright",
  stdout: (byte) => written.stdout.push(byte),
  stderr: (byte) => written.stderr.push(byte),
  quit(status, reason) {
    process.exitCode = status;
    if (reason?.name !== "ExitStatus") console.error(reason);
  },
});

// Emscripten's own root cannot be replaced, so the real folders go into it one by one.
for (const name of fs.readdirSync("/").filter((each) => !["dev", "proc"].includes(each))) {
  if (!fs.statSync(`/${name}`, { throwIfNoEntry: false })?.isDirectory()) continue;
  engine.FS.mkdirTree(`/${name}`);
  engine.FS.mount(engine.FS.filesystems.NODEFS, { root: fs.realpathSync(`/${name}`) }, `/${name}`);
}
engine.FS.chdir(process.cwd());

engine.callMain(process.argv.slice(2));
for (const [stream, bytes] of Object.entries(written)) process[stream].write(Buffer.from(bytes));
