// The gauges of Char.Vitals.
import { clamp, make } from "./dom.js";

const NAMES = { hp: "Health", mp: "Mana", mv: "Stamina", xp: "Experience" };

export class Vitals {
  #gauges;

  /** @param {HTMLElement} pane */
  constructor(pane) {
    this.#gauges = Object.entries(NAMES).map(([key, name]) => {
      const [figure, fill] = [make("span", "figure"), make("span")];
      const gauge = make("div", `vital ${key}`, make("span", "", name), figure, make("span", "bar", fill));
      pane.append(Object.assign(gauge, { role: "meter", ariaLabel: name, hidden: true }));
      return { key, gauge, figure, fill };
    });
  }

  /** @param {Record<string, number | undefined>} vitals */
  show(vitals) {
    for (const { key, gauge, figure, fill } of this.#gauges) {
      const most = vitals[`max${key}`];
      const now = vitals[key] ?? (key === "xp" ? most && 0 : most);
      gauge.hidden = now === undefined;
      if (now === undefined) {
        figure.textContent = fill.style.width = "";
        Object.assign(gauge, { ariaValueNow: null, ariaValueMax: null, ariaValueText: null });
        continue;
      }
      figure.textContent = most ? `${Math.round(now)} / ${Math.round(most)}` : `${Math.round(now)}`;
      fill.style.width = `${most ? clamp((100 * now) / most, 0, 100) : 0}%`;
      Object.assign(gauge, { ariaValueNow: now, ariaValueMax: most ?? now, ariaValueText: figure.textContent });
    }
  }
}
