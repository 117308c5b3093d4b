// The field for typed moves, which shows itself only while it has the focus.

import { canvas, element, send } from "./dom.js";
import { interject, repeatUnlessAnswered } from "./live.js";

const form = element("typing", HTMLFormElement);
const field = element("line", HTMLInputElement);
let noSuchButton = "";
let hasFocusInside = false;

/**
 * @param {{label: string, help: string, misheard: string}} words
 * @param {boolean} isFocused whether anything that the canvas draws has the keyboard's focus
 * @returns {void}
 */
export function updateTyping(words, isFocused) {
  form.hidden = false;
  for (const id of /** @type {const} */ (["label", "help"])) {
    const node = element(id, HTMLElement);
    if (node.textContent !== words[id]) node.textContent = words[id];
  }
  noSuchButton = words.misheard;
  hasFocusInside = isFocused;
}

/** @returns {void} */
export function misheard() {
  interject({ key: "status", lang: document.documentElement.lang, text: noSuchButton });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (field.value.trim() !== "") send({ typed: field.value });
  field.value = "";
  repeatUnlessAnswered();
});

field.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") canvas().focus();
});

addEventListener(
  "keydown",
  (event) => {
    if (event.target !== canvas()) return;
    // The canvas keeps Tab for itself, so this is also the keyboard's way out of it.
    if (event.key === "/" || (event.key === "Tab" && event.shiftKey && !hasFocusInside)) {
      event.preventDefault();
      event.stopPropagation();
      field.focus();
    }
  },
  { capture: true },
);
