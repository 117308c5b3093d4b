// A page that cannot start the program says why, in both languages.

import { say } from "./desktop.js";
import { visit } from "./visit.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page @param {string} id @returns {Promise<unknown>} */
function says(page, id) {
  return Promise.all([page.getByText(say(id)).waitFor(), page.locator("[lang=en]", { hasText: say(id, "en") }).waitFor()]);
}

/** @param {Page} page @param {string} file @param {string} body @returns {Promise<unknown>} */
function replace(page, file, body) {
  return page.route(`**/${file}`, (route) => route.fulfill({ contentType: "text/javascript", body }));
}

/** @type {[what: string, message: string, cause: (page: Page) => Promise<unknown>][]} */
const FAILURES = [
  ["an older WebAssembly", "page-too-old", (page) => page.addInitScript(() => (WebAssembly.validate = () => false))],
  ["no WebAssembly", "page-too-old", (page) => page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"))],
  ["a script that cannot be parsed", "page-too-old", (page) => replace(page, "sound.js", "let later ?!= 1;")],
  ["a script that throws", "page-not-started", (page) => replace(page, "main.js", "missing();")],
  ["a script that does not arrive", "page-not-loaded", (page) => page.route("**/dom.js", (route) => route.abort())],
  ["a program that does not arrive", "page-not-loaded", (page) => page.route("**/*.wasm", (route) => route.abort())],
  ["no WebGL", "page-no-webgl", (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null))],
];

for (const [what, message, cause] of FAILURES) {
  visit(`${what} ends in a message`, async ({ server, phone, forgive }) => {
    const page = await phone.newPage();
    await cause(page);
    await page.goto(server.url);
    await says(page, message);
    forgive(/SyntaxError|missing is not defined/);
  });
}

visit("a download that stalls ends in a message, and the button tries again", async ({ server, phone }) => {
  const page = await phone.newPage();
  await page.clock.install();
  await page.route("**/*.wasm", () => {});
  await page.goto(server.url);
  await says(page, "page-loading");
  await page.clock.fastForward("01:00");
  await says(page, "page-not-loaded");
  await page.getByRole("button").tap();
  await says(page, "page-loading");
});
