// The game's own files. There are hundreds, and the engine only reads them, so they go into its
// filesystem as nodes: no path is followed twice, and no bytes are copied.
import { decode } from "./download.js";

const [FOLDER, FILE] = [0o040777, 0o100666];

/** @type {Map<string, FileNode>} by path */
const nodes = new Map();

/** @type {(fs: Files, path: string, mode: number) => FileNode} makes it, if need be */
function nodeAt(fs, path, mode) {
  let node = path ? nodes.get(path) : fs.root;
  if (node) return node;
  const cut = path.lastIndexOf("/");
  const folder = nodeAt(fs, path.slice(0, cut), FOLDER);
  node = folder.node_ops.mknod(folder, path.slice(cut + 1), mode, 0);
  nodes.set(path, node);
  return node;
}

/**
 * @param {Files} fs
 * @param {Map<string, Bytes>} files
 */
export function install(fs, files) {
  for (const [name, contents] of files) {
    Object.assign(nodeAt(fs, `/game/${name}`, FILE), { contents, usedBytes: contents.length });
  }
}

/**
 * @param {string} path
 * @returns {number} an MwFileKind
 */
export function kindOf(path) {
  return [undefined, FILE, FOLDER].indexOf(nodes.get(path)?.mode);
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
