// The boxes for a choice's conditions and effects, made from the keys that the server lists.
import { ask } from "../api.js";
import { inWords } from "../build.js";
import { control, remover } from "../controls.js";
import { nameOf, picker, thingLink } from "../picker.js";
import { el, fill } from "../ui.js";
import { namesAt, viewNames, walk } from "./views.js";

/** @typedef {import("./source.js").Source} Source */
/** @typedef {import("./source.js").Path} Path */
/** @typedef {{name: string, help: string, shape: string, topic?: string}} Key */
/** @typedef {(redraw: () => void) => import("../ui.js").Child[]} Draw */

/** @type {{effects: Key[], tests: Key[]}} */
export const { effects, tests } = await ask("dialog_keys");

/** @type {Record<string, string>} In the order of the menus. */
const LABELS = {
  start_quest: "Start a quest", advance_quest: "Complete a quest's step", finish_quest: "Finish a quest",
  receive_item: "The player gets", can_provide_item: "The player must have, and gives", provide_item: "The player gives",
  set_flag: "Set a flag", remove_flag: "Remove a flag", reputation: "Add to standing", next_view: "Next time, begin at",
  receive_skill: "Add to skills", set_kill_counter: "Count kills", set: "Set attributes", add: "Add to attributes",
  notify: "Show a notice", trigger: "Signal its scripts", emit_signal: "Signal its room and region too",
  quest_new: "Quest not started", quest_active: "Quest under way", quest_ready: "Quest ready to finish", quest_done: "Quest finished",
  has_item: "The player carries", has_flag: "Flag is set", has_not_flag: "Flag is not set", has_killed: "Kills are done",
  rep_min: "Standing at least", rep_max: "Standing at most", hp_min: "Health at least", hp_max: "Health at most",
  visits_min: "View seen at least", visits_max: "View seen at most", equals: "Attribute equals",
  at_least: "Attribute at least", at_most: "Attribute at most", not: "It is not so that", condition: "A group",
};
/** @type {Record<string, string>} The other keys, as their forms have them. */
const BOXES = {
  text: "Text", view: "Go to", exit: "End the conversation", vary: "Which wording", logic: "How many must hold", review: LABELS.next_view,
  show_disabled: "Show it dimmed when it is not offered", once: "Each player can pick it only once", every: "Wait before it can be picked again",
  name: "Called", target: "Of whom", number: "How many",
};
/** @type {Record<string, string>} */
const PICKED = { item: "item template", quest: "data/quests" };
let lists = 0;

export const labelOf = (/** @type {string} */ name) => LABELS[name] ?? BOXES[name] ?? inWords(name);

