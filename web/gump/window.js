// One open gump: its title bar, its place on the desk, its keys and its replies.
import { clamp, make, markOverflow } from "../client/dom.js";
import { apply } from "./apply.js";
import { readParts } from "./parts.js";
import { Sheet } from "./sheet.js";
import { write } from "./widget.js";

/** @typedef {import("./layout.js").Gump} Gump */

export const MARGIN = 8;
const LEAST_ZOOM = 0.6;
const KEY_STEP = 16;
const REACTION_MS = 500;

let windowsMade = 0;

export class GumpWindow {
  name = `window-${++windowsMade}`;
  page = 1;
  x = 0;
  y = 0;
  /** Neither the server nor the player has chosen its place. */
  isDocked = true;
  #title = make("h2");
  #close = Object.assign(make("button", "close", "×"), { ariaLabel: "Close" });
  #bar = make("div", "titlebar", this.#title, this.#close);
  #sheet = new Sheet(this);
  #notice = Object.assign(make("p", "notice"), { role: "status" });
  node = make("section", "gump", this.#bar, markOverflow(make("div", "view", this.#sheet.node)), this.#notice);
  /** @type {Record<string, number> | undefined} */
  #frame;
  #desk;
  /** Whether the next change is the answer to the player's own click. */
  #hasReplied = false;
  /** @type {WeakMap<Element, number>} When each button took the place of another, unasked. */
  #slidAt = new WeakMap();

  /**
   * @param {import("./desk.js").Desk} desk
   * @param {Gump} gump
   */
  constructor(desk, gump) {
    this.#desk = desk;
    this.gump = gump;
    this.#title.id = this.name;
    Object.assign(this.node, { role: "dialog", tabIndex: 0 }).setAttribute("aria-labelledby", this.name);
    this.#sheet.node.ariaLive = "polite";
    this.#close.addEventListener("click", () => this.reply(0));
    this.#bar.addEventListener("pointerdown", (event) => this.#drag(event));
    this.node.addEventListener("keydown", (event) => this.#press(event) && event.preventDefault());
    this.node.addEventListener("click", (event) => this.#refuseIfSlid(event), true);
    for (const type of ["pointerdown", "focusin"]) this.node.addEventListener(type, () => desk.raise(this));
    if (gump.x || gump.y) [this.x, this.y, this.isDocked] = [gump.x, gump.y, false];
  }

  get title() {
    return this.#title.textContent;
  }

  get widgets() {
    return this.#sheet.widgets;
  }

  /** @param {string} notice Shown until the next reply. */
  say(notice) {
    this.#notice.textContent = notice;
    this.moveTo(this.x, this.y);
    this.#desk.makeRoom();
  }

  get box() {
    return { x: this.x, y: this.y, width: this.node.offsetWidth, height: this.node.offsetHeight };
  }

  /** @param {Gump} gump */
  show(gump) {
    const focused = document.activeElement;
    const rank = this.#sheet.controls.findIndex((control) => control === focused);
    const before = this.#hasReplied ? undefined : this.#buttonsByPlace();
    this.#hasReplied = false;
    const parts = readParts((this.gump = gump).items);
    const frame = parts.find(({ widget }) => widget === "frame");
    this.#frame = frame?.item.fields;
    write(this.#title, frame?.caption?.text ?? `Window ${gump.id}`);
    this.#close.hidden = gump.flags.has("noclose");
    this.node.classList.toggle("fixed", gump.flags.has("nomove"));
    this.node.classList.toggle("raw", !frame);
    this.#sheet.show(parts);
    this.measure();
    for (const [place, button] of before ? this.#buttonsByPlace() : [])
      if ((before?.get(place) ?? button) !== button) this.#slidAt.set(button, performance.now());
    if (rank >= 0) {
      const { controls } = this.#sheet;
      const heir = controls.find((control) => control === focused) ?? controls[rank] ?? controls.at(-1);
      (heir ?? this.node).focus({ preventScroll: true });
    }
  }

  #buttonsByPlace() {
    const buttons = this.#sheet.controls.filter((control) => "replies" in control.dataset);
    const placeOf = (/** @type {DOMRect} */ { right, y }) => `${Math.round(right)} ${Math.round(y)}`;
    return new Map(buttons.map((button) => [placeOf(button.getBoundingClientRect()), button]));
  }

  /**
   * When somebody else buys the last of a ware, the next row moves under a finger that is already on its way.
   * @param {MouseEvent} event
   */
  #refuseIfSlid(event) {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button || event.timeStamp - (this.#slidAt.get(button) ?? -Infinity) > REACTION_MS) return;
    event.stopPropagation();
    this.say("That moved just before your click, so nothing was done.");
  }

  /** @param {import("./packets.js").Update} update */
  update(update) {
    const gump = apply(this.gump, update);
    if (update.x !== undefined || update.y !== undefined)
      [this.x, this.y, this.isDocked] = [update.x ?? this.x, update.y ?? this.y, false];
    if (update.visible !== undefined) this.node.classList.toggle("off", !update.visible);
    this.page = update.page ?? this.page;
    this.show(gump);
  }

  /** @param {number} page */
  turnTo(page) {
    this.page = page;
    this.#hasReplied = true;
    this.show(this.gump);
  }

  /** @param {number} button 0 dismisses the window. */
  reply(button) {
    const reply = { serial: this.gump.serial, id: this.gump.id, button, switches: [], entries: [], texts: [] };
    const objection = button && this.widgets.map((widget) => widget.objection?.()).find(Boolean);
    if (objection) return this.say(objection);
    for (const widget of this.widgets) widget.answer?.(reply);
    this.#hasReplied = true;
    this.say(this.#desk.reply(reply) ? "" : "Not sent, because the connection is down.");
    if (!button) this.#desk.close(this);
  }

  /** Sizes it by its frame or its contents, scales it to the desk, and keeps it there. */
  measure() {
    const { node } = this.#sheet;
    if (!this.#frame) Object.assign(node.style, { width: "0", height: "0", zoom: "" });
    const { width, height } = this.#frame ?? { width: node.scrollWidth, height: node.scrollHeight };
    const zoom = clamp((this.#desk.node.clientWidth - 2 * MARGIN - 2) / width, LEAST_ZOOM, 1);
    Object.assign(node.style, { width: `${width}px`, height: `${height}px`, zoom });
    this.moveTo(this.x, this.y);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  moveTo(x, y) {
    const [{ width, height }, desk] = [this.box, this.#desk.node];
    this.x = clamp(x, MARGIN, desk.clientWidth - width - MARGIN);
    this.y = clamp(y, MARGIN, desk.clientHeight - height - MARGIN);
    this.node.style.translate = `${Math.round(this.x)}px ${Math.round(this.y)}px`;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #carryTo(x, y) {
    if (this.gump.flags.has("nomove")) return;
    this.isDocked = false;
    this.moveTo(x, y);
    this.#desk.makeRoom();
  }

  /** @param {PointerEvent} start */
  #drag(start) {
    if (start.target === this.#close || start.button) return;
    const { x, y } = this;
    this.#bar.setPointerCapture(start.pointerId);
    this.#bar.onpointermove = (now) => this.#carryTo(x + now.clientX - start.clientX, y + now.clientY - start.clientY);
    this.#bar.onlostpointercapture = () => (this.#bar.onpointermove = null);
  }

  /**
   * Returns whether the key meant something here.
   * @param {KeyboardEvent} event
   */
  #press({ key, target, repeat, isComposing, ctrlKey, altKey, metaKey }) {
    if (isComposing || ctrlKey || altKey || metaKey || !(target instanceof HTMLElement)) return false;
    const { controls } = this.#sheet;
    const { flags } = this.gump;
    if (key === "Escape") {
      if (flags.has("noclose") || flags.has("nodispose")) this.#desk.letGo();
      else this.reply(0);
    } else if (key.startsWith("Arrow") && target === this.node) {
      const step = (/** @type {string} */ less, /** @type {string} */ more) => KEY_STEP * (+key.endsWith(more) - +key.endsWith(less));
      this.#carryTo(this.x + step("Left", "Right"), this.y + step("Up", "Down"));
    } else if (key === "Enter" && "submits" in target.dataset) {
      const next = controls.slice(controls.indexOf(target)).find((control) => "replies" in control.dataset);
      // An entry below a list serves all of its buttons, so the player must choose one.
      if (!next) controls.find((control) => control.matches("[data-replies]:not(.tab, [aria-disabled])"))?.focus();
      else if (!repeat) next.click();
    } else if (/^[1-9]$/.test(key) && !target.matches("input, textarea, select")) {
      const choice = controls.filter((control) => control.matches(".choice:not([aria-disabled])"))[Number(key) - 1];
      if (!repeat) choice?.click();
      return !!choice;
    } else return false;
    return true;
  }
}
