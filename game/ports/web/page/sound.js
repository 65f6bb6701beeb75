// A browser keeps a page silent until the player has done something on it.

const MIXER_RATE = 44100; // MW_CLIP_RATE: the browser resamples more cheaply than SDL

/** @type {AudioContext | undefined} */
let context;

/** Sound runs from the first click, unless the page is hidden. */
function open() {
  const opened = new AudioContext({ sampleRate: MIXER_RATE });
  const follow = () => (document.hidden ? opened.suspend() : opened.resume());
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"]) {
    addEventListener(type, follow, true);
  }
  document.addEventListener("visibilitychange", follow);
  return opened;
}

/** Where SDL looks for its context. Opening one is slow, and SDL asks only after the title. */
export const sound = {
  get audioContext() {
    context ??= open();
    return context;
  },
};
