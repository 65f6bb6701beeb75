// A browser keeps a page silent until the player has done something on it.

const MIXER_RATE = 44100; // MW_CLIP_RATE: the browser resamples more cheaply than SDL

/** @returns {AudioContext | undefined} for SDL: it runs from the first click, unless hidden */
export function openSound() {
  if (!globalThis.AudioContext) return undefined;
  const context = new AudioContext({ sampleRate: MIXER_RATE });
  const follow = () => (document.hidden ? context.suspend() : context.resume());
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected"]) {
    addEventListener(type, follow, true);
  }
  document.addEventListener("visibilitychange", follow);
  return context;
}
