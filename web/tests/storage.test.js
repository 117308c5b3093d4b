// What the site keeps: with two tabs, and where the browser makes it hard.

import assert from "node:assert/strict";
import { exercise, say } from "./desktop.js";
import { until } from "./tab.js";
import { visit } from "./visit.js";

const [first, second] = [exercise(0), exercise(1)];

/**
 * Run in a tab: adds to a stored count, each time by reading and writing as the program does.
 * @param {number} times
 * @returns {Promise<void>}
 */
async function count(times) {
  const page = await import(new URL(`${document.body.dataset.main}/../page.js`, location.href).href);
  let waiting = 0;
  const save = () => {
    if (waiting === 0 || !page.claimWrite()) return;
    page.writeStored("count", String(Number(page.readStored("count")) + waiting));
    waiting = 0;
  };
  page.whenWritable(save);
  for (let added = 0; added < times || waiting > 0; added += 1) {
    if (added < times) waiting += 1;
    save();
    await new Promise((resolve) => setTimeout(resolve));
  }
}

visit("two tabs that save one file at the same moment lose no change", async ({ open }) => {
  const [left, right] = [await open(), await open()];
  await Promise.all([left.page.evaluate(count, 200), right.page.evaluate(count, 200)]);
  await left.reload();
  assert.equal(await left.page.evaluate(() => localStorage.getItem("ficheall/count")), "400");
});

visit("a frozen tab loses the lock", async ({ server, phone, open }) => {
  const frozen = await phone.newPage();
  await frozen.route("**/main.js", (route) => route.abort());
  await frozen.goto(server.url);
  await frozen.evaluate(() => new Promise((held) => void navigator.locks.request("ficheall storage", () => new Promise(() => held(true))).catch(() => {})));
  const tab = await open(first.link);
  await tab.solve(first);
  await until("the stars are saved", () => tab.stars(first));
});

visit("a result that is waiting for the lock is saved as the page closes", async ({ phone, open }) => {
  await phone.addInitScript(() => Object.defineProperty(navigator, "locks", { value: { request: () => new Promise(() => {}) } }));
  const tab = await open(first.link);
  await tab.solve(first);
  await tab.button(say("app-next")).waitFor();
  assert.equal(await tab.stars(first), undefined);
  await tab.reload();
  assert.equal(await tab.stars(first), 3);
});

visit("a browser without locks saves, and is asked to keep what it saved", async ({ phone, open }) => {
  await phone.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, "locks");
    const persist = async () => (document.documentElement.dataset.persist = "asked");
    Object.defineProperty(navigator, "storage", { value: { persist } });
  });
  const tab = await open("#class");
  await tab.shows(say("web-storage-advice"));
  await tab.tap(tab.button(say("app-change-language")));
  await tab.page.locator("html[data-persist]").waitFor();
  assert.match((await tab.page.evaluate(() => localStorage.getItem("ficheall/settings.json"))) ?? "", /"language":"en"/);
});

visit("two tabs lose nothing of each other's", async ({ open }) => {
  const [left, right] = [await open(first.link), await open(second.link)];
  await left.page.bringToFront();
  await left.solve(first);
  await right.page.bringToFront();
  await until("the other tab sees the stars", () => right.stars(first));
  await right.solve(second);
  await until("both are saved", async () => (await left.stars(first)) === 3 && (await left.stars(second)) === 3);
});

visit("blocked storage is reported, and the lesson goes on", async ({ phone, open }) => {
  await phone.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    }),
  );
  const tab = await open(first.link);
  await tab.shows(say("web-storage-blocked"));
  await tab.solve(first);
  await tab.button(say("app-next")).waitFor();
});

visit("full storage is reported, and the result is saved once there is room", async ({ open }) => {
  const tab = await open(first.link);
  await tab.page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {
        // The next, smaller entry may still fit.
      }
    }
  });
  await tab.solve(first);
  await tab.shows(say("web-storage-full"));
  await tab.page.evaluate(() => localStorage.clear());
  await tab.tap(tab.button(say("app-back")));
  await until("the stars are saved", async () => (await tab.stars(first)) === 3);
});
