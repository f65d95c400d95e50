// What all widgets share.
import { parseStyled, plainText, spanNodes } from "../client/spans.js";
import { hueColour, loadGraphic, rgbaColour } from "./theme.js";

/** @typedef {import("./parts.js").Part} Part */

/** @typedef {import("./packets.js").Reply & {texts: [number, string][]}} Answers `texts` are too long for the packet. */

/**
 * @typedef {object} Widget Made once for a part, and shown each later version of it.
 * @property {HTMLElement} node
 * @property {(part: Part) => void} show
 * @property {HTMLElement} [inside] Where a container's contents go.
 * @property {HTMLElement} [words] Text that shrinks if it does not fit.
 * @property {(reply: Answers) => void} [answer] Adds its value.
 * @property {() => string} [objection] Why its value cannot be sent, or "".
 * @property {(draft: {key: string, text: string}) => void} [draftEnded]
 * @property {() => void} [interrupt] The window is about to close, and may open again.
 */

/**
 * @typedef {object} Owner A widget's window.
 * @property {string} name Unique in the page.
 * @property {string} title
 * @property {number} page
 * @property {(notice: string) => void} say
 * @property {(button: number) => void} reply
 * @property {(page: number) => void} turnTo
 * @property {() => void} measure
 */

/** @typedef {(owner: Owner) => Widget} Maker */

const LEAST_FONT = 11;
const FONT = 14;

/**
 * A size that is undefined is left to the style sheet.
 * @param {HTMLElement} node
 * @param {Record<string, number | undefined>} box
 */
export function place(node, { x, y, width, height }) {
  for (const [side, pixels] of Object.entries({ left: x, top: y, width, height }))
    node.style.setProperty(side, pixels === undefined ? "" : `${pixels}px`);
}

/**
 * @param {HTMLElement} node
 * @param {string} styled
 * @param {number} [hue]
 */
export function write(node, styled, hue = 0) {
  node.replaceChildren(...spanNodes(parseStyled(styled), false));
  node.style.color = hueColour(hue);
}

/** @param {Part} part */
export const nameOf = ({ caption, name }) => plainText(parseStyled(caption?.text ?? name));

/**
 * Shows the world's art for a graphic, if it has any, in place of the theme's stand-in.
 * @param {HTMLElement} node
 * @param {"gumps" | "tiles"} folder
 * @param {number} graphic
 * @param {Owner} owner
 */
export async function dress(node, folder, graphic, owner) {
  if (node.dataset.graphic === `${graphic}`) return;
  node.dataset.graphic = `${graphic}`;
  const image = await loadGraphic(folder, graphic);
  if (node.dataset.graphic !== `${graphic}`) return;
  node.toggleAttribute("data-art", !!image);
  if (!image) return;
  node.style.setProperty("--art", `url("${image.src}")`);
  node.style.setProperty("--width", `${image.naturalWidth}px`);
  node.style.setProperty("--height", `${image.naturalHeight}px`);
  owner.measure();
}

/**
 * @param {HTMLElement} node
 * @param {Part} part
 */
export function showEffects(node, { item, caption, effects, translucent }) {
  const { scissor, shader, blending, globalcolor } = effects;
  const own = caption?.fields.width ? caption.fields : item.fields;
  const opacity = (blending ? blending.alpha / 255 : 1) * (translucent ? 0.5 : 1);
  const tint = globalcolor && globalcolor.rgba >>> 0 !== 0xffffffff && globalcolor.rgba;
  node.style.clipPath = scissor?.width
    ? `xywh(${scissor.x - own.x}px ${scissor.y - own.y}px ${scissor.width}px ${scissor.height}px)`
    : "";
  node.style.filter = shader?.on ? "grayscale(1)" : "";
  node.style.opacity = opacity < 1 ? `${opacity}` : "";
  node.style.setProperty("--tint", tint ? rgbaColour(tint) : "");
  node.toggleAttribute("data-tinted", !!tint);
}

/**
 * The server can only estimate text's size. This goes in rounds, so that each costs one layout.
 * @param {HTMLElement[]} nodes
 */
export function shrinkToFit(nodes) {
  for (const node of nodes) node.style.fontSize = node.style.lineHeight = "";
  for (let size = FONT - 1; size >= LEAST_FONT && nodes.length; size--) {
    nodes = nodes.filter((node) => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight + 2);
    for (const node of nodes) Object.assign(node.style, { fontSize: `${size}px`, lineHeight: `${size + 4}px` });
  }
}
