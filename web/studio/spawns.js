// The control for what a room spawns, or what a template starts with.
import { announce, control, framed, remover } from "./controls.js";
import { picker, thingLink } from "./picker.js";
import { el, fill } from "./ui.js";

/** @typedef {{item?: string, character?: string, id?: string, quantity?: any, respawn?: any, attributes?: object, spawns?: Spawn[]}} Spawn */

/** @type {import("./controls.js").Declaration[]} */
const DETAILS = [
  { name: "quantity", label: "How many", type: "integer", default: 1 },
  { name: "respawn", label: "Comes back after", type: "time", about: "Once it is taken or killed. Leave it empty for one that appears only once" },
  { name: "attributes", label: "Differences from the others", type: "map of any" },
];

/** @param {Spawn} spawn */
const templateOf = (spawn) => (spawn.item ? `item ${spawn.item}` : `character ${spawn.character}`);

/**
 * The server knows a spawn by its template and its id, or else by its place among those with no id ("#2").
 * One that is edited gets a new id, so that it is made afresh; so does one whose place would change.
 * @param {{spawn: Spawn, isEdited: boolean}[]} entries
 * @param {Spawn[]} before
 * @returns {Spawn[]}
 */
function identified(entries, before) {
  /** @type {Map<string, number>} */
  const unnamed = new Map();
  const used = new Set([...before, ...entries.map(({ spawn }) => spawn)].map((spawn) => `${templateOf(spawn)} ${spawn.id}`));
  return entries.map(({ spawn, isEdited }) => {
    const template = templateOf(spawn);
    const place = (unnamed.get(template) ?? 0) + 1;
    if (!isEdited && spawn.id && !spawn.id.startsWith("#")) return spawn;
    if (!isEdited && (spawn.id ?? "#1") === `#${place}`) {
      unnamed.set(template, place);
      return { ...spawn, id: undefined };
    }
    let number = 2;
    while (used.has(`${template} ${number}`)) number++;
    used.add(`${template} ${number}`);
    return { ...spawn, id: `${number}` };
  });
}

/**
 * @param {Spawn[]} spawns
 * @param {boolean} isRoom Only a room holds characters, and brings things back.
 * @returns {import("./controls.js").Control}
 */
export function spawnsControl(spawns, isRoom) {
  const list = el("div", "stack");
  /** @type {Set<() => {spawn: Spawn, isEdited: boolean}>} */
  const readers = new Set();
  /** @type {Map<string, string | undefined>} The ids given so far, by the edit that got them. */
  const given = new Map();

  /** @param {Spawn} spawn */
  function addRow(spawn) {
    const details = DETAILS.filter(({ name }) => isRoom || name !== "respawn");
    const body = el("div", "table");
    const note = el("small", "grow");
    /** @type {[string, import("./controls.js").Control][]} */
    let parts = [];
    const current = () => ({ ...spawn, ...Object.fromEntries(parts.map(([name, part]) => [name, part.read()])) });
    let first = JSON.stringify(current());
    const read = () => ({ spawn: current(), isEdited: JSON.stringify(current()) !== first });
    const showNote = () => {
      const { quantity, respawn, spawns: held } = current();
      note.textContent = [quantity > 1 && `× ${quantity}`, respawn && `every ${respawn}`, held && `holds ${held.length}`].filter(Boolean).join(" · ");
    };
    const name = spawn.item ? thingLink("item template", spawn.item) : thingLink("character template", `${spawn.character}`);
    const remove = remover(templateOf(spawn), () => (readers.delete(read), row.remove(), announce(element)));
    const box = el("details", { onchange: showNote }, el("summary", {}, el("i", spawn.item ? "dot item" : "dot character"), name, note), body);
    const row = el("div", "spawn", box, remove);
    box.ontoggle = () => {
      if (parts.length) return;
      parts = details.map((detail) => [detail.name, control(detail, spawn[/** @type {keyof Spawn} */ (detail.name)])]);
      const held = spawnsControl(spawn.spawns ?? [], false);
      fill(body, ...parts.map(([, part], i) => framed(details[i], part.element)), framed({ name: "holds", type: "" }, held.element));
      parts.push(["spawns", held]);
      first = JSON.stringify(current());
    };
    showNote();
    readers.add(read);
    list.append(row);
  }

  /** @param {"item" | "character"} kind */
  function adder(kind) {
    const label = kind === "item" ? "Add an item" : "Add a character";
    /** @param {string | undefined} key */
    const add = (key) => {
      const others = [...readers].map((read) => read().spawn);
      const spawn = { [kind]: key, respawn: isRoom ? "5m" : undefined };
      const isFirst = ![...spawns, ...others].some((other) => templateOf(other) === templateOf(spawn));
      addRow(identified([{ spawn, isEdited: !isFirst }], [...spawns, ...others, ...(readAll() ?? [])])[0]);
      announce(element);
    };
    return picker(`${kind} template`, undefined, add, { label, placeholder: `+ ${label}`, adds: true });
  }

  /** Each different edit of a row gets an id of its own, and keeps it. */
  function readAll() {
    const entries = [...readers].map((read) => {
      const { spawn, isEdited } = read();
      const edit = JSON.stringify(spawn);
      if (isEdited && !given.has(edit)) {
        const taken = [...given.values(), ...[...readers].map((other) => other().spawn.id)].map((id) => ({ ...spawn, id }));
        given.set(edit, identified([{ spawn, isEdited }], [...spawns, ...taken])[0].id);
      }
      return { spawn: isEdited ? { ...spawn, id: given.get(edit) } : spawn, isEdited: false };
    });
    return entries.length ? identified(entries, spawns) : undefined;
  }

  const element = el("div", "stack", list, el("div", "pair", isRoom && adder("character"), adder("item")));
  spawns.forEach(addRow);
  return { element, read: readAll };
}

/**
 * Spawns as a person may write them, without the ids that the server gave to those with none.
 * @param {Spawn[] | undefined} spawns
 * @returns {Spawn[] | undefined}
 */
export function withoutServersIds(spawns) {
  return spawns?.map((spawn) => ({ ...spawn, id: spawn.id?.startsWith("#") ? undefined : spawn.id, spawns: withoutServersIds(spawn.spawns) }));
}
