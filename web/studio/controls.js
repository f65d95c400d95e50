// The control for a declared value. A control sends "input" as it is edited, and "change" when an edit is whole.
import { parseStyled, spanNodes } from "../client/spans.js";
import { ask } from "./api.js";
import { inWords } from "./build.js";
import { isPickable, picker, thingLink } from "./picker.js";
import { button, el, fill } from "./ui.js";

/**
 * @typedef {object} Declaration See docs/scripters/declarations.md. Forms add the type "markup".
 * @property {string} name
 * @property {string} type
 * @property {string} [label]
 * @property {string} [about]
 * @property {any} [default]
 * @property {number} [min]
 * @property {number} [max]
 * @property {any[]} [choices]
 * @property {Declaration[]} [fields]
 * @property {boolean} [required]
 * @property {string} [keys]
 * @property {string} [logic]
 * @property {string} [on]
 * @property {string} [source]
 * @property {string} [more] What the menu of a table's unused fields says.
 * @property {string} [putIn] The room in which a new template is offered a place.
 */

/** @typedef {{element: HTMLElement, read: () => any}} Control `read` gives undefined for no value. */

const PREVIEW_MS = 150;
const STYLES = ["bold", "italic", "red", "green", "yellow", "cyan"];

/** @param {Declaration} declaration */
export const labelOf = ({ label, name }) => label ?? inWords(name);

/** @param {Declaration} declaration */
export const helpOf = ({ about }) => about?.replaceAll("`", "") ?? "";

/** @param {HTMLElement} element */
export const announce = (element) => element.dispatchEvent(new Event("change", { bubbles: true }));

/** @param {unknown} value */
const isTable = (value) => typeof value === "object" && value !== null;

/**
 * @param {Declaration} declaration
 * @param {any} value
 * @returns {Control}
 */
function line(declaration, value) {
  const { type, min, max } = declaration;
  const hint = declaration.default ?? { dice: "such as 2d6+1", time: "such as 30s or 15m" }[type] ?? "";
  const element = el("input", { ariaLabel: labelOf(declaration), value: `${value ?? ""}`, placeholder: isTable(hint) ? "" : `${hint}` });
  const isNumber = type === "number" || type === "integer";
  if (isNumber) Object.assign(element, { inputMode: "decimal", className: "short", title: [min !== undefined && `from ${min}`, max !== undefined && `to ${max}`].filter(Boolean).join(" ") });
  return {
    element,
    read() {
      const text = element.value.trim();
      return !text ? undefined : type !== "text" && Number.isFinite(+text) ? +text : text;
    },
  };
}

/**
 * For a value of no one type: a word, a number, or JSON.
 * @param {Declaration} declaration
 * @param {any} value
 * @returns {Control}
 */
function anything(declaration, value) {
  const first = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  const element = el("input", { ariaLabel: labelOf(declaration), value: first });
  return {
    element,
    read() {
      if (element.value === first) return value;
      try {
        return JSON.parse(element.value);
      } catch {
        return element.value.trim() || undefined;
      }
    },
  };
}

/**
 * @param {Declaration} declaration
 * @param {any} value
 * @returns {Control}
 */
