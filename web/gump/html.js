// The text of an htmlgump. The browser never parses it: a few tags become styles, and the rest are dropped.
import { make } from "../client/dom.js";
import { parseStyled, spanNodes } from "../client/spans.js";
import { legible } from "./theme.js";

const MAX_DEPTH = 16;
const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: "\u00a0" }));
const TAGS = new Map(
  Object.entries({
    b: "s-bold",
    i: "s-italic",
    u: "s-underline",
    a: "s-underline",
    big: "s-bold",
    small: "small",
    basefont: "",
    p: "block",
    div: "block",
    left: "block",
    center: "block centre",
    right: "block right",
    ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, "s-bold"])),
  }),
);

/**
 * @param {string} className
 * @param {string} attributes
 */
function openTag(className, attributes) {
  const span = make("span", className);
  const colour = /color\s*=\s*["']?(#?\w+)/i.exec(attributes)?.[1];
  const side = /align\s*=\s*["']?(left|center|right)/i.exec(attributes)?.[1];
  if (colour) span.style.color = legible(colour);
  if (side) span.style.textAlign = side;
  return span;
}

/** @param {string} html */
export function htmlNodes(html) {
  const open = [{ name: "", node: make("span") }];
  for (const [piece, slash, tag, attributes] of html.matchAll(/<(\/?)([a-z]\w*)\b([^<>]*)>|<?[^<]+|</gi)) {
    const { node } = open[open.length - 1];
    const name = tag?.toLowerCase();
    const className = TAGS.get(name);
    if (!name) {
      const text = piece.replace(/&(\w+);/g, (entity, word) => ENTITIES.get(word) ?? entity);
      node.append(...spanNodes(parseStyled(text)));
    } else if (name === "br") {
      node.append("\n");
    } else if (slash) {
      const at = open.findLastIndex((each) => each.name === name);
      if (at > 0) open.length = at;
    } else if (className !== undefined && open.length < MAX_DEPTH) {
      open.push({ name, node: node.appendChild(openTag(className, attributes)) });
    }
  }
  return open[0].node;
}
