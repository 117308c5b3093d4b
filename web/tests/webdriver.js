// Debian's own Firefox and WebKit, which Playwright cannot drive, through their WebDriver servers.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PATIENCE_MS, until } from "./tab.js";

/** @typedef {{name: string, driver: string, capabilities: object}} Engine */

/** @type {Engine[]} */
export const ENGINES = [
  {
    name: "Firefox",
    driver: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
        // It talks to the test's server alone: no updates, no telemetry, and no name is looked up.
        prefs: {
          "webgl.force-enabled": true,
          "app.update.disabledForTesting": true,
          "datareporting.policy.dataSubmissionEnabled": false,
          "datareporting.healthreport.uploadEnabled": false,
          "network.dns.disabled": true,
          "network.proxy.type": 0,
          "network.captive-portal-service.enabled": false,
          "network.connectivity-service.enabled": false,
        },
      },
    },
  },
  { name: "WebKit", driver: "WebKitWebDriver", capabilities: {} },
];

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

export class Session {
  #url = "";

  /**
   * Opens a browser with a new profile, which closes when the test ends.
   * @param {Engine} engine
   * @param {import("node:test").TestContext} test
   * @returns {Promise<this>}
   */
  async start({ driver, capabilities }, test) {
    const [port, home] = [await freePort(), mkdtempSync(join(tmpdir(), "ficheall-"))];
    const { PATH, DISPLAY, XAUTHORITY } = process.env;
    assert.ok(DISPLAY, "These browsers need a display. Use xvfb-run.");
    const env = { PATH, DISPLAY, XAUTHORITY, HOME: home, TMPDIR: home, NO_AT_BRIDGE: "1", DBUS_SESSION_BUS_ADDRESS: "disabled:" };
    const child = spawn(driver, [`--port=${port}`], { env, detached: true, stdio: ["ignore", "ignore", "inherit"] });
    await once(child, "spawn");
    test.after(() => {
      // The browser is in the driver's process group.
      if (child.pid) process.kill(-child.pid, "SIGKILL");
      rmSync(home, { recursive: true, maxRetries: 5 });
    });
    this.#url = `http://127.0.0.1:${port}`;
    await until(`${driver} answers`, () => fetch(`${this.#url}/status`).catch(() => false));
    const { sessionId } = await this.post("session", { capabilities: { alwaysMatch: capabilities } });
    this.#url += `/session/${sessionId}`;
    await this.post("timeouts", { script: PATIENCE_MS });
    return this;
  }

  /** @param {string} command @param {object} [body] @returns {Promise<any>} */
  async post(command, body = {}) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`${this.#url}/${command}`, { method: "POST", headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${command}: ${value?.error}: ${value?.message}`);
    return value;
  }

  /**
   * Runs a function in the page.
   * @template T
   * @param {(text: string) => T} script
   * @param {string} [text]
   * @returns {Promise<Awaited<T>>}
   */
  evaluate(script, text = "") {
    return this.post("execute/sync", { script: `return (${script})(arguments[0])`, args: [text] });
  }

  /**
   * The middle of the thing whose name matches, once the canvas has drawn it and the mirror has caught up.
   * @param {string} pattern
   * @returns {Promise<{x: number, y: number}>}
   */
  async find(pattern) {
    const centre = () =>
      this.evaluate(async (wanted) => {
        for (let frame = 0; frame < 6; frame += 1) await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve, 100));
        const items = Array.from(document.querySelectorAll(".running #mirror :is(p, button)"));
        const box = items.find((item) => new RegExp(wanted).test(item.textContent))?.getBoundingClientRect();
        return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
      }, pattern);
    return until(`the page shows ${pattern}`, centre);
  }

  /** Clicks the canvas where it draws that thing. @param {string} pattern @returns {Promise<void>} */
  async click(pattern) {
    const actions = [{ type: "pointerMove", ...(await this.find(pattern)) }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await this.post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}
