// The frame of a test in headless Chromium. Run scripts/build-web and cargo build first.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Server } from "./server.js";
import { launch, PATIENCE_MS, PHONE, Tab } from "./tab.js";

const browser = await launch();
after(() => browser.close());

/**
 * @typedef {object} Visit
 * @property {Server} server
 * @property {import("playwright-core").BrowserContext} phone
 * @property {(link?: string) => Promise<Tab>} open opens a tab and waits for the app
 * @property {(expected: RegExp) => void} forgive lets an uncaught error pass that the test itself causes
 */

/**
 * A test on a new phone. Each also fails on an uncaught error, a missing file or a request to another host.
 * @param {string} name
 * @param {(visit: Visit) => Promise<void>} body
 * @returns {void}
 */
export function visit(name, body) {
  void test(name, { timeout: 5 * PATIENCE_MS }, async (context) => {
    const [server, phone] = await Promise.all([new Server().start(), browser.newContext(PHONE)]);
    context.after(() => phone.close().finally(() => server.stop()));
    phone.setDefaultTimeout(PATIENCE_MS);
    /** @type {string[]} */
    const faults = [];
    phone.on("weberror", (error) => faults.push(String(error.error())));
    phone.on("request", (request) => {
      if (!request.url().startsWith(server.url) && !request.url().startsWith("blob:")) faults.push(request.url());
    });
    const open = async (link = "") => {
      const tab = new Tab(await phone.newPage());
      await tab.page.goto(server.url + link);
      await tab.ready();
      return tab;
    };
    /** @type {RegExp | undefined} */
    let forgiven;
    await body({ server, phone, open, forgive: (expected) => (forgiven = expected) });
    assert.deepEqual([...faults.filter((fault) => !forgiven?.test(fault)), ...server.missing], []);
  });
}