function markup(declaration, value) {
  const area = el("textarea", { ariaLabel: labelOf(declaration), value: `${value ?? ""}`.trimEnd(), rows: 3 });
  const preview = el("div", { className: "preview", hidden: true, ariaLabel: "As players see it" });
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  async function showPreview() {
    const text = area.value;
    const answer = text.includes("{") ? await ask("preview", { text }).catch(() => null) : null;
    if (text !== area.value) return;
    preview.hidden = !answer;
    if (answer) fill(preview, ...spanNodes(parseStyled(answer.styled), false));
  }
  area.oninput = () => (clearTimeout(timer), (timer = setTimeout(showPreview, PREVIEW_MS)));
  // A browser sends no "change" for what a style's button has inserted.
  area.onblur = () => announce(area);
  const styles = STYLES.map((style) => {
    const wrap = () => {
      const { selectionStart: start, selectionEnd: end } = area;
      area.setRangeText(`{${style}}${area.value.slice(start, end)}{/}`);
      area.setSelectionRange(start + style.length + 2, end + style.length + 2);
      area.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return Object.assign(button(style === "bold" ? "B" : style === "italic" ? "I" : "●", wrap, `quiet s-${style}`), { title: style, ariaLabel: style, tabIndex: -1 });
  });
  showPreview();
  const bar = el("div", { className: "styles", onmousedown: (event) => (event.preventDefault(), area.focus()) }, ...styles);
  return { element: el("div", "markup", area, bar, preview), read: () => area.value.trimEnd() || undefined };
}

/**
 * @param {Declaration} declaration
 * @param {any} value
 * @returns {Control}
 */
function choice(declaration, value) {
  const choices = [...new Set([undefined, ...(declaration.choices ?? []), value])];
  const usual = declaration.default === undefined ? "" : `(${declaration.default})`;
  const element = el("select", { ariaLabel: labelOf(declaration) }, ...choices.map((each) => el("option", { selected: each === value }, `${each ?? usual}`)));
  return { element, read: () => choices[element.selectedIndex] };
}

/**
 * @param {Declaration} declaration
 * @param {any} value
 * @returns {Control}
 */
function tick(declaration, value) {
  const element = el("input", { type: "checkbox", ariaLabel: labelOf(declaration), checked: value ?? declaration.default ?? false });
  element.oninput = () => (value = element.checked);
  return { element, read: () => value };
}

/**
 * @param {Declaration} declaration
 * @param {any} value
 * @returns {Control}
 */
function key(declaration, value) {
  /** @param {string | undefined} chosen */
  const choose = (chosen) => ((value = chosen), announce(element));
  const element = picker(declaration.type, value && `${value}`, choose, { label: labelOf(declaration), putIn: declaration.putIn });
  return { element, read: () => value };
}

/**
 * A cross that takes something out of a list.
 * @param {string} what
 * @param {() => unknown} action
 */
export const remover = (what, action) => Object.assign(button("×", action, "quiet icon"), { ariaLabel: `Remove ${what}`, title: "Remove" });

/**
 * A shop leaves out a ware that has no value, and says nothing of it.
 * @param {string} key
 */
function priceNote(key) {
  const note = el("small", "problem");
  ask("thing", { kind: "item template", key }).then(
    ({ fields }) => (parseFloat(fields["attributes.value"]?.value) >= 0 ? note.remove() : fill(note, "not for sale until it has a Value")),
    () => {}, // its link says that it is missing
  );
  return note;
}

/**
 * @param {Declaration} member
 * @param {string[]} keys
 * @returns {Control}
 */
function keyList(member, keys) {
  const isWares = member.name === "stock" && member.type === "item template";
  const chips = el("div", "chips");
  const show = () => fill(chips, ...keys.map((each, i) => el("span", "chip", thingLink(member.type, each), isWares && priceNote(each), remover(each, () => put(keys.toSpliced(i, 1))))));
  /** @type {(changed: string[]) => unknown} */
  const put = (changed) => ((keys = changed), show(), announce(element));
  const adder = picker(member.type, undefined, (chosen) => chosen && put([...keys, chosen]), { label: `Add to ${labelOf(member)}`, placeholder: "Add…", adds: true });
  const element = el("div", "stack", chips, adder);
  show();
  return { element, read: () => (keys.length ? keys : undefined) };
}

/**
 * Rows that can be added, moved up and removed.
 * @param {string} what
 * @param {any[]} values
 * @param {(value: any) => Control} makeRow
 * @returns {Control}
 */
function rows(what, values, makeRow) {
  const list = el("div", "stack rows");
  /** @type {Map<Element, Control>} */
  const controls = new Map();
  /** @param {any} value */
  function add(value) {
    const member = makeRow(value);
    const raise = button("↑", () => (row.previousElementSibling?.before(row), announce(element)), "quiet icon raise");
    /** @type {HTMLElement} */
    const row = el("div", "member", member.element, Object.assign(raise, { ariaLabel: "Move up" }), remover("this", () => (row.remove(), announce(element))));
    controls.set(row, member);
    list.append(row);
    return row;
  }
  values.forEach(add);
  const element = el("div", "stack", list, button(`+ Add to ${what.toLowerCase()}`, () => add(undefined).querySelector("input")?.focus(), "add"));
  return {
    element,
    read() {
      const all = [...list.children].map((row) => controls.get(row)?.read()).filter((value) => value !== undefined);
      return all.length ? all : undefined;
    },
  };
}

/**
 * @param {Declaration} member
 * @param {Record<string, any>} value
 * @returns {Control}
 */
function map(member, value) {
  const isProse = member.type === "text";
  const { element, read } = rows(labelOf(member), Object.entries(value), (entry) => {
    const parts = [control({ name: "name", type: member.keys ?? "text" }, entry?.[0]), control({ ...member, type: isProse ? "markup" : member.type, keys: undefined, label: "Value" }, entry?.[1])];
    const readPair = () => (parts.every((part) => part.read() !== undefined) ? parts.map((part) => part.read()) : undefined);
    return { element: el("div", isProse ? "stack" : "pair", ...parts.map((part) => part.element)), read: readPair };
  });
  element.classList.add("unordered");
  return { element, read: () => read() && Object.fromEntries(read()) };
}

/**
 * A control with its label and its help.
 * @param {Declaration} declaration
 * @param {HTMLElement} element
 * @param {import("./ui.js").Child} [note] Goes beside the label.
 */
export function framed(declaration, element, note) {
  const isTick = element.matches("[type=checkbox]");
  const title = isTick ? el("label", "row", element, labelOf(declaration)) : el("span", {}, labelOf(declaration));
  return el("div", "field", el("div", "title", title, note), !isTick && element, el("small", {}, helpOf(declaration)));
}

/**
 * Keys that are not declared are kept. Where there are many fields, those not in use wait in a menu.
 * @param {Declaration} declaration
 * @param {Record<string, any>} value
 * @param {number} [most] How many fields are few enough to show.
 * @returns {Control}
 */
export function table({ fields = [], more = "Add a detail…" }, value, most = 4) {
  /** @type {Map<string, Control>} */
  const parts = new Map();
  const menu = el("select", { className: "add", ariaLabel: "Add a detail" }, el("option", { value: "" }, `+ ${more}`));
  const element = el("div", "table", menu);
  /** @param {Declaration} field */
  function show(field) {
    const part = control(field, value[field.name]);
    parts.set(field.name, part);
    menu.before(framed(field, part.element));
    return part.element;
  }
  for (const field of fields) {
    if (fields.length <= most || field.required || value[field.name] !== undefined) show(field);
    else menu.append(el("option", { value: field.name }, `${labelOf(field)}: ${helpOf(field)}`));
  }
  menu.hidden = menu.length === 1;
  menu.oninput = (event) => event.stopPropagation();
  menu.onchange = (event) => {
    event.stopPropagation();
    const field = fields.find(({ name }) => name === menu.value);
    if (!field) return;
    menu.selectedOptions[0].remove();
    menu.value = "";
    menu.hidden = menu.length === 1;
    const added = show(field);
    (added.querySelector("input") ?? added).focus();
  };
  return {
    element,
    read() {
      const entries = Object.entries({ ...value, ...Object.fromEntries([...parts].map(([name, part]) => [name, part.read()])) });
      const given = entries.filter(([, each]) => each !== undefined);
      return given.length ? Object.fromEntries(given) : undefined;
    },
  };
}

/**
 * @param {Declaration} declaration Its type is what may be there besides `false`.
 * @param {any} value
 * @returns {Control}
 */
function orFalse(declaration, value) {
  const none = el("input", { type: "checkbox", checked: value === false });
  const other = control(declaration, value === false ? undefined : value);
  other.element.hidden = none.checked;
  none.oninput = () => (other.element.hidden = none.checked);
  return { element: el("div", "stack", other.element, el("label", "row faint", none, "None at all")), read: () => !none.checked && other.read() };
}

/**
 * @param {Declaration} declaration Its type is what may be there besides `true` and `false`.
 * @param {any} value
 * @returns {Control}
 */
function orBoolean(declaration, value) {
  const isOther = value !== undefined && typeof value !== "boolean";
  const other = control({ ...declaration, default: undefined }, isOther ? value : undefined);
  const usual = typeof declaration.default === "boolean" ? `(${declaration.default ? "Yes" : "No"})` : "";
  const menu = el("select", { ariaLabel: labelOf(declaration) }, ...[usual, "Yes", "No", "As follows"].map((text) => el("option", {}, text)));
  const follow = () => (other.element.hidden = menu.selectedIndex !== 3);
  menu.selectedIndex = isOther ? 3 : [undefined, true, false].indexOf(value);
  menu.oninput = follow;
  follow();
  return { element: el("div", "stack", menu, other.element), read: () => [undefined, true, false, other.read()][menu.selectedIndex] };
}

/**
 * @param {Declaration} declaration Its type is that of the short form, such as dice, which may be there besides a table.
 * @param {any} value
 * @returns {Control}
 */
function orTable(declaration, value) {
  const isLong = el("input", { type: "checkbox", checked: isTable(value) });
  const [short, long] = [control(declaration, isLong.checked ? undefined : value), table(declaration, isLong.checked ? value : {})];
  const follow = () => ([short.element.hidden, long.element.hidden] = [isLong.checked, !isLong.checked]);
  const read = () => (isLong.checked ? long : short).read();
  isLong.oninput = follow;
  // The value stays until there is another.
  isLong.addEventListener("change", (event) => read() === undefined && event.stopPropagation());
  follow();
  return { element: el("div", "stack", short.element, long.element, el("label", "row faint", isLong, "In detail")), read };
}

/**
 * @param {Declaration} declaration
 * @param {any} value
 * @returns {Control}
 */
export function control(declaration, value) {
  value ??= undefined;
  const all = declaration.type.split(" or ");
  const [type, ...others] = all.filter((each) => each !== "false");
  if (others.length === 1 && all.includes("boolean")) return orBoolean({ ...declaration, type: type === "boolean" ? others[0] : type }, value);
  if (all.length === 2 && others[0] === "table" && declaration.fields && value !== false) return orTable({ ...declaration, type }, value);
  if (!type || others.length || type === "any") return anything(declaration, value);
  if (type === "boolean") return typeof (value ?? true) === "boolean" ? tick(declaration, value) : anything(declaration, value);
  if (all.length > 1 || value === false) return orFalse({ ...declaration, type }, value);

  const [, form, memberType] = type.match(/^(list|map) of (.+)/) ?? [];
  const member = { ...declaration, type: memberType, default: undefined };
  if (form === "list") {
    const values = value === undefined ? [] : [value].flat();
    return isPickable(memberType) ? keyList(member, values) : rows(labelOf(member), values, (each) => control(member, each));
  }
  if (form === "map" && isTable(value ?? {})) return map(member, value ?? {});
  if (type === "table" && declaration.fields && isTable(value ?? {})) return table(declaration, value ?? {});
  if (form || type === "table" || isTable(value)) return anything(declaration, value);
  if (type === "choice") return choice(declaration, value);
  if (type === "markup" || (type === "text" && /\n|.{80}/.test(`${value}`))) return markup(declaration, value);
  return isPickable(type) ? key(declaration, value) : line(declaration, value);
}
