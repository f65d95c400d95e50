// What graphic numbers and hues mean here. docs/players/browser.md lists them.

export const [FRAME, PANEL, RULE, PICTURE] = [60000, 60001, 60002, 60003];
export const [BUTTON, SWITCH, TRACK] = [60010, 60020, 60030];
export const [DIM, TEXTAREA] = [60001, 60050];
export const FACES = ["", "primary", "choice", "tab", "tab current", "choice current"];
export const FILLS = ["", "cyan", "red", "green", "blue", "yellow"];

const FIRST_HUE = 60000;
const HUES = ["", "s-grey", "heading", "s-green", "s-red", "s-yellow"];
const ALIGNMENTS = ["", "centre", "right"];

/** @param {number} hue */
export const isDim = (hue) => hue >= FIRST_HUE && (hue - FIRST_HUE) % 100 === DIM - FIRST_HUE;

/** @param {number} hue */
export function hueClasses(hue) {
  const offset = hue - FIRST_HUE;
  return offset > 0 ? `${HUES[offset % 100] ?? ""} ${ALIGNMENTS[Math.floor(offset / 100)] ?? ""}` : "";
}

/**
 * Ultima's first hues go round the colour wheel from blue, in twenty steps of five shades.
 * @param {number} hue
 */
export const hueColour = (hue) => (hue >= 2 && hue < 900 ? `hsl(${240 + 18 * Math.floor((hue - 2) / 5)} 70% 75%)` : "");

/**
 * Layouts made for parchment ask for dark ink, which would vanish on this theme.
 * @param {string} colour
 */
export const legible = (colour) => `oklch(from ${colour} max(l, 0.75) c h)`;

/** @param {number} rgba */
export const rgbaColour = (rgba) => `#${(rgba >>> 0).toString(16).padStart(8, "0")}`;

/** @param {number} colour Five bits each of red, green and blue. */
export const clilocColour = (colour) =>
  colour > 0 ? legible(`rgb(${[10, 5, 0].map((shift) => ((colour >> shift) & 31) * 8).join(" ")})`) : "";

/**
 * Ultima's numbered strings are not ours to ship, so the arguments stand in for them.
 * @param {import("./layout.js").Item} item
 */
export function clilocText({ fields, tail }) {
  const pieces = tail.split(/[@\t]/).filter(Boolean);
  return pieces.join(" ") || `#${fields.cliloc ?? fields.item}`;
}

/** @param {string} path Within the world's art/. */
export const artUrl = (path) => `/art/${path.split("/").map(encodeURIComponent).join("/")}`;

/** @type {Map<string, Promise<HTMLImageElement | null>>} */
const pictures = new Map();

/**
 * A graphic of a raw layout, or null if the world has no art for it.
 * @param {"gumps" | "tiles"} folder
 * @param {number} graphic
 */
export function loadGraphic(folder, graphic) {
  const src = artUrl(`${folder}/${graphic}.png`);
  let picture = pictures.get(src);
  if (!picture) {
    const image = Object.assign(new Image(), { src });
    pictures.set(src, (picture = image.decode().then(() => image, () => null)));
  }
  return picture;
}
