// What SDL leaves undone with the keyboard, pads and the clipboard.
import { hasEnded } from "./cover.js";
import { canvas } from "./display.js";

/** @param {KeyboardEvent} event */
function isForTheBrowser(event) {
  const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
  const reloadPasteOrZoom = /^(Key[RLV]|Equal|Minus|Digit0)$/.test(event.code);
  return /^F(5|12)$/.test(event.code) || (shortcut && reloadPasteOrZoom) || hasEnded();
}

/** @param {(text: string) => void} paste */
export function prepareInput(paste) {
  // SDL takes every key that reaches it.
  /** @param {KeyboardEvent} event */
  const divert = (event) => isForTheBrowser(event) && event.stopImmediatePropagation();
  addEventListener("keydown", divert, true);
  addEventListener("keypress", divert, true);
  addEventListener("paste", (event) => paste(event.clipboardData?.getData("text") ?? ""));

  // It takes every click too, and a frame would then never get the keyboard.
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

export function preparePads() {
  try {
    navigator.getGamepads();
  } catch {
    // The frame is not allowed pads, and SDL would not survive being told so.
    navigator.getGamepads = () => [];
  }
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A frame, or a page without HTTPS, has only the old way.
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    document.execCommand("copy");
    removeEventListener("copy", fill);
  }
}
