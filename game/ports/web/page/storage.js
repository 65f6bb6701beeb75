// Keeps the player's folder in IndexedDB. Only what has changed is written, and other tabs of the
// game are told of it, so that none undoes another's work.
import { walk, write } from "./files.js";
import { readJournal, writeJournal } from "./journal.js";

const FOLDER = "/player"; // as in engine/platform/web/system.c
const STORE = "files";

/** @typedef {Map<string, Bytes | null>} Changes by path; null for a file that has gone */
/** @typedef {{ database: IDBDatabase, files: Changes }} Stored */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {string} id the game's
 * @returns {Promise<Stored | undefined>} nothing if the browser refuses storage
 */
export async function openStorage(id) {
  try {
    const opening = indexedDB.open(`mazewright:${id}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await answer(opening);
    const store = database.transaction(STORE).objectStore(STORE);
    const [paths, contents] = await Promise.all([
      answer(store.getAllKeys()),
      answer(store.getAll()),
    ]);
    return { database, files: new Map(paths.map((path, i) => [String(path), contents[i]])) };
  } catch {
    return undefined;
  }
}

/**
 * @param {IDBDatabase} database
 * @param {Changes} changes
 * @returns {Promise<unknown>}
 */
function commit(database, changes) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, "readwrite");
    transaction.oncomplete = resolve;
    transaction.onabort = reject;
    for (const [path, bytes] of changes) {
      if (bytes) transaction.objectStore(STORE).put(bytes, path);
      else transaction.objectStore(STORE).delete(path);
    }
    // Left to commit by itself, it would be lost if the page is closing.
    transaction.commit();
  });
}

/**
 * Fills the player's folder, and from then on stores each change to it.
 * @param {Files} fs
 * @param {Stored | undefined} stored
 * @param {() => void} refused called whenever something could not be stored
 */
export function keepFolder(fs, stored, refused) {
  fs.mkdirTree(FOLDER);
  if (!stored) return refused();
  const { database } = stored;
  const otherTabs = new BroadcastChannel(database.name);

  // The engine replaces a file only by renaming a new one over it, which changes this number.
  /** @type {Map<string, number>} */
  let known = new Map();
  /** @type {Changes} those that the database has not confirmed */
  const pending = readJournal(database.name);
  const survey = () => new Map(walk(fs, FOLDER).map((path) => [path, fs.stat(path).ino]));

  /** @param {Changes} changes */
  function apply(changes) {
    for (const [path, bytes] of changes) {
      if (bytes) write(fs, path, bytes);
      else if (known.has(path)) fs.unlink(path);
    }
    known = survey();
  }

  function store() {
    const present = survey();
    /** @type {Changes} */
    const changes = new Map();
    for (const path of new Set([...known.keys(), ...present.keys()])) {
      if (known.get(path) === present.get(path)) continue;
      changes.set(path, present.has(path) ? fs.readFile(path) : null);
    }
    known = present;
    if (changes.size === 0) return;
    otherTabs.postMessage(changes);
    for (const [path, bytes] of changes) pending.set(path, bytes);
    commitPending();
    if (document.hidden) writeJournal(database.name, pending);
  }

  function commitPending() {
    const sent = new Map(pending);
    commit(database, sent).then(() => {
      for (const [path, bytes] of sent) if (pending.get(path) === bytes) pending.delete(path);
      writeJournal(database.name, document.hidden ? pending : new Map());
    }, refused);
  }

  apply(stored.files);
  apply(pending);
  if (pending.size > 0) commitPending();
  otherTabs.onmessage = (message) => apply(message.data);
  addEventListener("pagehide", () => pending.size > 0 && writeJournal(database.name, pending));

  let due = false;
  for (const name of /** @type {const} */ (["rename", "unlink"])) {
    /** @type {(from: string, to: string) => void} */
    const original = fs[name];
    /** @type {(from: string, to?: string) => void} */
    const watched = (from, to = "") => {
      original(from, to);
      if (due) return;
      due = true;
      queueMicrotask(() => {
        due = false;
        store();
      });
    };
    fs[name] = watched;
  }
}
