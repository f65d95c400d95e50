// Styled text, as nodes.
import { make } from "./dom.js";

/** @typedef {string | {text: string, style: string[], rgb?: string, reference?: string, stamp?: string}} Span */

const COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
/** In the order of Style in src/base/styled.h. */
const STYLES = [...COLOURS, "grey", ...COLOURS.slice(1).map((colour) => `bright_${colour}`), "#"].concat(
  ["bold", "dim", "italic", "underline", "nowrap", "art", "exit", "thing", "send", "flush", "reference"],
);
const MAX_INDENT = 10;
const LAST_COLOUR = STYLES.indexOf("#");
/** @type {Record<string, string>} */
const VERBS = { exit: "go ", thing: "look ", send: "" };
const ADDRESS = /(https?:\/\/[^\s"'<>]*[^\s"'<>.,;:!?)])/;

/**
 * Reads the server's own form, which windows carry: byte 1 and a letter open a span, byte 2 closes it.
 * @param {string} styled
 * @returns {Span[]}
 */
export function parseStyled(styled) {
  /** @type {{style: string[], rgb?: string, reference?: string}[]} */
  const pens = [{ style: [] }];
  const spans = [];
  // eslint-disable-next-line no-control-regex
  for (const [piece, rgb, id, letter, text] of styled.matchAll(/\x01(?:Q([\da-f]{6})|\\([\da-f]{16})|([A-Z[]))?|\x02|([^\x01\x02]+)/gi)) {
    const pen = pens[pens.length - 1];
    const code = rgb ? LAST_COLOUR : (letter ?? "").charCodeAt(0) - 65;
    if (text) spans.push(pens.length > 1 ? { text, ...pen } : text);
    else if (piece === "\x02") pens.length = Math.max(1, pens.length - 1);
    else if (id) pens.push({ ...pen, style: [...pen.style, "reference"], reference: `#x${id.replace(/^0+/, "")}` });
    else if (code > LAST_COLOUR) pens.push({ ...pen, style: [...new Set([...pen.style, STYLES[code]])] });
    else if (code >= 0) {
      const style = pen.style.filter((name) => STYLES.indexOf(name) > LAST_COLOUR);
      pens.push({ ...pen, style: rgb ? style : [...style, STYLES[code]], rgb });
    }
  }
  return spans;
}

/** @param {Span[]} spans */
export const plainText = (spans) => spans.map((span) => (typeof span === "string" ? span : span.text)).join("");

/**
 * Where an address leads, if it is the world's own. A server that has been told no name for itself gives its
 * IP address, which need not be the one that this page came from. No link ever leaves the page's origin.
 * @param {string} address
 */
function ownAddress(address) {
  if (!URL.canParse(address)) return null;
  const { origin, protocol, hostname, port, pathname, search, hash } = new URL(address);
  const isByNumber = protocol === location.protocol && port === location.port && /^([\d.]+|\[.*\]|localhost)$/.test(hostname);
  return origin === location.origin || (port && isByNumber) ? location.origin + pathname + search + hash : null;
}

/**
 * @param {string} text
 * @returns {(HTMLElement | string)[]}
 */
function withLinks(text) {
  return text.split(ADDRESS).map((part, i) => {
    const href = i % 2 && ownAddress(part);
    return href ? Object.assign(make("a", "address", part), { href, target: "_blank", rel: "noopener" }) : part;
  });
}

/**
 * The stamp says which question a link answers.
 * @param {Exclude<Span, string>} span
 */
const stamped = ({ text, stamp }) => (stamp ? `@${stamp} ${text}` : text);

/**
 * Exits and things become elements with data attributes, which clicks.js acts on.
 * @param {Span[]} spans
 * @param {boolean} [clickable]
 */
export function spanNodes(spans, clickable = true) {
  return spans.flatMap((span) => {
    if (typeof span === "string") return clickable ? withLinks(span) : [span];
    const styles = span.style.filter((name) => STYLES.includes(name));
    const link = clickable && (styles.find((name) => name in VERBS) ?? (span.reference && "reference"));
    const content = clickable && !link ? withLinks(span.text) : [span.text];
    const node = make(link ? "a" : "span", styles.map((name) => `s-${name}`).join(" "), ...content);
    if (span.rgb) node.style.color = `#${span.rgb}`;
    if (styles.includes("art")) node.ariaHidden = "true";
    if (link) {
      // Out of the tab order: there are hundreds, and each can be typed.
      Object.assign(node, { role: "link", tabIndex: -1 });
      if (link === "reference") node.dataset.reference = span.reference;
      else node.dataset.command = link === "send" ? stamped(span) : VERBS[link] + span.text;
      if (link === "thing") node.dataset.words = span.text;
    }
    return [node];
  });
}

/**
 * A block for each line. Any line may quote a player, so what wraps is indented further than the line's
 * start, and cannot pass for a new message.
 * @param {Span[]} spans
 */
export function lineNodes(spans) {
  /** @type {Span[][]} */
  const lines = [[]];
  for (const span of spans)
    for (const [i, text] of plainText([span]).split("\n").entries()) {
      if (i) lines.push([]);
      if (text) lines[lines.length - 1].push(typeof span === "string" ? text : { ...span, text });
    }
  if (lines.length > 1 && !lines[lines.length - 1].length) lines.pop();
  return lines.map((line) => {
    const node = make("div", "story-line", ...spanNodes(line));
    // A digit is too small for a thumb, so all of a numbered choice can be pressed.
    if (typeof line[0] === "object" && line[0].style.includes("send") && /^\d+$/.test(line[0].text))
      node.dataset.command = stamped(line[0]);
    const isFlush = line.every((span) => typeof span !== "string" && span.style.includes("flush"));
    const indent = Math.min(plainText(line).search(/[^ ]|$/), MAX_INDENT);
    if (isFlush || indent) node.style.setProperty("--hang", isFlush ? "0ch" : `${indent + 2}ch`);
    return node;
  });
}
