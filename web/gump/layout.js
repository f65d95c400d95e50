// Gump elements, and reading them from a layout. docs/libgump/gumps.md has the format.

/**
 * @typedef {object} Item One element.
 * @property {string} kind
 * @property {number} serial 0 if it has none.
 * @property {Record<string, number>} fields
 * @property {string} text
 * @property {string} tail
 */

/**
 * @typedef {object} Gump
 * @property {number} serial
 * @property {number} id
 * @property {number} x
 * @property {number} y
 * @property {Set<string>} flags
 * @property {Item[]} items
 */

const BOX = "x y width height";
const PRESS = "x y up down action toPage";
const TILE = "tileGraphic tileColor tileX tileY";
const PICTURE = "x y graphic color";
const SWITCH = ["x y up down state id", "x y up down state color id"];
const TILEPIC = [PICTURE, `${PICTURE} width height colorSelected doubleDraw`];
const RANGE = ["x y width id value min max"];
const FLAGS = ["noclose", "nodispose", "nomove", "noresize"];

/** Each kind's fields in a layout and, where they differ, in an update. */
export const KINDS = new Map(
  Object.entries({
    page: ["index", ""],
    group: ["index", ""],
    endgroup: [""],
    resizepic: ["x y graphic width height"],
    checkertrans: [BOX],
    button: [`${PRESS} id`, `${PRESS} color id`],
    buttontileart: [`${PRESS} id ${TILE}`, `${PRESS} color ${TILE} id`],
    checkbox: SWITCH,
    radio: SWITCH,
    text: ["x y color text", "x y color width height text"],
    croppedtext: [`${BOX} color text`, "x y color width height text"],
    tilepic: TILEPIC,
    tilepichue: TILEPIC,
    gumppic: [PICTURE, `${PICTURE} width height colorSelected`],
    gumppictiled: [`${BOX} graphic`, `${PICTURE} width height colorSelected`],
    textentry: [`${BOX} color id text`],
    textentrylimited: [`${BOX} color id text limit`, `${BOX} color id limit text`],
    htmlgump: [`${BOX} text background scrollbar`, `${BOX} background scrollbar text`],
    xmfhtmlgump: [`${BOX} cliloc background scrollbar`],
    xmfhtmlgumpcolor: [`${BOX} cliloc background scrollbar color`],
    xmfhtmltok: [`${BOX} background scrollbar color cliloc`, `${BOX} background scrollbar color cliloc tail`],
    picinpic: ["x y graphic sx sy width height"],
    gumppichued: [PICTURE],
    gumppicphued: [PICTURE],
    tooltip: ["cliloc", "cliloc tail"],
    itemproperty: ["item"],
    mastergump: ["id"],
    scope: ["x y"],
    databox: [BOX],
    spoiler: ["x y open text"],
    scissor: [BOX],
    shader: ["on"],
    blending: ["alpha"],
    globalcolor: ["rgba"],
    coloredpolygone: [`${BOX} rgba`],
    line: ["x y x2 y2 rgba"],
    hitbox: [`${BOX} id`],
    combobox: ["x y width id value text"],
    slider: RANGE,
    minmaxbuttons: RANGE,
  }).map(([kind, [layout, update = layout]]) => [kind, { layout: words(layout), update: words(update) }]),
);

export const CONTAINERS = ["page", "scope", "databox", "spoiler"];
export const HINTS = ["tooltip", "itemproperty"];

/**
 * @param {string} line
 * @returns {string[]}
 */
export function words(line) {
  return line.match(/[^ \t-\r]+/g) ?? [];
}

/** @param {string} word */
export function parseNumber(word) {
  const [, minus, digits] = /^(-?)(0x[\da-f]+|\d+)$/i.exec(word) ?? [];
  if (!digits) throw new Error(`"${word}" is not a number`);
  return minus ? 0 - Number(digits) : Number(digits);
}

/**
 * @param {string} kind
 * @returns {Item}
 */
export function blankItem(kind) {
  const names = KINDS.get(kind)?.layout.filter((name) => name !== "text") ?? [];
  return { kind, serial: 0, fields: Object.fromEntries(names.map((name) => [name, 0])), text: "", tail: "" };
}

/**
 * @param {string} line
 * @param {string[]} texts
 */
function parseItem(line, texts) {
  const verbatim = /(?<=[ \t])@[^]*/.exec(line);
  const [name, ...rest] = words(line.slice(0, verbatim?.index));
  const item = blankItem(name.toLowerCase());
  if (item.kind === "tilepic" && rest[2]?.includes(",")) rest.splice(2, 1, ...rest[2].split(","));
  for (const field of KINDS.get(item.kind)?.layout ?? []) {
    const word = rest.length && !/^class=/i.test(rest[0]) ? rest.shift() : undefined;
    const number = word === undefined ? undefined : parseNumber(word.replace(/^(hue=|#)/i, ""));
    if (field === "text") item.text = texts[number ?? -1] ?? "";
    else item.fields[field] = number ?? 0;
  }
  item.tail = [...rest, ...(verbatim ? [verbatim[0].trimEnd()] : [])].join(" ");
  return item;
}

/**
 * @param {string} layout
 * @param {string[]} texts
 * @returns {Pick<Gump, "flags" | "items">}
 */
export function parseLayout(layout, texts) {
  const flags = new Set();
  /** @type {Item[]} */
  const items = [];
  for (const [whole, braced] of layout.matchAll(/\{([^}]*)\}|[^{\s][^\r\n]*/g)) {
    const line = (braced ?? whole).replace(/[\r\n]/g, " ");
    if (!words(line).length) continue;
    const item = parseItem(line, texts);
    if (FLAGS.includes(item.kind)) flags.add(item.kind);
    else if (item.kind === "serial") items[items.length - 1].serial = parseNumber(item.tail);
    else items.push(item);
  }
  return { flags, items };
}
