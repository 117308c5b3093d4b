// Files that are picked, dropped on the page and downloaded.

import { fileBytes, send } from "./dom.js";
import { takeLock } from "./lock.js";

/** @type {Record<string, string>} */
const TYPES = { pdf: "application/pdf", png: "image/png", svg: "image/svg+xml", csv: "text/csv", json: "application/json" };

/** @param {FileList | null | undefined} files @returns {Promise<void>} */
async function deliver(files) {
  for (const file of Array.from(files ?? [])) {
    try {
      const bytes = new Uint8Array(await file.slice(0, fileBytes).arrayBuffer());
      // A lesson is kept as it arrives, and a drop does not bring its tab the focus.
      await takeLock();
      send({ file: file.name }, bytes);
    } catch {
      send({ "unreadable-file": file.name });
    }
  }
}

// Safari forgets an input that nothing holds while its dialog is open.
const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
picker.addEventListener("change", () => deliver(picker.files));
document.body.append(picker);

/** @param {string} accept such as ".pgn,.epd" @param {boolean} takesMany @returns {void} */
export function pickFile(accept, takesMany) {
  // Phones and tablets grey out every file if they do not know the extension.
  picker.accept = navigator.maxTouchPoints > 0 ? "" : accept;
  picker.multiple = takesMany;
  picker.value = "";
  picker.click();
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes @returns {void} */
export function download(name, bytes) {
  const type = TYPES[name.split(".").pop() ?? ""] ?? "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser may first ask where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/** The licences are long and seldom read, so they are a file beside the program. @returns {Promise<void>} */
export async function fetchNotices() {
  try {
    const response = await fetch("NOTICES.txt");
    send(response.ok ? "notices" : "no-notices", new Uint8Array(await response.arrayBuffer()));
  } catch {
    send("no-notices");
  }
}

// Caught on the way down, before the canvas and before the browser leaves the page to show the file.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(
    type,
    (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (type === "drop") void deliver(event.dataTransfer?.files);
    },
    { capture: true },
  );
}
