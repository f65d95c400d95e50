// One value of a thing's form. It is saved when an edit is whole, and kept in the browser until then.
import { ask, Refusal } from "./api.js";
import { build } from "./build.js";
import { control, framed, labelOf } from "./controls.js";
import { keepDraft, recallDraft } from "./drafts.js";
import { reconcileValues } from "./outline.js";
import { thingLink } from "./picker.js";
import { button, el, fill, reasonOf } from "./ui.js";

/** @typedef {{value: any, version: number, yaml?: string, isBuilt?: boolean, from?: string, inPlay?: string}} Stored */

/**
 * @typedef {object} Thing
 * @property {string} kind
 * @property {string} key
 * @property {string} name
 * @property {string} [forbidden] Why this builder may not change it.
 * @property {boolean} isWritten By a person, in a file.
 * @property {string} [file]
 * @property {number} line
 * @property {Record<string, Stored>} fields
 * @property {{from: string, fromName: string, direction: string, to: string, toName: string}[]} paths
 * @property {import("./controls.js").Declaration[]} declarations
 */

/**
 * @typedef {object} Extras
 * @property {string} field As `define` and `revert` name it.
 * @property {(value: any) => import("./controls.js").Control} [control]
 * @property {(value: any) => string} [encode] For the server; JSON unless it is given.
 * @property {(stored: Stored) => any} [decode]
 * @typedef {import("./controls.js").Declaration & Extras} Spec
 */

/** @type {Stored} */
const UNSET = { value: null, version: 0 };

/**
 * Marks a value that hides the one in its file.
 * @param {string | undefined} file
 * @param {() => unknown} revert
 */
export const changedHere = (file, revert) => el("span", { title: `This hides what ${file} says.` }, "changed here ", button("revert", revert, "link"));

export class Field {
  #thing;
  #spec;
  #draftKey;
  #stored = UNSET;
  /** The version on which the control's edits are based, and what the control read at that version. */
  #base = { version: 0, text: "", value: /** @type {any} */ (undefined) };
  /** @type {import("./controls.js").Control} */
  #control = { element: el("div"), read: () => undefined };
  #origin = el("small", "origin");
  #notice = el("div", { className: "notice", role: "alert" });
  /** @type {Promise<unknown>} */
  #saving = Promise.resolve();
  /** @type {string | boolean} The text that is not saved again unless the builder asks; true for any. */
  #held = false;
  element = el("div");

