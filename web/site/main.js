// Loads the program, or says why it cannot run.

import { canvas, element, showCurtain } from "./dom.js";
import start from "./ficheall.js";

/** Filled in by scripts/build-web; a compressed response does not tell its full size. */
const PROGRAM_BYTES = Number("{{bytes}}");

/** @returns {boolean} */
function hasWebGl() {
  const probe = document.createElement("canvas");
  const context = probe.getContext("webgl2") ?? probe.getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/**
 * Read as bytes, it needs no particular content type from the server.
 * @returns {Promise<ArrayBuffer>}
 */
async function downloadProgram() {
  const response = await fetch(new URL("ficheall_bg.wasm", import.meta.url));
  const reader = response.body?.getReader();
  const progress = element("progress", HTMLProgressElement);
  const bytes = new Uint8Array(PROGRAM_BYTES);
  let received = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    bytes.set(part.value, received);
    received += part.value.length;
    progress.value = received / PROGRAM_BYTES;
  }
  if (!response.ok || received !== PROGRAM_BYTES) throw new Error("The program did not arrive whole.");
  return bytes.buffer;
}

/**
 * Chromium's device emulation gives a canvas's size in device pixels without the emulated ratio,
 * and eframe would draw everything twice as large. Without that figure it works the size out itself.
 * @returns {void}
 */
function distrustEmulatedSizes() {
  const observer = new ResizeObserver(([entry]) => {
    observer.disconnect();
    const told = entry?.devicePixelContentBoxSize?.[0]?.inlineSize;
    if (entry && told && Math.abs(told - entry.contentRect.width * devicePixelRatio) > 2) {
      Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
    }
  });
  observer.observe(canvas());
}

/** @returns {Promise<void>} */
async function main() {
  if (!hasWebGl()) return showCurtain("no-webgl");
  distrustEmulatedSizes();
  const program = await downloadProgram().catch(console.error);
  if (!program) return showCurtain("not-loaded");
  try {
    await start({ module_or_path: program });
  } catch (error) {
    console.error(error);
    return showCurtain(error instanceof WebAssembly.CompileError ? "too-old" : "not-started");
  }
  // Browsers allow a service worker only over HTTPS and with storage; without one the site works online.
  await navigator.serviceWorker?.register("sw.js").catch(console.warn);
}

// Whatever else goes wrong is caught by check.js.
void main();
