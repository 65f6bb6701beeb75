// What the page shows besides the game: the loading bar, and why the game is not running.

/** @param {string} selector */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export const hasEnded = () => document.body.dataset.state === "ended";

/** @param {"title" | "ready"} state "title" until all has arrived that is needed to play */
export function uncover(state) {
  if (!hasEnded()) document.body.dataset.state = state;
}

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  for (const bar of document.querySelectorAll("progress")) bar.value = share;
}

/** @param {string} reason */
export function showEnd(reason) {
  if (hasEnded()) return;
  document.body.dataset.state = "ended";
  element("p").textContent = reason;
  element("button").onclick = () => location.reload();
  element("button").focus();
}
