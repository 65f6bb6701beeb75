// What engine/platform/web/bridge.h declares, as a library for Emscripten's linker. Under
// Node.js there is no page.
// biome-ignore-all lint/complexity/useArrowFunction: the linker reads only this sort of function
mergeInto(LibraryManager.library, {
  /** @param {number} request */
  mw_js_ask: function (request) {
    const answer = Module.page ? Module.page.ask(UTF8ToString(request)) : undefined;
    return answer === undefined ? 0 : allocateUTF8(answer);
  },
  /** @param {number} text */
  mw_js_copy: function (text) {
    Module.page.copy(UTF8ToString(text));
  },
  mw_js_has_gpu: function () {
    return Module.page.hasGpu();
  },
  mw_js_is_fullscreen: function () {
    return Module.page ? Module.page.isFullscreen() : false;
  },
  /** @param {number} path */
  mw_js_kind: function (path) {
    return Module.page.kindOf(UTF8ToString(path));
  },
  mw_js_now: function () {
    return performance.now();
  },
  /** @param {number} fullscreen */
  mw_js_set_fullscreen: function (fullscreen) {
    Module.page.setFullscreen(fullscreen !== 0);
  },
  /** @type {(rgba: number, width: number, height: number) => void} */
  mw_js_show: function (rgba, width, height) {
    const pixels = new Uint8ClampedArray(HEAPU8.buffer, rgba, 4 * width * height);
    Module.page.show(new ImageData(pixels, width, height));
  },
  // SDL's sound uses these without telling the linker.
  mw_js_ask__deps: ["$autoResumeAudioContext", "$dynCall"],
});