  /**
   * @param {Thing} thing
   * @param {Spec} spec
   */
  constructor(thing, spec) {
    this.#thing = thing;
    this.#spec = spec;
    this.#draftKey = `form/${thing.kind}/${thing.key}/${spec.field}`;
    this.element.oninput = () => this.#keep();
    this.element.onchange = () => void (this.#held === true || this.#held === this.#text() ? this.#keep() : this.#queueSave());
    const draft = recallDraft(this.#draftKey);
    this.#load(thing.fields[spec.field] ?? UNSET);
    if (!draft) return;
    const stored = this.#base.text;
    this.#draw(draft.value);
    if (this.#text() === stored) {
      keepDraft(this.#draftKey, null);
      return;
    }
    Object.assign(this.#base, { version: draft.version, value: draft.seen });
    this.#offerRetry("You typed this earlier, and it is not saved yet.");
  }

  /**
   * Follows the server, but never over what is being typed.
   * @param {Thing} thing
   */
  update(thing) {
    const stored = thing.fields[this.#spec.field] ?? UNSET;
    const isOthers = stored.version !== this.#base.version;
    const isInherited = !this.#stored.version && !stored.version && JSON.stringify(stored.value) !== JSON.stringify(this.#stored.value);
    const isInheritedAgain = !!stored.from && !this.#stored.from;
    this.#thing = thing;
    const isPicking = this.element.querySelector("[role=combobox]:focus[aria-expanded=true]");
    if ((isOthers || isInherited || isInheritedAgain) && !this.#isEdited() && !isPicking) return this.#load(stored);
    this.#stored = stored;
    this.#showOrigin();
  }

  #text() {
    const value = this.#control.read();
    return value === undefined ? "" : (this.#spec.encode ?? JSON.stringify)(value);
  }

  #isEdited() {
    return this.#text() !== this.#base.text;
  }

  /** @param {any} value */
  #draw(value) {
    const spec = this.#spec;
    const hadFocus = this.element.contains(document.activeElement);
    this.#control = spec.control ? spec.control(value) : control(spec, value);
    fill(this.element, framed(spec, this.#control.element, this.#origin), this.#notice);
    if (hadFocus) /** @type {HTMLElement | null} */ (this.element.querySelector("input, textarea, select"))?.focus();
  }

  /** @param {Stored} stored */
  #load(stored) {
    this.#stored = stored;
    this.#draw(this.#spec.decode ? this.#spec.decode(stored) : stored.value);
    this.#base = { version: stored.version, text: this.#text(), value: this.#control.read() };
    this.#held = false;
    fill(this.#notice);
    this.#showOrigin();
  }

  #showOrigin() {
    const { isBuilt, from, inPlay, value, version } = this.#stored;
    const { kind, isWritten, file } = this.#thing;
    const revert = () => this.#send({ reverts: true, seen: version }).then(() => this.#discard());
    fill(
      this.#origin,
      !!inPlay && el("span", { className: "in-play", title: "What it is now, after play. A reset may bring it back." }, `now ${inPlay}`),
      ...(from ? ["from ", thingLink(kind, from)] : []),
      !!isBuilt && isWritten && changedHere(file, revert),
      !isBuilt && !!version && el("span", { title: file }, "from the file"),
      value === null && this.#spec.default !== undefined && "default",
    );
  }

  #keep() {
    keepDraft(this.#draftKey, this.#isEdited() ? { value: this.#control.read(), version: this.#base.version, seen: this.#base.value } : null);
  }

  async #discard() {
    const { kind, key } = this.#thing;
    this.#thing = await ask("thing", { kind, key });
    keepDraft(this.#draftKey, null);
    this.#load(this.#thing.fields[this.#spec.field] ?? UNSET);
  }

  /** @param {object} step */
  #send(step) {
    const { kind, key, name } = this.#thing;
    return build(`edit ${name}: ${labelOf(this.#spec).toLowerCase()}`, [{ do: "set", kind, key, field: this.#spec.field, ...step }]);
  }

  #queueSave() {
    this.#held = false;
    this.#keep();
    this.#saving = this.#saving.then(() => this.#save()).catch((error) => this.#offerRetry(reasonOf(error)));
  }

  async #save() {
    if (this.#held === true) return;
    if (!this.#isEdited()) return fill(this.#notice);
    const [text, value] = [this.#text(), this.#control.read()];
    try {
      const { versions, said } = await this.#send({ text, seen: this.#base.version });
      this.#base = { version: versions[0], text, value };
      this.#keep();
      const warnings = said.filter((line) => line.includes("warning:"));
      fill(this.#notice, ...warnings.map((line) => el("p", {}, line.replaceAll("warning: ", ""))));
      this.element.dispatchEvent(new Event("saved", { bubbles: true }));
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 409) throw error;
      await this.#showConflict();
    }
  }

  /** @param {string} reason */
  #offerRetry(reason) {
    this.#held = this.#text();
    fill(this.#notice, el("p", {}, reason), el("div", "row", button("Save it", () => this.#queueSave()), button("Discard it", () => this.#discard())));
  }

  async #showConflict() {
    const { kind, key } = this.#thing;
    /** @type {Stored} */
    const theirs = (await ask("thing", { kind, key })).fields[this.#spec.field] ?? UNSET;
    const spec = this.#spec;
    const value = spec.decode ? spec.decode(theirs) : theirs.value;
    // As when it was saved, and only the answer was lost.
    if (value !== null && (spec.encode ?? JSON.stringify)(value) === this.#text()) return this.#discard();
    this.#held = true;
    const keepMine = () => {
      this.#base.version = theirs.version;
      this.#queueSave();
    };
    const theirControl = spec.control?.(value) ?? control(spec, value);
    const [mine, their] = [this.#control.read(), theirControl.read()];
    const hasParts = typeof mine === "object" && typeof their === "object";
    const merge = async () => {
      const merged = await reconcileValues(labelOf(spec), this.#base.value, mine, their);
      if (!merged) return;
      this.#draw(merged);
      Object.assign(this.#base, { text: (spec.encode ?? JSON.stringify)(their), value: their });
      keepMine();
    };
    const shown = typeof (value ?? "") === "string" ? value || "(nothing)" : el("div", { inert: true }, theirControl.element);
    fill(
      this.#notice,
      el("p", {}, "Somebody changed this while you were editing it. Yours is not saved. Theirs is:"),
      el("blockquote", {}, shown),
      el("div", "row", hasParts && button("Combine them…", merge, "primary"), button("Keep mine", keepMine), button("Use theirs", () => this.#discard())),
    );
  }
}
