// A player who only clicks or taps on what the screen shows, and the check of a page by axe-core.
import axe from "axe-core";
import { until } from "./client-support.js";
import { PASSWORD } from "./support.js";

/** The client takes two quicker taps on an exit, or on a choice, for one. */
const BETWEEN_TAPS_MS = 370;

export async function seriousFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 120)).join(" ")}`);
}

export class Clicker {
  #tappedAt = 0;

  constructor(tab, { hasTouch } = {}) {
    Object.assign(this, { tab, hasTouch, page: tab.page, menu: tab.page.locator("#verbs") });
    this.windows = tab.page.locator(".gump");
  }

  async press(locator) {
    await until(() => Date.now() - this.#tappedAt > BETWEEN_TAPS_MS);
    await (this.hasTouch ? locator.tap() : locator.click());
  }

  sees(text) {
    return this.tab.sees(text);
  }

  async create(name) {
    await this.page.getByLabel("Name").fill(name);
    await this.page.getByLabel("Password").fill(PASSWORD);
    await this.press(this.page.getByRole("button", { name: "Create a character" }));
    return this.enter();
  }

  /** Gives the first answer to each question that the world asks a new character. */
  async enter() {
    const exit = this.page.locator("#exits button:visible");
    const choice = this.page.locator("[data-stage=hall] #story > div:not(.read) a", { hasText: /^1\b/ });
    for (;;) {
      await exit.or(choice).first().waitFor();
      if (await exit.count()) return this;
      const link = await choice.last().elementHandle();
      await this.#sends(() => this.press(link));
    }
  }

  /** Does what sends one line, and waits until that has been answered. */
  async #sends(action) {
    await this.page.evaluate(() => document.querySelectorAll("#story > *").forEach((node) => node.classList.add("read")));
    await action();
    await this.page.locator("#story > .echo:not(.read) ~ div").first().waitFor();
  }

  /** The latest link in the story with this text. */
  #link(text) {
    return this.tab.story.locator("a", { hasText: text }).last();
  }

  link(text) {
    return this.#sends(() => this.press(this.#link(text)));
  }

  #verb(name) {
    return this.press(this.menu.getByRole("button", { name: new RegExp(`^${name}( to| at)?$`) }));
  }

  /** Picks a verb for a thing that the story shows. */
  async use(text, verb, choice) {
    await this.press(this.#link(text));
    if (choice) await this.#verb(verb);
    await (verb === "shop" ? this.#verb(verb) : this.#sends(() => this.#verb(choice ?? verb)));
  }

  /** The same for a thing that the Here button lists. */
  async useNear(name, verb) {
    await this.press(this.page.getByRole("button", { name: "Here", exact: true }));
    await this.press(this.menu.getByRole("button", { name }).first());
    await this.#sends(() => this.#verb(verb));
  }

  async useDoor(direction, verb) {
    await this.press(this.page.locator("#exits").getByRole("button", { name: `${direction} (shut)` }));
    this.#tappedAt = Date.now();
    await this.#sends(() => this.#verb(verb));
  }

  async go(...directions) {
    for (const name of directions)
      await this.#sends(async () => {
        await this.press(this.page.locator("#exits").getByRole("button", { name, exact: true }));
        this.#tappedAt = Date.now();
      });
  }

  async answer(...choices) {
    for (const name of choices) {
      await this.press(this.windows.getByRole("button", { name }));
      this.#tappedAt = Date.now();
      await this.tab.story.locator("> div", { hasText: new RegExp(`^You: .*${name}`) }).waitFor();
    }
  }

  async buy(ware) {
    await this.use("chandler peers", "shop");
    await this.press(this.windows.locator(`button[title*="${ware}"]`));
    await this.sees(`You buy a ${ware}`);
    await this.closeWindows();
  }

  async closeWindows() {
    await this.press(this.windows.getByRole("button", { name: "Close" }));
    await this.windows.waitFor({ state: "detached" });
  }
}
