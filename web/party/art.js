// Every picture, as layers of SVG path data in a square from -50 to 50. Pages show them as SVG,
// and the tunnel draws the same paths on its canvas.
import { CATEGORY } from "./protocol.js";

/** @typedef {{path: string, fill?: string, stroke?: string, width?: number}} Layer */

const INK = "#06121c";

/** @param {number} x @param {number} y @param {number} r */
const circle = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

/** @param {number} corners @param {number[]} radii Taken in turn, starting at the top. */
function polygon(corners, ...radii) {
  const points = Array.from({ length: corners }, (_, i) => {
    const [angle, radius] = [(2 * Math.PI * i) / corners, radii[i % radii.length]];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join("L")}Z`;
}

const HEART = "M0 36C-52 0-38-36-16-33C-8-32-3-27 0-20C3-27 8-32 16-33C38-36 52 0 0 36Z";

/** In order of joining. */
export const CREW = [
  { name: "Circle", colour: "#3fd8f0", body: circle(0, 0, 34) },
  { name: "Triangle", colour: "#ff9a45", body: "M0-38L39 31H-39Z" },
  { name: "Square", colour: "#f56ee0", body: "M-30-30H30V30H-30Z" },
  { name: "Diamond", colour: "#c4f04d", body: polygon(4, 40) },
  { name: "Ghost", colour: "#f2f5f7", body: "M-30 36V-6a30 30 0 0 1 60 0V36L15 26L0 36L-15 26Z" },
  { name: "Cat", colour: "#ac8cff", body: "M-33-36L-13-20H13L33-36V6a33 28 0 0 1-66 0Z" },
  {
    name: "Drop",
    colour: "#5c96ff",
    body: "M0-42C10-26 30-10 30 10a30 28 0 0 1-60 0C-30-10-10-26 0-42Z",
  },
  { name: "Plus", colour: "#ffb8b0", body: "M-13-37H13V-13H37V15H13V37H-13V15H-37V-13H-13Z" },
];

/** @param {number} player From 1. @returns {Layer[]} */
export function playerArt(player, alive = true) {
  const { body, colour } = CREW[player - 1];
  const fill = alive ? colour : "#4d6472";
  const face = alive
    ? [
        { path: circle(-11, 0, 5) + circle(11, 0, 5), fill: INK },
        { path: "M-6 12q6 6 12 0", stroke: INK, width: 3.5 },
      ]
    : [{ path: "M-16-4l10 10m0-10l-10 10M6-4l10 10m0-10l-10 10", stroke: colour, width: 4 }];
  return [
    { path: body, stroke: INK, width: 18 },
    { path: body, fill, stroke: fill, width: 10 },
    ...face,
  ];
}

/** @type {Record<number, {colour: string, art: Layer[]}>} */
export const OBSTACLES = {
  [CATEGORY.damage]: {
    colour: "#ff4550",
    art: [
      { path: polygon(22, 47, 26), fill: "#ff4550" },
      { path: circle(0, 0, 21), fill: "#3b0710" },
      { path: "M-9-9L9 9M9-9L-9 9", stroke: "#ffd9db", width: 6 },
    ],
  },
  [CATEGORY.energy]: {
    colour: "#52e58f",
    art: [
      { path: HEART, fill: "#52e58f" },
      { path: "M4-15L-11 4H-1L-4 20L11-1H1Z", fill: "#07391f" },
    ],
  },
  [CATEGORY.bigPoints]: {
    colour: "#ffcf3f",
    art: [
      { path: polygon(10, 42, 20), fill: "#ffcf3f", stroke: "#ffcf3f", width: 7 },
      { path: polygon(10, 22, 10), fill: "#fff4c4" },
    ],
  },
  [CATEGORY.smallPoints]: {
    colour: "#ffcf3f",
    art: [
      { path: circle(0, 0, 23), fill: "#ffcf3f" },
      { path: circle(0, 0, 14), stroke: "#b9840f", width: 4 },
    ],
  },
};

/** @param {string} path @returns {Layer[]} */
const glyph = (path) => [{ path, stroke: "currentColor", width: 10 }];

/** @type {Record<string, Layer[]>} */
export const CONTROLS = {
  up: glyph("M-26 13L0-13L26 13"),
  down: glyph("M-26-13L0 13L26-13"),
  left: glyph("M13-26L-13 0L13 26"),
  right: glyph("M-13-26L13 0L-13 26"),
  clockwise: glyph("M29 14A32 32 0 1 1 20-25L33-13M34-36V-12H10"),
  anticlockwise: glyph("M-29 14A32 32 0 1 0-20-25L-33-13M-34-36V-12H-10"),
  heal: [{ path: HEART, fill: "currentColor" }],
};

/** @param {Layer[]} art */
export function icon(art) {
  /** @param {string} tag @param {Record<string, string>} attributes */
  function element(tag, attributes) {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
  }
  const svg = element("svg", {
    class: "icon",
    viewBox: "-50 -50 100 100",
    "aria-hidden": "true",
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
  });
  for (const { path, fill = "none", stroke = "none", width = 0 } of art)
    svg.append(element("path", { d: path, fill, stroke, "stroke-width": String(width) }));
  return svg;
}

/** Draws the art once, so that frames need only copy it. @param {Layer[]} art */
export function sprite(art) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 160;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(1.6, 0, 0, 1.6, 80, 80);
  pen.lineJoin = pen.lineCap = "round";
  for (const { path, fill = "transparent", stroke = "transparent", width = 1 } of art) {
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: width });
    pen.fill(new Path2D(path));
    pen.stroke(new Path2D(path));
  }
  return canvas;
}
