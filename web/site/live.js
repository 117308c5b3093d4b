// The live region: the task, the position and what the tutor says. A screen reader speaks what is put into it.

import { element } from "./dom.js";

/** @typedef {{key: string, lang: string, text: string, quiet?: boolean}} Line */

const region = element("live", HTMLElement);
const echo = element("echo", HTMLElement);
/** @type {Map<string, HTMLElement>} */
let shown = new Map();
let spokenAt = 0;

/** @param {Line} line @returns {HTMLElement} */
export function paragraph({ lang, text }) {
  return Object.assign(document.createElement("p"), { lang, textContent: text });
}

/**
 * Lines that are there already stay, and so are not spoken again.
 * @param {Line[]} lines
 * @returns {void}
 */
export function announce(lines) {
  const before = shown;
  shown = new Map();
  for (const line of lines) {
    const identity = [line.key, line.lang, line.text].join("\n");
    const node = before.get(identity) ?? paragraph(line);
    if (!before.has(identity)) {
      node.dataset.key = line.key;
      if (line.quiet) node.setAttribute("aria-live", "off");
      else spokenAt = performance.now();
    }
    shown.set(identity, node);
  }
  arrange(region, [...shown.values()]);
  echo.replaceChildren(...lines.filter(({ key }) => key === "status").map(paragraph));
}

/**
 * Speaks one more line, until the screen next changes.
 * @param {Line} line
 * @returns {void}
 */
export function interject(line) {
  spokenAt = performance.now();
  region.append(paragraph(line));
  echo.replaceChildren(paragraph(line));
}

/**
 * The same mistake twice gets the same answer, which would otherwise be met with silence.
 * @returns {void}
 */
export function repeatUnlessAnswered() {
  const asked = performance.now();
  setTimeout(() => {
    if (spokenAt >= asked) return;
    for (const node of shown.values()) {
      if (node.dataset.key === "status") node.replaceChildren(node.textContent);
    }
  }, 1500);
}

/**
 * Makes `nodes` the children of `parent`, leaving alone those that are in place: moving one loses a reader's spot.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} nodes
 * @returns {void}
 */
export function arrange(parent, nodes) {
  /** @type {Set<Element>} */
  const wanted = new Set(nodes);
  for (const child of Array.from(parent.children)) {
    if (!wanted.has(child)) child.remove();
  }
  nodes.forEach((node, at) => {
    if (parent.children[at] !== node) parent.insertBefore(node, parent.children[at] ?? null);
  });
}
