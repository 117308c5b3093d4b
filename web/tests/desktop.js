// The desktop program, which tells the tests the product's words and an exercise's answer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const PROGRAM = process.env.FICHEALL ?? fileURLToPath(new URL("../../target/debug/ficheall", import.meta.url));

/** @param {string[]} words @returns {string} */
export function ficheall(...words) {
  return execFileSync(PROGRAM, words, { encoding: "utf8", maxBuffer: 1e8 });
}

/** @type {{id: string, ga: string, en: string}[]} */
const sentences = JSON.parse(ficheall("text", "--json"));

/** @param {string} id @param {"ga" | "en"} [lang] @returns {string} */
export function say(id, lang = "ga") {
  const sentence = sentences.find((each) => each.id === id);
  assert.ok(sentence, `There is no message ${id}.`);
  return sentence[lang].replaceAll("`", "");
}

/** @typedef {{lesson: string, id: string, link: string, solution: string[]}} Exercise */

/** @type {{lessons: {id: string, steps: {id: string, goal: string, solution: string[]}[]}[]}} */
const audit = JSON.parse(ficheall("check", "--json", fileURLToPath(new URL("../../lessons/rook.toml", import.meta.url))));

/** The rook's exercises of collecting stars, in which every move is the learner's. @param {number} index @returns {Exercise} */
export function exercise(index) {
  const step = audit.lessons[0]?.steps.filter(({ goal }) => goal === "stars")[index];
  assert.ok(step);
  return { lesson: "rook", id: step.id, link: `#lesson/rook/${step.id}`, solution: step.solution };
}
