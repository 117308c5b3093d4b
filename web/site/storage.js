// The files of a data folder, as entries of localStorage.

import { send } from "./dom.js";

const PREFIX = "ficheall/";
let hasAskedToPersist = false;

/**
 * Even naming localStorage throws where it is blocked. The program gets the error's name.
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T}
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    throw error instanceof Error ? error.name : "";
  }
}

/** @returns {string[]} */
export function storedNames() {
  const keys = withStorage(Object.keys);
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** @param {string} name @returns {string | null} */
export function readStored(name) {
  return withStorage((storage) => storage.getItem(PREFIX + name));
}

/** @param {string} name @param {string | undefined} text @returns {void} */
export function writeStored(name, text) {
  withStorage((storage) => (text === undefined ? storage.removeItem(PREFIX + name) : storage.setItem(PREFIX + name, text)));
  // Firefox puts the question to the user, so it waits until there is something to keep.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(console.warn);
  hasAskedToPersist = true;
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) send({ stored: key.slice(PREFIX.length) });
});
