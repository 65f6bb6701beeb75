// Copies what the player drops on the page, or chooses, to where the engine can read it.
import { write } from "./files.js";

const MOST_BYTES = 256 << 20; // the largest file that the engine reads
const MOST_FILES = 20000; // as in an archive

/** @typedef {[path: string, file: File]} Found */

/**
 * @param {FileSystemEntry} entry
 * @param {Found[]} found gains the files at or under it
 */
async function gather(entry, found) {
  if (found.length > MOST_FILES) return;
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    found.push([entry.fullPath.slice(1), await new Promise(file.file.bind(file))]);
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise(reader.readEntries.bind(reader));
    if (batch.length === 0) return;
    for (const child of batch) await gather(child, found);
  }
}

/**
 * @param {Files} fs
 * @param {(path: string) => void} deliver given each file or folder, once it has been copied
 * @param {(name: string) => void} refuse told of one that is too large, or cannot be read
 * @returns {() => void} has the player choose files
 */
export function acceptFiles(fs, deliver, refuse) {
  let drops = 0;

  /** @param {(File | FileSystemEntry)[]} items they go side by side, as a map needs its tiles */
  async function take(items) {
    const folder = `/dropped/${++drops}`;
    const copied = [];
    for (const item of items) {
      try {
        /** @type {Found[]} */
        const found = item instanceof File ? [[item.name, item]] : [];
        if (!(item instanceof File)) await gather(item, found);
        const size = found.reduce((sum, [, file]) => sum + file.size, 0);
        if (size > MOST_BYTES || found.length > MOST_FILES) throw new RangeError();
        for (const [path, file] of found) {
          write(fs, `${folder}/${path}`, new Uint8Array(await file.arrayBuffer()));
        }
        copied.push(`${folder}/${item.name}`);
      } catch {
        refuse(item.name);
      }
    }
    copied.forEach(deliver);
  }

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])].map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? entry : item.getAsFile();
    });
    take(items.filter((item) => item !== null));
  });

  const chooser = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  chooser.onchange = () => {
    take([...(chooser.files ?? [])]);
    chooser.value = "";
  };
  return () => chooser.click();
}
