// Files that are picked, dropped on the page and downloaded.

import { fileBytes, send } from "./dom.js";

/** @type {Record<string, string>} */
const TYPES = { pdf: "application/pdf", png: "image/png", svg: "image/svg+xml", csv: "text/csv", json: "application/json" };

/** @param {FileList | null | undefined} files @returns {Promise<void>} */
async function deliver(files) {
  for (const file of Array.from(files ?? [])) {
    try {
      send({ file: file.name }, new Uint8Array(await file.slice(0, fileBytes).arrayBuffer()));
    } catch {
      send({ "unreadable-file": file.name });
    }
  }
}

// Safari forgets an input that nothing holds while its dialog is open.
const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
picker.addEventListener("change", () => deliver(picker.files));
document.body.append(picker);

/** @param {string} extension @returns {void} */
export function pickFile(extension) {
  // Phones and tablets grey out every file if they do not know the extension.
  picker.accept = navigator.maxTouchPoints > 0 ? "" : `.${extension}`;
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
