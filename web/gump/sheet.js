// Keeps a window's nodes in step with its parts. A node lives as long as its part does, and with it
// its focus, scroll position and half-typed text.
import { arrange, make } from "../client/dom.js";
import { CONTROLS } from "./controls.js";
import { DISPLAYS } from "./displays.js";
import { textarea } from "./textarea.js";
import { showEffects, shrinkToFit } from "./widget.js";

const MAKERS = new Map(Object.entries({ ...DISPLAYS, ...CONTROLS, textarea }));

export class Sheet {
  node = make("div", "contents sheet");
  /** @type {Map<string, import("./widget.js").Widget & {shown?: string}>} */
  #widgets = new Map();
  #owner;

  /** @param {import("./widget.js").Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  get widgets() {
    return [...this.#widgets.values()];
  }

  /** The controls on the pages that show, in order. */
  get controls() {
    const all = /** @type {NodeListOf<HTMLElement>} */ (this.node.querySelectorAll("button, input, textarea, select, summary"));
    return [...all].filter((control) => !control.closest(".off"));
  }

  /** @param {import("./parts.js").Part[]} parts */
  show(parts) {
    const { page } = this.#owner;
    const old = this.#widgets;
    /** @type {Map<HTMLElement, HTMLElement[]>} */
    const children = new Map([[this.node, []]]);
    const changed = [];
    this.#widgets = new Map();
    for (const part of parts) {
      /** @type {import("./widget.js").Widget & {shown?: string} | undefined} */
      const widget = old.get(part.key) ?? MAKERS.get(part.widget)?.(this.#owner);
      if (!widget) continue;
      this.#widgets.set(part.key, widget);
      if (widget.inside) children.set(widget.inside, []);
      children.get(this.#widgets.get(part.parent)?.inside ?? this.node)?.push(widget.node);

      const state = JSON.stringify([part, page]);
      if (state === widget.shown) continue;
      widget.shown = state;
      widget.show(part);
      widget.node.title = part.hint;
      widget.node.classList.toggle("off", part.page !== 0 && part.page !== page);
      showEffects(widget.node, part);
      if (widget.words) changed.push(widget.words);
    }
    for (const [parent, nodes] of children) arrange(parent, nodes);
    shrinkToFit(changed);
  }
}
