// Helpers for the engine's files, which are in memory.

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
