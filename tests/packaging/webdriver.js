// As much of W3C WebDriver as playing takes. Playwright drives only its own builds of these browsers.
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Child, freePort, makeFolder } from "../e2e/support.js";

const PATIENCE_MS = 40_000;

export const BROWSERS = {
  firefox: {
    driver: "geckodriver",
    capabilities: { "moz:firefoxOptions": { binary: "/usr/lib/firefox-esr/firefox-esr" } },
  },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};

/** Repeats an attempt until it stops throwing. */
async function patiently(attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(150)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Runs in the page. */
function lastShown(selector, text) {
  const matches = (node) => node.getClientRects().length && `${node.textContent} ${node.title}`.includes(text);
  return [...document.querySelectorAll(selector)].findLast(matches) ?? null;
}

export class Browser {
  #address;
  #driver;

  static async start({ driver, capabilities }) {
    const browser = new Browser();
    const port = await freePort();
    browser.#address = `http://127.0.0.1:${port}`;
    browser.#driver = new Child([driver, `--port=${port}`], { env: { ...process.env, HOME: makeFolder() } });
    await patiently(() => browser.#call("GET", "/status"));
    const alwaysMatch = { acceptInsecureCerts: true, ...capabilities };
    const session = await browser.#call("POST", "/session", { capabilities: { alwaysMatch } });
    browser.#address += `/session/${session.sessionId}`;
    browser.version = `${session.capabilities.browserName} ${session.capabilities.browserVersion}`;
    return browser;
  }

  async #call(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(this.#address + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  /** Opens a window and turns to it. Returns its handle. */
  async open(url, width, height) {
    const { handle } = await this.#call("POST", "/window/new", { type: "window" });
    await this.turnTo(handle);
    await this.resize(width, height);
    await this.#call("POST", "/url", { url });
    return handle;
  }

  turnTo(handle) {
    return this.#call("POST", "/window", { handle });
  }

  resize(width, height) {
    return this.#call("POST", "/window/rect", { width, height });
  }

  reload() {
    return this.#call("POST", "/refresh", {});
  }

  evaluate(script, ...args) {
    return this.#call("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Waits for an element that holds the text, and acts on the last such. */
  #with(selector, text, action) {
    return patiently(async () => {
      const element = await this.evaluate(lastShown, selector, text);
      if (!element) throw new Error(`no ${selector} shows "${text}"`);
      return action(`/element/${Object.values(element)[0]}`);
    });
  }

  sees(selector, text = "") {
    return this.#with(selector, text, (element) => this.#call("GET", `${element}/text`));
  }

  click(selector, text = "") {
    return this.#with(selector, text, (element) => this.#call("POST", `${element}/click`, {}));
  }

  type(selector, text) {
    return this.#with(selector, "", (element) => this.#call("POST", `${element}/value`, { text }));
  }

  async screenshot(file) {
    fs.writeFileSync(file, await this.#call("GET", "/screenshot"), "base64");
  }

  async close() {
    await this.#call("DELETE", "");
    this.#driver.process.kill();
  }
}
