// The form of one room, exit, region or template. Its panel refreshes it when the world changes.
import { ask, me, Refusal } from "./api.js";
import { addressOf, build, inWords } from "./build.js";
import { helpOf, labelOf, remover } from "./controls.js";
import { listDrafts } from "./drafts.js";
import { changedHere, Field } from "./field.js";
import { isOffered } from "./panels.js";
import { picker } from "./picker.js";
import { attributeSpecs, BEHAVIOURS, ownSpecs, undeclaredSpec } from "./specs.js";
import { attempt, button, el, fill, labelled, modal, useStyles } from "./ui.js";
import { arrange } from "../client/dom.js";

/** @typedef {import("./field.js").Thing} Thing */
/** @typedef {import("./field.js").Spec} Spec */
/** @typedef {import("./ui.js").Child} Child */

const SAVED_MS = 1800;
export const styles = useStyles("/studio/forms.css");

/**
 * @param {string} file
 * @param {number} line
 */
export function fileLink(file, line) {
  const isOpenable = isOffered("files") && !file.startsWith("stock/");
  return el(isOpenable ? "a" : "span", isOpenable ? { href: `#files/${file}:${line}` } : {}, `${file}:${line}`);
}

/**
 * Fills it anew, and gives the focus to what has taken the place of the control that had it.
 * @param {Element} parent
 * @param {Child[]} children
 */
function refill(parent, ...children) {
  const controls = () => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("a, button, input")]);
  const focused = controls().findIndex((control) => control === document.activeElement);
  fill(parent, ...children);
  controls()[focused]?.focus({ preventScroll: true });
}

export class Form {
  /** @type {import("./build.js").Ref} */
  #ref;
  #actions;
  #loads = 0;
  /** @type {Map<string, Field>} */
  #fields = new Map();
  /** @type {Map<string, Spec>} Attributes that stay in view, with a value or without. */
  #opened = new Map();
  #saved = el("small", { className: "saved", role: "status" });
  #head = el("header");
  #extras = el("div", "stack");
  #usual = el("div", "fields");
  #behaviours = el("div", "stack");
  #attributes = el("div", "fields");
  #adder = el("div", "stack");
  #rare = el("div", "fields");
  #foot = el("footer");
  #body = el("fieldset");
  element = el("div", { className: "form", role: "form" });

