// The forms of a view and of a choice. Each box writes only its own value.
import { remover } from "../controls.js";
import { button, el, labelled, modal } from "../ui.js";
import { box, condition, effects, labelOf, live, menu, rules } from "./rules.js";
import { addView, choicesOf, firstView, removeView, renameView, viewNames } from "./views.js";

/** @typedef {import("./source.js").Source} Source */
/** @typedef {import("./source.js").Path} Path */
/** @typedef {(view: string, choice?: number) => void} Select */

/** @type {(source: Source, path: Path, label: string) => HTMLElement} */
function tick(source, path, label) {
  const input = el("input", { type: "checkbox", checked: !!source.get(path), onchange: () => (input.checked ? source.put(path, true) : source.remove(path)) });
  return el("label", "row", input, label);
}

/** @type {(source: Source, view: string, select: Select) => void} */
export function addChoice(source, view, select) {
  const choices = choicesOf(source, view);
  const last = source.get(choices.at(-1) ?? []);
  const isFarewell = !!choices.length && last?.exit && Object.keys(last).length === 2;
  source.remove([view, "exit"]);
  source.put([view, "choices", choices.length], { text: "…", exit: true });
  if (isFarewell) source.raise([view, "choices"], choices.length);
  select(view, choices.length - (isFarewell ? 1 : 0));
}

/** @type {(source: Source, view: string, select: Select) => Promise<unknown>} */
async function rename(source, view, select) {
  const input = el("input", { required: true, value: view, pattern: "[\\p{L}\\p{N}_]+" });
  const forgets = choicesOf(source, view).map((path) => source.get(path)).some(({ once, id }) => once && id === undefined);
  const warning = forgets && el("p", "notice", "Players will be able to pick this view's once-only answers again.");
  const isDone = await modal("Rename this view", [labelled("Name", input, "One word. Players do not see it."), warning], "Rename", () => {
    if (input.value !== view && source.at([input.value])) throw new Error("Another view has that name.");
    renameView(source, view, input.value);
  });
  return isDone && select(input.value);
}

/** @type {(source: Source, view: string, select: Select) => HTMLElement} */
export function viewForm(source, view, select) {
  const path = [view, "text"];
  const isFirst = view === firstView(source);
  return live("form", (redraw) => {
    const texts = source.at(path) ? source.each(path) : [path];
    const choices = choicesOf(source, view);
    const ways = [["sequence", "In order, then the last again"], ["cycle", "In order, round and round"], ["random", "At random"]];
    return [
      el("div", "row", el("h2", "grow", view), !isFirst && button("Rename", () => rename(source, view, select), "quiet")),
      el("h3", {}, "They say"),
      ...texts.map((each, i) => el("div", "member", box(source, each, "markup", i ? `They say (${i + 1})` : "They say", ""), texts.length > 1 && remover("this wording", () => (source.remove(each), redraw())))),
      el("small", {}, "$Player stands for the player's name."),
      texts.length > 1 && menu("Which wording", ways, source.get([view, "vary"]) ?? "sequence", (way) => source.put([view, "vary"], way)),
      button("+ Another wording", () => (source.push(path, "…"), redraw()), "add"),
      el("h3", {}, "The player answers"),
      el("div", "stack", ...choices.map((choice, i) =>
        el("div", "entry", button(`${source.get([...choice, "text"])}`, () => select(view, i), "grow answer"),
          i > 0 && Object.assign(button("↑", () => (source.raise([view, "choices"], i), redraw()), "quiet icon"), { ariaLabel: "Move up" })))),
      button("+ Add an answer", () => addChoice(source, view, select), "add"),
      !choices.length && tick(source, [view, "exit"], "The conversation ends here"),
      !isFirst && el("footer", {}, button("Delete this view", () => (removeView(source, view), select(firstView(source))), "danger")),
    ];
  });
}

/** @type {(source: Source, view: string, position: number, select: Select) => HTMLElement} */
export function choiceForm(source, view, position, select) {
  const path = [view, "choices", position];
  const at = (/** @type {string} */ key) => [...path, key];
  const target = source.get(at("exit")) ? "end" : source.at(at("view")) ? `>${source.get(at("view"))}` : "stay";
  const targets = [["end", "End the conversation"], ["new", "Go to a new view…"], ["stay", "Stay in this view"], ...viewNames(source).map((name) => [`>${name}`, `Go to ${name}`])];
  /** @param {string} to */
  function lead(to) {
    const next = to === "new" ? addView(source) : to.startsWith(">") ? to.slice(1) : undefined;
    source.remove(at(next ? "exit" : "view"));
    if (next) source.put(at("view"), next);
    else if (to === "end") source.put(at("exit"), true);
    else source.remove(at("exit"));
    if (next && to === "new") select(next);
  }
  function remove() {
    source.remove(path);
    if (!choicesOf(source, view).length) (source.remove([view, "choices"]), source.put([view, "exit"], true));
    select(view);
  }
  return el(
    "div", "form",
    el("div", "row", el("h2", "grow", "An answer"), button(`in ${view}`, () => select(view), "link")),
    el("h3", {}, "The player says"),
    box(source, at("text"), "markup", "The player says", ""),
    labelled("Then", menu("Then", targets, target, lead)),
    el("h3", {}, "What happens"),
    rules(source, path, effects, "Add an effect"),
    el("h3", {}, "Offered only if"),
    condition(source, at("condition")),
    tick(source, at("show_disabled"), labelOf("show_disabled")),
    tick(source, at("once"), labelOf("once")),
    labelled(labelOf("every"), box(source, at("every"), "time", labelOf("every"))),
    el("footer", {}, button("Delete this answer", remove, "danger")),
  );
}
