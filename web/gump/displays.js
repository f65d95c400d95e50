// Widgets that only show something, and containers.
import { clamp, make } from "../client/dom.js";
import { htmlNodes } from "./html.js";
import { artUrl, clilocColour, clilocText, FILLS, hueClasses, hueColour, PANEL, rgbaColour, RULE, TRACK } from "./theme.js";
import { dress, nameOf, place, write } from "./widget.js";

/** @typedef {import("./widget.js").Maker} Maker */

/**
 * A widget of one element, at its item's box.
 * @param {string} className
 * @param {(node: HTMLElement, item: import("./layout.js").Item, owner: import("./widget.js").Owner) => void} [draw]
 * @returns {Maker}
 */
const plain = (className, draw) => (owner) => {
  const node = make("div", className);
  return {
    node,
    show({ item }) {
      place(node, item.fields);
      draw?.(node, item, owner);
    },
  };
};

/** @type {Maker} */
function label() {
  const words = make("span");
  const node = make("div", "", words);
  return {
    node,
    words,
    show({ item: { kind, fields, text } }) {
      node.className = `label ${hueClasses(fields.color)}`;
      place(node, kind === "text" ? { ...fields, width: fields.width || undefined, height: fields.height || undefined } : fields);
      write(words, text, fields.color);
    },
  };
}

/** @type {Maker} */
function paragraph() {
  const node = make("div", "paragraph");
  /** @type {import("./widget.js").Widget} */
  const widget = {
    node,
    show({ item }) {
      const { fields } = item;
      place(node, fields);
      node.classList.toggle("panel", !!fields.background);
      node.style.color = clilocColour(fields.color);
      node.replaceChildren(htmlNodes(item.kind === "htmlgump" ? item.text : clilocText(item)));
      widget.words = fields.scrollbar ? undefined : node;
    },
  };
  return widget;
}

/** @param {"gumps" | "tiles"} folder */
const graphic = (folder) =>
  plain(`graphic ${folder}`, (node, { kind, fields }, owner) => {
    const { width, height, sx = 0, sy = 0 } = fields;
    const isTiled = kind === "gumppictiled";
    if (!isTiled) place(node, { ...fields, width: width || undefined, height: height || undefined });
    node.classList.toggle("tiled", isTiled);
    node.style.backgroundPosition = `${-sx}px ${-sy}px`;
    node.style.color = hueColour(fields.color);
    dress(node, folder, fields.graphic, owner);
  });

const background = plain("", (node, { fields }, owner) => {
  node.className = fields.graphic === RULE ? "rule" : fields.graphic === PANEL ? "panel" : "panel raised";
  if (fields.graphic !== RULE && fields.graphic !== PANEL) dress(node, "gumps", fields.graphic, owner);
});

/** @type {Maker} */
function picture() {
  const node = make("img", "picture");
  return {
    node,
    show({ item, caption }) {
      const [path, alt = ""] = (caption?.text ?? "").split("\t");
      place(node, item.fields);
      node.alt = alt;
      if (node.getAttribute("src") !== artUrl(path)) node.src = artUrl(path);
    },
  };
}

/** @type {Maker} */
function gauge() {
  const [bar, words] = [make("div"), make("span")];
  const node = Object.assign(make("div", "label centre gauge", bar, words), { role: "meter", ariaLive: "off" });
  return {
    node,
    words,
    show(part) {
      const { item, fill, caption } = part;
      const percent = clamp((100 * (fill?.fields.width ?? 0)) / (item.fields.width || 1), 0, 100);
      place(node, item.fields);
      bar.className = `s-${FILLS[(fill?.fields.graphic ?? 0) - TRACK] || "cyan"}`;
      bar.style.width = `${percent}%`;
      write(words, caption?.text ?? "");
      Object.assign(node, { ariaValueNow: Math.round(percent), ariaLabel: nameOf(part) });
    },
  };
}

const line = plain("line", (node, { fields: { x, y, x2, y2, rgba } }) => {
  place(node, { x, y, width: Math.hypot(x2 - x, y2 - y) });
  node.style.rotate = `${Math.atan2(y2 - y, x2 - x)}rad`;
  node.style.background = rgbaColour(rgba);
});

/**
 * @param {string} className
 * @returns {Maker}
 */
const container = (className) => (owner) => {
  const widget = plain(className)(owner);
  return { ...widget, inside: widget.node };
};

/** @type {Maker} */
function spoiler(owner) {
  const [summary, inside] = [make("summary"), make("div", "contents")];
  const node = make("details", "spoiler", summary, inside);
  node.addEventListener("toggle", () => owner.measure());
  let told = NaN;
  return {
    node,
    inside,
    show({ item: { fields, text } }) {
      place(node, fields);
      write(summary, text);
      if (fields.open !== told) node.open = !!(told = fields.open);
    },
  };
}

/** @type {Record<string, Maker>} */
export const DISPLAYS = {
  text: label,
  croppedtext: label,
  htmlgump: paragraph,
  xmfhtmlgump: paragraph,
  xmfhtmlgumpcolor: paragraph,
  xmfhtmltok: paragraph,
  resizepic: background,
  checkertrans: plain("veil"),
  gumppic: graphic("gumps"),
  gumppichued: graphic("gumps"),
  gumppicphued: graphic("gumps"),
  gumppictiled: graphic("gumps"),
  picinpic: graphic("gumps"),
  tilepic: graphic("tiles"),
  tilepichue: graphic("tiles"),
  coloredpolygone: plain("", (node, { fields }) => (node.style.background = rgbaColour(fields.rgba))),
  line,
  picture,
  gauge,
  scope: container("contents"),
  databox: container("contents databox"),
  spoiler,
};
