// Helpers for the engine's files, which are in memory.
import { decode } from "./download.js";

/**
 * Writes a file, and makes its folders.
 * @param {Files} fs
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function write(fs, path, bytes) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fs.writeFile(path, bytes);
}

/**
 * @param {Files} fs
 * @param {string} folder
 * @returns {string[]} the path of every file under it
 */
export function walk(fs, folder) {
  return fs
    .readdir(folder)
    .filter((name) => name !== "." && name !== "..")
    .map((name) => `${folder}/${name}`)
    .flatMap((path) => (fs.isDir(fs.stat(path).mode) ? walk(fs, path) : [path]));
}

/**
 * Moves a file to the player's downloads.
 * @param {Files} fs
 * @param {string} path
 */
export function handOver(fs, path) {
  const href = URL.createObjectURL(new Blob([fs.readFile(path)]));
  fs.unlink(path);
  const download = path.slice(path.lastIndexOf("/") + 1);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * What stands for a file that has yet to arrive: a moment's silence as a WAV file, or a clear pixel
 * as a PNG. The engine goes by a file's contents, whatever its name ends in.
 * @param {Bundle["stage"]} stage
 */
export function standIn(stage) {
  const silence = `UklGRpgXAABXQVZFZm10IBAAAAABAAIARKwAABCxAgAEABAAZGF0YXQXAAAAAAAA${"A".repeat(8000)}`;
  const pixel =
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=";
  return decode(stage === "play" ? pixel : silence);
}
