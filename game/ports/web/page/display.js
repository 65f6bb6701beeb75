// The canvas: drawing on it without WebGL, and filling the screen.

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));

/** @type {boolean | undefined} */
let gpu;

/** Whether there is WebGL with a graphics card behind it. Emulated, it is slower than software. */
export function hasGpu() {
  gpu ??= probeGpu();
  return gpu;
}

function probeGpu() {
  const probe = document.createElement("canvas");
  const gl = probe.getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const names = gl.getExtension("WEBGL_debug_renderer_info");
  const name = gl.getParameter(names ? names.UNMASKED_RENDERER_WEBGL : gl.RENDERER);
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

/** @param {ImageData} frame */
export function show(frame) {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("The browser gave the game nothing to draw on.");
  context.putImageData(frame, 0, 0);
}

export const isFullscreen = () => Boolean(document.fullscreenElement);

/**
 * @param {boolean} wanted
 * @returns {Promise<void>} rejected if the browser or the frame does not allow it
 */
export async function setFullscreen(wanted) {
  if (wanted === isFullscreen()) return;
  await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
}

/** Has SDL measure the canvas: now, and on each move to a display of another density. */
export function followDisplay() {
  dispatchEvent(new UIEvent("resize"));
  const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  density.addEventListener("change", followDisplay, { once: true });
}