/** @param {string} fault As the server words it, for those who edit the file. */
export const inFormsWords = (fault) =>
  fault
    .replace(/(?<=^(?:warning: )?|needs |give it |an |with |the choice |once", )"(\w+)"(: true)?/g, (whole, key) => (LABELS[key] ?? BOXES[key] ? `“${labelOf(key)}”` : whole))
    .replace(/(?<!")\bchoice(s?)\b(?!")/g, "answer$1")
    .replace(/ in data\/quests\.yaml/, " among the quests");

/** @type {(className: string, draw: Draw) => HTMLElement} A part of a form that draws itself again. */
export function live(className, draw) {
  const element = el("div", { className, tabIndex: -1 });
  const redraw = () => {
    // A box that is removed while it has the focus would send "change" in the middle of this.
    if (element.contains(document.activeElement)) element.focus({ preventScroll: true });
    fill(element, ...draw(redraw));
  };
  redraw();
  return element;
}

/** @type {(label: string, options: string[][], value: string, onchange: (value: string) => void) => HTMLSelectElement} */
export function menu(label, options, value, onchange) {
  const select = el("select", { ariaLabel: label, onchange: () => onchange(select.value) }, ...options.map(([key, text]) => el("option", { value: key }, text)));
  return Object.assign(select, { value });
}

/** @type {(source: Source, path: Path, type: string, label: string, empty?: unknown) => HTMLElement} An emptied box writes `empty`, or removes its key. */
export function box(source, path, type, label, empty) {
  const { element, read } = control({ name: label, label, type }, source.get(path));
  let last = read();
  const write = () => {
    if (read() === last) return;
    last = read();
    const value = last === undefined ? empty : last;
    if (value === undefined) source.remove(path);
    else source.put(path, value);
  };
  for (const event of ["input", "change"]) element.addEventListener(event, write);
  return element;
}

/** @type {(source: Source, key: Key, add: (name: string) => void) => HTMLElement} */
function nameAdder(source, { name, topic = "" }, add) {
  const label = labelOf(name);
  if (PICKED[topic]) return picker(PICKED[topic], undefined, (key) => key && add(key), { label, adds: true, placeholder: `Add ${topic === "item" ? "an item" : "a quest"}…` });
  if (topic === "view") return menu(label, [["", "Choose…"], ...viewNames(source).map((view) => [view, view])], "", add);
  const input = el("input", { ariaLabel: label, placeholder: "Type a name, and press Enter", onchange: () => input.value.trim() && add(input.value.trim()) });
  /** @type {Set<string>} */
  const used = new Set();
  const kin = [...effects, ...tests].filter((key) => topic && key.topic === topic && key.shape !== "counter").map((key) => key.name);
  walk(source, (key, path) => kin.includes(key) && namesAt(source, path).forEach((each) => used.add(each)));
  const suggestions = el("datalist", { id: `names-${++lists}` }, ...[...used].map((value) => el("option", { value })));
  input.setAttribute("list", suggestions.id);
  return el("div", "stack", input, suggestions);
}

/** @param {string} key */
function questLink(key) {
  const link = el("a", { href: `#quests/${key}`, title: key }, key);
  nameOf(PICKED.quest, key).then((name) => fill(link, name));
  return link;
}

/** @type {(source: Source, key: Key, path: Path) => HTMLElement} Names, with or without a value each. */
function entries(source, key, path) {
  return live("stack", (redraw) => {
    const names = namesAt(source, path);
    const hasValues = key.shape !== "names" && key.shape !== "name";
    const isTable = () => !!source.at(path)?.members && !Array.isArray(source.get(path));
    const spellOut = () => isTable() || source.put(path, Object.fromEntries(names.map((name) => [name, 1])));
    const rows = names.map((name, i) => {
      const amount = () => el("input", { className: "short", value: "1", ariaLabel: name, oninput: ({ target }) => {
        spellOut();
        source.put([...path, name], Number(/** @type {HTMLInputElement} */ (target).value) || 1);
      } });
      const value = hasValues && (isTable() ? box(source, [...path, i], key.shape === "values" ? "any" : "number", name, 0) : amount());
      const remove = () => (source.at(path)?.members ? source.remove([...path, i]) : source.put(path, null), redraw());
      return el("div", "entry", el("span", "grow", key.topic === "quest" ? questLink(name) : thingLink(PICKED[key.topic ?? ""] ?? "", name)), value, names.length > 1 && remover(name, remove));
    });
    /** @param {string} name */
    function add(name) {
      if (names.includes(name)) return;
      if (key.shape === "name") source.put(path, name);
      else if (hasValues) (spellOut(), source.put([...path, name], key.shape === "values" ? true : 1));
      else source.push(path, name);
      redraw();
    }
    return [...rows, nameAdder(source, key, add)];
  });
}

/** @type {(source: Source, key: Key, path: Path) => HTMLElement} */
function valueOf(source, key, path) {
  const label = labelOf(key.name);
  if (key.shape === "number") return box(source, path, "number", label, null);
  if (key.shape === "text") return box(source, path, "text", label, null);
  if (key.shape === "group") return el("div", "stack", ...some(source, path).map((each) => condition(source, each)));
  if (key.shape === "signal")
    return el("div", "stack", ...some(source, path).map((each) => source.at(each)?.members
      ? el("div", "pair", box(source, [...each, "signal"], "text", label, ""), box(source, [...each, "data"], "any", "Data"))
      : box(source, each, "text", label, null)));
  if (key.shape !== "counter") return entries(source, key, path);
  return el("div", "stack", ...some(source, path).flatMap((each) => [
    el("label", "row", "Called", box(source, [...each, "name"], "text", "Called", "")),
    picker("character template", source.get([...each, "target"]), (target) => source.put([...each, "target"], target ?? ""), { label: "Of whom", placeholder: "Of whom?" }),
    el("label", "row", "How many", box(source, [...each, "number"], "integer", "How many")),
  ]));
}

/** @type {(source: Source, path: Path) => Path[]} A key with no value yet gets one empty box. */
const some = (source, path) => (source.each(path).length ? source.each(path) : [path]);

/**
 * A rule that is chosen from the menu is written as null, so it is kept with the unsaved work until it is filled in.
 * @param {Source} source
 */
export function unfilledRules(source) {
  /** @type {{line: number, label: string}[]} */
  const found = [];
  walk(source, (key, path) => {
    const span = source.at(path);
    const isRule = (/** @type {unknown} */ name) => [...effects, ...tests].some((rule) => rule.name === name);
    const parent = source.members(path.slice(0, -2))[Number(path.at(-2))]?.key;
    if (span?.value === null && isRule(key) && (path.length === 4 || !parent || ["condition", "not"].includes(parent)))
      found.push({ line: source.text.slice(0, span.from).split("\n").length, label: labelOf(key) });
  });
  return found;
}

/** @type {(source: Source, path: Path, keys: Key[], more: string, onempty?: () => void) => HTMLElement} */
export function rules(source, path, keys, more, onempty) {
  const list = live("stack", (redraw) => {
    const present = source.members(path).map(({ key = "" }) => key);
    const rows = present.map((name, i) => {
      const key = keys.find((each) => each.name === name);
      const isLast = present.lastIndexOf(name) === i;
      if (!key || (!isLast && keys === effects)) return null;
      function remove() {
        const positions = source.members(path).flatMap((member, at) => (member.key === name ? [at] : []));
        source.remove([...path, keys === effects ? name : positions[present.slice(0, i).filter((other) => other === name).length]]);
        if (!source.members(path).length) onempty?.();
        redraw();
      }
      return el("div", "rule", el("div", { className: "title", title: key.help }, labelOf(name), remover(labelOf(name), remove)), valueOf(source, key, [...path, isLast ? name : i]));
    });
    const unused = Object.keys(LABELS).filter((name) => keys.some((key) => key.name === name) && !present.includes(name));
    const adder = menu(more, [["", `+ ${more}`], ...unused.map((name) => [name, LABELS[name]])], "", (name) => {
      source.put([...path, name], null);
      redraw();
      /** @type {HTMLElement | null} */ (list.querySelector(":scope > .rule:last-of-type :is(input, select)"))?.focus();
    });
    return [...rows, Object.assign(adder, { className: "add" })];
  });
  return list;
}

/** @type {(source: Source, path: Path) => HTMLElement} */
export function condition(source, path) {
  const logic = menu("How many must hold", [["and", "All of these"], ["or", "Any of these"]], source.get([...path, "logic"]) ?? "and", (word) => source.put([...path, "logic"], word));
  return el("div", "group stack", logic, rules(source, path, tests, "Add a condition", () => (path.length === 4 ? source.remove(path) : source.put(path, null))));
}
