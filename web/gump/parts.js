// Reads a gump's flat list as the things that a player sees: a button with its caption, a gauge with its fill.
import { CONTAINERS, HINTS } from "./layout.js";
import { BUTTON, clilocText, FACES, FRAME, PICTURE, SWITCH, TEXTAREA, TRACK } from "./theme.js";

/** @typedef {import("./layout.js").Item} Item */

/**
 * @typedef {object} Part
 * @property {string} key The same from one version of the gump to the next.
 * @property {string} widget
 * @property {Item} item
 * @property {Item} [caption]
 * @property {Item} [fill] Of a gauge.
 * @property {Item} [trigger] The hitbox whose id is replied when the value changes.
 * @property {string} hint
 * @property {string} name For a control with no caption: the text beside it.
 * @property {string} row For a button with a caption: the texts level with it, which tell one "Buy" from another.
 * @property {number} page
 * @property {number} group Radios with the same one exclude each other.
 * @property {string} parent The key of its container, or "".
 * @property {Record<string, Record<string, number>>} effects The fields of those in force, by kind.
 * @property {boolean} translucent
 */

const EFFECTS = ["scissor", "shader", "blending", "globalcolor"];
const VALUES = ["textentry", "textentrylimited", "combobox", "slider", "minmaxbuttons"];
const CONTROLS = ["button", "buttontileart", "checkbox", "radio", "hitbox", ...VALUES];
const TEXTS = ["text", "croppedtext", "htmlgump", "xmfhtmlgump", "xmfhtmlgumpcolor", "xmfhtmltok"];

/**
 * Which of the theme's own widgets the item starts, if any. Each takes a caption.
 * @param {Item} item
 */
function themedWidget({ kind, fields: { graphic, up, color } }) {
  if (kind === "textentrylimited") return color === TEXTAREA ? "textarea" : "";
  if (kind === "resizepic") return graphic === FRAME ? "frame" : graphic === PICTURE ? "picture" : "";
  if (kind === "gumppictiled") return graphic === TRACK ? "gauge" : "";
  if (kind === "button") return FACES[up - BUTTON] === undefined ? "" : "captioned";
  return (kind === "checkbox" || kind === "radio") && up === SWITCH ? kind : "";
}

/**
 * Gives the item to the part before it, if it belongs there.
 * @param {Part} part
 * @param {Item} item
 */
function absorb(part, item) {
  const { kind, fields } = item;
  const owner = part.item.kind;
  if (HINTS.includes(kind)) part.hint = `${part.hint}\n${clilocText(item)}`.trim();
  else if (part.widget === "gauge" && kind === "gumppictiled" && !part.fill && !part.caption) part.fill = item;
  else if (kind === "croppedtext" && !part.caption && (themedWidget(part.item) || (VALUES.includes(owner) && !fields.width)))
    part.caption = item;
  else if (kind === "hitbox" && !fields.width && [...VALUES, "checkbox", "radio"].includes(owner)) part.trigger = item;
  else return false;
  return true;
}

/** @param {Item} item */
const wordsOf = (item) => ("cliloc" in item.fields ? clilocText(item) : item.text).replace(/<[^<>]*>/g, "");

/**
 * Raw layouts put a control's words beside it, mostly to its right.
 * @param {Part} control
 * @param {Part[]} texts
 */
function textBeside(control, texts) {
  const { x, y } = control.item.fields;
  let [best, least] = ["", 150];
  for (const { item, page, parent } of texts) {
    const across = item.fields.x - x;
    const distance = across < 0 ? 40 - across / 2 : across;
    if (page !== control.page || parent !== control.parent || Math.abs(item.fields.y - y) > 10 || distance >= least) continue;
    [best, least] = [wordsOf(item), distance];
  }
  return best;
}

/**
 * @param {Part} button
 * @param {Part[]} texts
 */
function textsInRow({ item, caption, page, parent }, texts) {
  const middle = item.fields.y + (caption?.fields.height ?? 0) / 2;
  const isLevel = (/** @type {Item} */ { fields }) => fields.y <= middle && middle < fields.y + fields.height;
  const level = texts.filter((text) => isLevel(text.item) && text.page === page && text.parent === parent);
  return level.map((text) => wordsOf(text.item)).join(", ");
}

/**
 * @param {Record<string, number>} a
 * @param {Record<string, number>} b
 */
export const overlaps = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** @param {Item[]} items */
export function readParts(items) {
  /** @type {Part[]} */
  const parts = [];
  /** @type {Map<string, number>} */
  const unmarked = new Map();
  let [page, group, inGroup, parent, effects] = [0, 0, false, "", {}];
  /** @type {Part | undefined} */
  let last;
  for (const item of items) {
    if (last && absorb(last, item)) continue;
    const { kind, fields, serial } = item;
    last = undefined;
    if (kind === "page") [page, parent, effects, group] = [fields.index, "", {}, inGroup ? group : group + 1];
    else if (kind === "group" || kind === "endgroup") [group, inGroup] = [group + 1, kind === "group"];
    else if (EFFECTS.includes(kind)) effects = { ...effects, [kind]: fields };
    else {
      const widget = themedWidget(item) || kind;
      if (!serial) unmarked.set(widget, (unmarked.get(widget) ?? 0) + 1);
      const key = `${widget} ${serial || `#${unmarked.get(widget)}`}`;
      if (CONTAINERS.includes(kind)) parent = "";
      if (kind === "checkertrans")
        for (const under of parts) under.translucent ||= "graphic" in under.item.fields && overlaps(under.item.fields, fields);
      parts.push((last = { key, widget, item, hint: "", name: "", row: "", page, group, parent, effects, translucent: false }));
      if (CONTAINERS.includes(kind)) parent = key;
    }
  }
  const texts = parts.filter(({ item }) => TEXTS.includes(item.kind));
  for (const part of parts) {
    if (part.widget === "captioned") part.row = textsInRow(part, texts);
    if (CONTROLS.includes(part.item.kind) && !part.caption)
      part.name = textBeside(part, texts) || part.hint || `${part.item.kind} ${part.item.fields.id}`;
  }
  return parts;
}
