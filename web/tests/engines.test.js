// The built site in Firefox and in WebKit, which is every browser on an iPad.

import assert from "node:assert/strict";
import { test } from "node:test";
import { exercise, say } from "./desktop.js";
import { Server } from "./server.js";
import { PATIENCE_MS } from "./tab.js";
import { ENGINES, Session } from "./webdriver.js";

const { link, solution } = exercise(0);

for (const engine of ENGINES) {
  void test(`in ${engine.name}, an exercise is solved and its stars outlast a reload`, { timeout: 5 * PATIENCE_MS }, async (context) => {
    const server = await new Server().start();
    context.after(() => server.stop());
    const browser = await new Session().start(engine, context);
    await browser.post("url", { url: `${server.url}${link}?lang=en` });
    for (const move of solution) {
      await browser.click(`^${move.slice(0, 2)}, white rook`);
      await browser.click(`^${move.slice(2, 4)}, `);
    }
    await browser.find(`^${say("app-next", "en")}$`);
    await browser.post("refresh");
    await browser.click(`^${say("app-back", "en")}$`);
    await browser.find("\\b3 stars");
    assert.deepEqual(server.missing, []);
  });
}
