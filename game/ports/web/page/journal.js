// A closing page may not live to see IndexedDB finish. Its last changes go into localStorage too,
// which is small but writes at once, and the next visit takes them from there.
import { decode } from "./download.js";

/** @typedef {import("./storage.js").Changes} Changes */

/**
 * @param {string} key
 * @param {Changes} changes none, to clear it
 */
export function writeJournal(key, changes) {
  /** @param {Bytes} bytes */
  const encode = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  try {
    localStorage.removeItem(key);
    const entries = [...changes].map(([path, bytes]) => [path, bytes && encode(bytes)]);
    if (changes.size > 0) localStorage.setItem(key, JSON.stringify(entries));
  } catch {
    // It is full or refused, and IndexedDB must do.
  }
}

/**
 * @param {string} key
 * @returns {Changes}
 */
export function readJournal(key) {
  try {
    /** @type {[string, string | null][]} */
    const entries = JSON.parse(localStorage.getItem(key) ?? "[]");
    return new Map(entries.map(([path, text]) => [path, text === null ? null : decode(text)]));
  } catch {
    return new Map();
  }
}