  /**
   * @param {import("./build.js").Ref} ref
   * @param {(thing: Thing) => {top?: Child[], middle?: Child[]}} actions What the panel adds to it.
   */
  constructor(ref, actions) {
    this.#ref = ref;
    this.#actions = actions;
    const uses = el("div", "stack");
    const usedBy = el("details", { ontoggle: () => usedBy.open && attempt(() => this.#showUses(uses)) }, el("summary", {}, "What uses it"), uses);
    const more = el("details", {}, el("summary", {}, "More"), this.#rare);
    more.open = ownSpecs(/** @type {Thing} */ (ref)).rare.some(({ field }) => listDrafts(`form/${ref.kind}/${ref.key}/${field}`).length);
    // An exit's attributes are mostly a door's, which has no switch to turn on first.
    const rules = ref.kind === "portal" ? [this.#attributes, this.#adder, this.#behaviours] : [this.#behaviours, this.#attributes, this.#adder];
    fill(this.#body, this.#usual, this.#extras, ...rules, more);
    fill(this.element, this.#head, this.#body, ref.kind !== "region" && usedBy, this.#foot);
    this.element.hidden = true;
    this.element.addEventListener("saved", () => {
      this.#saved.textContent = "✓ Saved";
      setTimeout(() => (this.#saved.textContent = ""), SAVED_MS);
    });
  }

  /** @param {import("./build.js").Ref} ref */
  shows({ kind, key }) {
    return kind === this.#ref.kind && key === this.#ref.key;
  }

  async refresh() {
    const load = ++this.#loads;
    try {
      const thing = await ask("thing", this.#ref);
      if (load === this.#loads) this.#show(thing);
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 404) throw error;
      fill(this.#head, el("p", "empty", error.message));
      fill(this.#foot);
      this.#body.hidden = true;
    }
    this.element.hidden = false;
  }

  /**
   * @param {Thing} thing
   * @param {Spec[]} specs
   */
  #elements(thing, specs) {
    return specs.map((spec) => {
      const id = `${spec.field} ${spec.type}`;
      const field = this.#fields.get(id) ?? new Field(thing, spec);
      if (this.#fields.has(id)) field.update(thing);
      this.#fields.set(id, field);
      return field.element;
    });
  }

  /** @param {Thing} thing */
  #show(thing) {
    const { kind, key, name, forbidden, file, line, isWritten } = thing;
    const { top = [], middle = [] } = this.#actions(thing);
    const { usual, rare } = ownSpecs(thing);
    const isBareExit = kind === "portal" && !thing.fields.name.value;
    const what = kind === "portal" ? "exit" : kind.split(" ")[0];
    this.element.ariaLabel = name;
    refill(
      this.#head,
      el("div", "row", el("small", { className: "grow key", title: key }, `${inWords(what)} · `, el("code", {}, key)), this.#saved),
      el("h2", {}, isBareExit ? `The way ${thing.paths[0]?.direction ?? ""}` : name),
      !!forbidden && el("p", "notice", forbidden),
      ...top,
    );
    this.#body.hidden = false;
    this.#body.disabled = !!forbidden;
    refill(this.#extras, ...middle);
    arrange(this.#usual, this.#elements(thing, usual));
    arrange(this.#rare, this.#elements(thing, rare));
    this.#showBehaviours(thing);
    this.#showAttributes(thing);
    const demolish = async () => {
      const uses = el("div", "stack");
      await this.#showUses(uses);
      const content = [el("p", {}, "Undo can bring it back."), el("h3", {}, "What uses it"), uses];
      return modal(`Delete ${name}?`, content, "Delete", () => build(`delete ${name}`, [{ do: "demolish", kind, key }]));
    };
    refill(
      this.#foot,
      el("small", "grow", ...(file ? ["In ", fileLink(file, line)] : ["Built here, and safely stored."])),
      !isWritten && !forbidden && kind !== "portal" && button("Delete…", demolish, "danger"),
    );
  }

  /** @param {Thing} thing */
  #showBehaviours({ kind, key, name, fields, isWritten, file }) {
    /** @type {string[]} */
    const logics = fields.logics.value ?? [];
    const usual = BEHAVIOURS[kind] ?? {};
    /**
     * @param {string} logic
     * @param {boolean} isOn
     */
    const turn = (logic, isOn) => build(`edit ${name}: ${isOn ? "add" : "remove"} ${logic}`, [{ do: isOn ? "addlogic" : "dellogic", kind, key, logic }]);
    const switches = Object.entries(usual).map(([logic, label]) =>
      Object.assign(button(label, () => turn(logic, !logics.includes(logic)), "chip"), { ariaPressed: `${logics.includes(logic)}`, title: `The logic “${logic}”` }),
    );
    const others = logics.filter((logic) => !Object.hasOwn(usual, logic) && !(kind === "portal" && logic === "door")).map((logic) => el("span", "chip", logic, remover(logic, () => turn(logic, false))));
    const revert = () => build(`edit ${name}: behaviour`, [{ do: "set", kind, key, field: "logics", reverts: true, seen: fields.logics.version }]);
    const isTyping = this.#behaviours.querySelector("input:focus[aria-expanded=true]");
    if (isTyping) return;
    refill(
      this.#behaviours,
      el("h3", {}, "Behaviour", !!fields.logics.from && ` · from ${fields.logics.from}`),
      !!fields.logics.isBuilt && isWritten && el("small", "origin", changedHere(file, revert)),
      el("div", "chips", ...switches, ...others),
      picker("logic", undefined, (logic) => logic && turn(logic, true), { label: "Add another behaviour", placeholder: "+ Another behaviour", adds: true }),
    );
  }

  /**
   * Shows those that have a value or that its behaviours read. The rest wait in a menu.
   * @param {Thing} thing
   */
  #showAttributes(thing) {
    const prefix = `form/${thing.kind}/${thing.key}/`;
    const drafted = listDrafts(prefix).map((key) => key.slice(prefix.length));
    const known = attributeSpecs(thing);
    const specs = [...known, ...[...this.#opened.values()].filter(({ name }) => !known.some((spec) => spec.name === name))];
    const isDoor = (thing.fields.logics.value ?? []).includes("door");
    /** @param {Spec} spec */
    const isShown = ({ logic, field, name }) =>
      !!logic || (thing.fields[field]?.value ?? null) !== null || this.#opened.has(name) || drafted.includes(field) || (isDoor && name === "locked") || (thing.kind === "item template" && name === "value");
    const shown = specs.filter(isShown).sort((a, b) => +!a.logic - +!b.logic);
    for (const spec of shown) if (!spec.logic) this.#opened.set(spec.name, spec);
    arrange(this.#attributes, this.#elements(thing, shown));

    /** @param {Spec} spec */
    const open = (spec) => {
      this.#opened.set(spec.name, spec);
      this.#showAttributes(thing);
      /** @type {HTMLElement | null} */ (this.#elements(thing, [spec])[0].querySelector("input, select"))?.focus();
    };
    const waiting = specs.filter((spec) => !isShown(spec));
    /** @param {Spec} spec */
    const kitOf = ({ source = "" }) => inWords(source.startsWith("stock/") ? source.split("/")[1] : me.world);
    const groups = [...new Set(waiting.map(kitOf))].map((label) =>
      el("optgroup", { label }, ...waiting.filter((spec) => kitOf(spec) === label).map((spec) => el("option", { value: spec.name }, `${labelOf(spec)}: ${helpOf(spec).slice(0, 70)}`))),
    );
    const menu = el("select", { className: "add", ariaLabel: "Add a property" }, el("option", { value: "" }, "+ Add a property…"), ...groups, el("option", { value: " " }, "One of your own…"));
    menu.onchange = async () => {
      const spec = waiting.find(({ name }) => name === menu.value);
      menu.value = "";
      if (spec) return open(spec);
      const name = el("input", { required: true, pattern: "\\w+", title: "Letters, digits and _" });
      if (await modal("A property of your own", [labelled("Name", name, "Your scripts and conversations can read it.")], "Add", () => {}))
        open(specs.find((each) => each.name === name.value) ?? undeclaredSpec(name.value, null));
    };
    if (!this.#adder.contains(document.activeElement) || this.#adder.querySelectorAll("option").length !== menu.length) fill(this.#adder, menu);
  }

  /** @param {HTMLElement} list */
  async #showUses(list) {
    /** @type {{things: Thing[], files: {file: string, line: number}[], count: number}} */
    const { things, files, count } = await ask("uses", this.#ref);
    fill(
      list,
      ...things.map((thing) => el("div", {}, el("a", { href: addressOf(thing), title: thing.key }, thing.name), " ", el("small", {}, thing.kind === "portal" ? "exit" : thing.kind.split(" ")[0]))),
      count > things.length && el("small", {}, `And ${count - things.length} more.`),
      ...files.map(({ file, line }) => el("div", {}, fileLink(file, line), el("small", {}, " mentions it"))),
      !count && !files.length && el("small", {}, "Nothing does."),
    );
  }
}
