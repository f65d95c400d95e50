// Gauges, and those of Char.Vitals.
import { clamp, make } from "./dom.js";

const NAMES = { hp: "Health", mp: "Mana", mv: "Stamina", xp: "Experience" };

export class Gauge {
  #name = make("span", "name");
  #figure = make("span", "figure");
  #fill = make("span");

  /** @param {string} kind */
  constructor(kind) {
    this.node = make("div", `vital ${kind}`, this.#name, this.#figure, make("span", "bar", this.#fill));
    Object.assign(this.node, { role: "meter", hidden: true });
  }

  /**
   * @param {string} name
   * @param {number | undefined} now With none, the gauge is hidden and holds nothing.
   * @param {number} [most]
   * @param {string} [figure]
   */
  show(name, now, most, figure) {
    this.node.hidden = now === undefined;
    this.node.ariaLabel = this.#name.textContent = name;
    if (now === undefined) {
      this.#figure.textContent = this.#fill.style.width = "";
      Object.assign(this.node, { ariaValueNow: null, ariaValueMax: null, ariaValueText: null });
      return this;
    }
    this.#figure.textContent = figure ??= most ? `${Math.round(now)} / ${Math.round(most)}` : `${Math.round(now)}`;
    this.#fill.style.width = `${most ? clamp((100 * now) / most, 0, 100) : 0}%`;
    Object.assign(this.node, { ariaValueNow: now, ariaValueMax: most ?? now, ariaValueText: figure });
    return this;
  }
}

export class Vitals {
  #gauges = Object.entries(NAMES).map(([key, name]) => ({ key, name, gauge: new Gauge(key) }));

  /** @param {HTMLElement} pane */
  constructor(pane) {
    pane.append(...this.#gauges.map(({ gauge }) => gauge.node));
  }

  /** @param {Record<string, number | undefined>} vitals */
  show(vitals) {
    for (const { key, name, gauge } of this.#gauges) {
      const most = vitals[`max${key}`];
      gauge.show(name, vitals[key] ?? (key === "xp" ? most && 0 : most), most);
    }
  }
}
