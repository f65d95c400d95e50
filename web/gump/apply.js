// Applies an update to a gump.
import { blankItem, CONTAINERS, HINTS, KINDS, parseNumber } from "./layout.js";

/** @typedef {import("./layout.js").Item} Item */

const MARKERS = ["page", "group", "endgroup"];

/**
 * @param {Item} item
 * @param {string} kind
 * @param {number} number A serial, or a marker's index.
 */
function isNamed(item, kind, number) {
  if (item.kind !== kind) return false;
  return MARKERS.includes(kind) ? (item.fields.index ?? 0) === number : number > 0 && item.serial === number;
}

/**
 * The position after an item and all that it owns.
 * @param {Item[]} items
 * @param {number} at
 */
function endOf(items, at) {
  const owner = items[at].kind;
  /** @param {string} kind */
  const owns = (kind) => {
    if (owner === "page") return kind !== "page";
    return CONTAINERS.includes(owner) ? !CONTAINERS.includes(kind) : !HINTS.includes(owner) && HINTS.includes(kind);
  };
  let end = at + 1;
  while (end < items.length && owns(items[end].kind)) end++;
  return end;
}

/**
 * @param {Item[]} items
 * @param {string[]} words
 */
function remove(items, [kind, serial, verb]) {
  const number = parseNumber(serial);
  if (verb && !CONTAINERS.includes(kind)) return;
  for (let at = 0; at < items.length; ) {
    if (!isNamed(items[at], kind, number)) {
      at++;
      continue;
    }
    const end = kind === "group" ? at + 1 : endOf(items, at);
    if (verb) at++;
    items.splice(at, end - at);
    if (kind !== "page") return;
  }
}

/**
 * Returns the new cursor.
 * @param {Item[]} items
 * @param {string[]} words
 */
function select(items, [, kind, serial, front]) {
  if (kind === "gump") return serial ? 0 : items.length;
  const number = parseNumber(serial);
  const at = items.findIndex((item) => isNamed(item, kind, number));
  if (at < 0) throw new Error(`the gump has no ${kind} ${serial}`);
  return front && CONTAINERS.includes(kind) ? at + 1 : endOf(items, at);
}

/**
 * @param {string} kind
 * @param {number} number
 */
function newItem(kind, number) {
  const item = blankItem(kind);
  if (!MARKERS.includes(kind)) item.serial = number;
  else if (kind !== "endgroup") item.fields.index = number;
  if ("id" in item.fields && kind !== "mastergump") item.fields.id = number;
  return item;
}

/**
 * Returns the new cursor.
 * @param {Item[]} items
 * @param {number} cursor
 * @param {import("./packets.js").Command} command
 */
function set(items, cursor, { words: [kind, serial, ...values], text }) {
  const names = KINDS.get(kind)?.update;
  if (!names || values.length > names.length) throw new Error(`"${kind} ${serial}" cannot be updated so`);
  const number = parseNumber(serial);
  const at = kind === "endgroup" ? -1 : items.findIndex((item) => isNamed(item, kind, number));
  const item = at < 0 ? newItem(kind, number) : { ...items[at], fields: { ...items[at].fields } };
  values.forEach((value, i) => {
    const name = names[i];
    if (name === "text" || name === "tail") item[name] = text ?? item[name];
    else if (value !== "-") item.fields[name] = parseNumber(value);
  });
  if (at < 0) items.splice(cursor++, 0, item);
  else items[at] = item;
  return cursor;
}

/**
 * Returns a new gump, so that a faulty update changes nothing. Untouched items are shared.
 * @param {import("./layout.js").Gump} gump
 * @param {import("./packets.js").Update} update
 */
export function apply(gump, update) {
  const [items, flags] = [[...gump.items], new Set(gump.flags)];
  for (const removal of update.removals) remove(items, removal);
  let cursor = items.length;
  for (const command of update.commands)
    cursor = command.words[0] === "select" ? select(items, command.words) : set(items, cursor, command);
  for (const flag of /** @type {const} */ (["noclose", "nomove"])) {
    if (update[flag]) flags.add(flag);
    else if (update[flag] === 0) flags.delete(flag);
  }
  return { ...gump, x: update.x ?? gump.x, y: update.y ?? gump.y, flags, items };
}
