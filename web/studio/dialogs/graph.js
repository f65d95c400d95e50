// Draws views as cards, in columns by how far they are from the first, and choices as arrows.
import { makeSvg } from "../../client/dom.js";
import { button, el, fill } from "../ui.js";
import { addChoice } from "./forms.js";
import { effects, labelOf } from "./rules.js";
import { choicesOf, firstView, viewNames } from "./views.js";

/** @typedef {import("./source.js").Source} Source */

// The heights are also in dialogs.css.
const [WIDTH, HEAD, ROW, GAP, ACROSS, MARGIN] = [250, 64, 24, 14, 320, 20];

/** @param {unknown} text */
const plain = (text) => `${[text].flat()[0] ?? ""}`.replace(/\{(\/|[a-z_]+)\}/g, "");

/** @type {(source: Source, view: string) => {row: number, to: string, isLater: boolean}[]} */
function linksOf(source, view) {
  return choicesOf(source, view).flatMap((path, row) => {
    const { exit, view: now, review, next_view: later = review } = source.get(path) ?? {};
    return [exit ? undefined : now, later].flatMap((to, isLater) => (to !== undefined && source.at([`${to}`]) ? [{ row, to: `${to}`, isLater: !!isLater }] : []));
  });
}

/** @param {Source} source */
function layOut(source) {
  /** @type {Map<string, {x: number, y: number}>} */
  const places = new Map();
  /** @type {number[]} */
  const bottoms = [];
  for (const root of [firstView(source), ...viewNames(source)]) {
    const queue = [{ view: root, column: 0, top: MARGIN }];
    for (const { view, column, top } of queue) {
      if (places.has(view) || !source.at([view])) continue;
      const y = Math.max(top, bottoms[column] ?? 0);
      places.set(view, { x: MARGIN + column * ACROSS, y });
      bottoms[column] = y + HEAD + (choicesOf(source, view).length + 1) * ROW + GAP;
      queue.push(...linksOf(source, view).map(({ to }) => ({ view: to, column: column + 1, top: y })));
    }
  }
  return { places, width: bottoms.length * ACROSS, height: Math.max(0, ...bottoms) + MARGIN };
}

/** @type {(source: Source, chosen: {view: string, choice?: number}, select: import("./forms.js").Select) => Element[]} */
export function drawGraph(source, chosen, select) {
  const { places, width, height } = layOut(source);
  const arrows = makeSvg("svg", { width, height, "aria-hidden": "true" });
  const cards = [...places].map(([view, { x, y }]) => {
    const isChosen = (/** @type {number | undefined} */ choice) => chosen.view === view && chosen.choice === choice;
    for (const { row, to, isLater } of linksOf(source, view)) {
      const end = places.get(to) ?? { x, y };
      const [isBack, leaves] = [end.x <= x, end.x < x ? -1 : 1];
      const [x1, y1, x2, y2] = [leaves < 0 ? x : x + WIDTH, y + HEAD + (row + 0.5) * ROW, end.x + (isBack ? WIDTH : 0), end.y + 14];
      const side = isBack ? 1 : -1;
      const d = `M${x1} ${y1}C${x1 + 45 * leaves} ${y1} ${x2 + 45 * side} ${y2} ${x2} ${y2}m${7 * side} -4L${x2} ${y2}l${7 * side} 4`;
      arrows.append(makeSvg("path", { d, class: [isBack && "back", isLater && "later", isChosen(row) && "chosen"].filter(Boolean).join(" ") }));
    }
    const rows = choicesOf(source, view).map((path, i) => {
      const choice = source.get(path) ?? {};
      const done = effects.filter(({ name }) => choice[name] !== undefined).map(({ name }) => labelOf(name));
      const marks = [choice.condition && "if", done.length && (choice.start_quest || choice.finish_quest ? "quest" : "does"), choice.exit && "ends"].filter(Boolean);
      const title = [plain(choice.text), ...done].join("\n");
      return el("button", { className: "choice", title, ariaCurrent: isChosen(i) ? "true" : null, onclick: () => select(view, i) }, el("span", "grow", plain(choice.text)), ...marks.map((mark) => el("small", mark, mark)));
    });
    const note = view === firstView(source) ? "begins here" : source.get([view, "exit"]) ? "ends" : "";
    const head = el("button", { className: "says", ariaCurrent: isChosen(undefined) ? "true" : null, onclick: () => select(view) }, el("b", {}, view, el("small", {}, note)), el("span", {}, plain(source.get([view, "text"]))));
    const card = fill(el("div", { className: "view", role: "group", ariaLabel: view }), head, ...rows, button("+ answer", () => addChoice(source, view, select), "choice quiet"));
    Object.assign(card.style, { left: `${x}px`, top: `${y}px`, width: `${WIDTH}px` });
    return card;
  });
  return [arrows, ...cards];
}
