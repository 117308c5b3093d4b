// All that the program asks of the page. The other side is src/platform/web/page.rs.

import { canvas, showCurtain } from "./dom.js";

export { canvas, listen } from "./dom.js";
export { download, pickFile } from "./files.js";
export { openingLink, showPlace } from "./history.js";
export { mirror } from "./mirror.js";
export { playSound } from "./sound.js";
export { readStored, storedNames, writeStored } from "./storage.js";
export { misheard } from "./typing.js";

/**
 * The program could not start drawing.
 * @param {string} detail
 * @returns {void}
 */
export function failed(detail) {
  console.error(detail);
  showCurtain("no-webgl");
}

/**
 * Where the browser refuses, as an iPhone's does, the projector fills the page instead.
 * @param {boolean} on
 * @returns {void}
 */
export function setFullscreen(on) {
  if (!document.fullscreenEnabled || on === Boolean(document.fullscreenElement)) return;
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(console.warn);
}

// A tablet takes the graphics from a tab in the background. Work is saved and the address holds the place.
canvas().addEventListener("webglcontextlost", (event) => {
  event.preventDefault();
  showCurtain("crashed");
});
canvas().addEventListener("webglcontextrestored", () => location.reload());
