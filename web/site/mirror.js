// The screen as real elements, for screen readers. Pressing one presses what the canvas draws.

import { canvas, element, send, showCurtain } from "./dom.js";
import { announce, arrange } from "./live.js";
import { updateTyping } from "./typing.js";

/**
 * `Item` in src/ui/mirror.rs.
 * @typedef {object} Item
 * @property {string} id
 * @property {"text" | "status" | "button" | "link" | "field" | "board" | "dialog"} kind
 * @property {[lang: string, text: string][]} name
 * @property {string} detail
 * @property {[number, number, number, number]} rect
 * @property {boolean} live
 * @property {boolean} disabled
 * @property {boolean} focused
 * @property {boolean | null} pressed
 * @property {Item[]} children
 *
 * @typedef {{lang: string, items: Item[], label: string, help: string, misheard: string}} Mirror
 * @typedef {import("./live.js").Line} Line
 */

/** While a page scrolls it changes on every frame, and the elements need not keep up. */
const SETTLE_MS = 60;
/** A position of more pieces than this is read out when it is set up, but not after each move. */
const FEW_PIECES = 8;

const root = element("mirror", HTMLElement);
/** @type {Map<string, {node: HTMLElement, content: string}>} */
let made = new Map();
let pending = "";
/** A start that was given up for lost may still come. */
let hasStarted = false;
/** @type {string[]} */
let position = [];

/** @param {string} json a `Mirror` @returns {void} */
export function mirror(json) {
  if (pending === "") setTimeout(update, SETTLE_MS);
  pending = json;
}

/** @returns {void} */
function update() {
  /** @type {Mirror} */
  const screen = JSON.parse(pending);
  pending = "";
  if (!hasStarted && document.body.className !== "crashed") {
    hasStarted = true;
    showCurtain("running");
    canvas().focus();
    // eframe's own field, which raises a tablet's keyboard, has no name and is no stop for Tab.
    const agent = document.querySelector("input:not([id]):not([type=file])");
    agent?.setAttribute("aria-labelledby", "focus");
    agent?.setAttribute("tabindex", "-1");
  }
  document.documentElement.lang = screen.lang;
  const [before, hadFocus] = [made, root.contains(document.activeElement)];
  made = new Map();
  fill(root, screen.items, before);
  // A pressed button that is gone would drop the reader at the top of the browser.
  if (hadFocus && !root.contains(document.activeElement)) root.focus();
  const all = flatten(screen.items);
  const focused = all.find((item) => item.focused);
  announce(news(all, screen.lang));
  label(element("focus", HTMLElement), focused?.name ?? []);
  updateTyping(screen, focused !== undefined);
}

/** @param {Item[]} items @returns {Item[]} */
function flatten(items) {
  return items.flatMap((item) => [item, ...flatten(item.children)]);
}

/**
 * What was just done and said, then the task, then the position.
 * @param {Item[]} items
 * @param {string} lang
 * @returns {Line[]}
 */
function news(items, lang) {
  const live = items.filter((item) => item.live);
  /** @type {Line[]} */
  const lines = [...live.filter(({ kind }) => kind === "status"), ...live.filter(({ kind }) => kind !== "status")].flatMap(
    ({ kind, name }) => name.map(([code, text]) => ({ key: kind, lang: code, text })),
  );
  const text = items.find(({ kind }) => kind === "board")?.detail;
  const pieces = text?.split(". ") ?? [];
  const moved = pieces.filter((piece) => !position.includes(piece)).length;
  position = pieces;
  return text ? [...lines, { key: "position", lang, text, quiet: pieces.length > FEW_PIECES && moved <= 4 }] : lines;
}

/** @param {HTMLElement} parent @param {Item[]} items @param {typeof made} before @returns {void} */
function fill(parent, items, before) {
  const nodes = items
    .filter(({ kind }) => kind !== "status")
    .map((item) => {
      const key = item.kind + item.id;
      const old = before.get(key);
      const node = old?.node ?? create(item);
      const content = JSON.stringify({ ...item, children: [] });
      made.set(key, { node, content });
      if (content !== old?.content) describe(node, item);
      if (isGroup(item)) fill(node, item.children, before);
      return node;
    });
  arrange(parent, nodes);
}

/** @param {Item} item @returns {boolean} */
function isGroup({ kind }) {
  return kind === "board" || kind === "dialog";
}

/** @param {Item} item @returns {HTMLElement} */
function create(item) {
  const { kind, id } = item;
  if (kind === "text") return document.createElement("p");
  const node = document.createElement(isGroup(item) ? "div" : "button");
  node.setAttribute("role", kind === "board" ? "group" : kind === "field" ? "textbox" : kind);
  if (!isGroup(item)) {
    // Tab belongs to the canvas, where the focus can be seen.
    node.tabIndex = -1;
    node.addEventListener("click", () => {
      if (kind === "field") canvas().focus();
      send(kind === "field" ? { focus: id } : { press: id });
    });
  }
  return node;
}

/** @param {HTMLElement} node @param {Item} item @returns {void} */
function describe(node, item) {
  const [left, top, width, height] = item.rect.map((length) => `${length}px`);
  const isField = item.kind === "field";
  if (!isGroup(item)) Object.assign(node.style, { left, top, width, height });
  if (isField) node.textContent = item.detail;
  else if (!isGroup(item)) label(node, item.name);
  const attributes = {
    "aria-label": isField || isGroup(item) ? item.name.map(([, text]) => text).join(" / ") : null,
    "aria-description": (!isField && item.detail) || null,
    "aria-pressed": item.pressed,
    "aria-disabled": item.disabled || null,
  };
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, String(value));
  }
}

/** @param {HTMLElement} node @param {Item["name"]} name @returns {void} */
function label(node, name) {
  if (node.dataset.name === String(name)) return;
  node.dataset.name = String(name);
  node.replaceChildren(
    ...name.map(([lang, text], at) => Object.assign(document.createElement("span"), { lang, textContent: (at > 0 ? " / " : "") + text })),
  );
}
