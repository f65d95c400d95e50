// A tab of the browser client, used as a player would.
import { newPage } from "./browser.js";
import { PASSWORD } from "./support.js";

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** Stands between a page and the server, so that a test can watch, add and lose frames. */
class Wire {
  /** Frames from the page. */
  sent = [];
  /** Frames from the server. */
  received = [];
  losesSent = false;
  losesReceived = false;
  isDown = false;

  take(page) {
    if (this.isDown) return page.close();
    const server = page.connectToServer();
    Object.assign(this, { page, server });
    page.onMessage((frame) => (this.sent.push(frame), this.losesSent || server.send(frame)));
    server.onMessage((frame) => (this.received.push(frame), this.losesReceived || page.send(frame)));
  }

  async cut() {
    this.isDown = true;
    await this.server.close();
    await this.page.close();
    this.losesSent = this.losesReceived = false;
  }
}

export class Tab {
  static async open(browser, server, problems, { wired, ...options } = {}) {
    const tab = new Tab(await newPage(browser, problems, options));
    if (wired) await tab.page.routeWebSocket("**/play", (socket) => tab.wire.take(socket));
    await tab.page.goto(server.url);
    return tab;
  }

  wire = new Wire();

  constructor(page) {
    page.setDefaultTimeout(20_000);
    this.page = page;
    this.box = page.getByLabel("Command", { exact: true });
    this.story = page.getByRole("log", { name: "Story" });
  }

  async type(line) {
    await this.box.fill(line);
    await this.box.press("Enter");
  }

  /** Waits until the story has the text, and returns all of the story. */
  async sees(text) {
    await this.story.filter({ hasText: text }).waitFor();
    return this.story.innerText();
  }

  async ask(line, text) {
    await this.type(line);
    return this.sees(text);
  }

  async join(name, how = "create") {
    await this.type(`${how} ${name} ${PASSWORD}`);
    await this.page.locator("[data-stage=playing]").waitFor();
    return this;
  }

  loggedOut() {
    return this.page.getByRole("button", { name: "Log in" }).waitFor();
  }

  token() {
    return this.page.evaluate(() => JSON.parse(sessionStorage.getItem("token")));
  }

  /** Reloads the page as if it had been given this token. */
  async present(token) {
    await this.page.evaluate((token) => (sessionStorage.token = JSON.stringify(token)), token);
    await this.page.reload();
  }

  close() {
    return this.page.context().close();
  }
}

/** Waits for a condition that no locator can express. */
export async function until(condition) {
  for (const deadline = Date.now() + 20_000; !(await condition()); ) {
    if (Date.now() > deadline) throw new Error(`timed out waiting for ${condition}`);
    await new Promise((wake) => setTimeout(wake, 10));
  }
}
