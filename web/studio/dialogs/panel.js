// The Conversations panel: a dialog's graph, and the form of what is chosen in it. #dialogs/NAME leads here.
import { ask } from "../api.js";
import { showDifference } from "../files/diff.js";
import { begin, discard, faultsOf, fileStyles, isUnsaved, keep, parseFault, read, remove, resume, save, showHistory, stateOf, unsavedPaths } from "../files/editing.js";
import { examples } from "../files/examples.js";
import { styles } from "../form.js";
import { button, el, fill, labelled, modal, reasonOf, useStyles } from "../ui.js";
import { choiceForm, viewForm } from "./forms.js";
import { drawGraph } from "./graph.js";
import { rehearsal } from "./rehearsal.js";
import { labelOf, unfilledRule } from "./rules.js";
import { Source } from "./source.js";
import { firstView } from "./views.js";

const PAUSE_MS = 500;
const pathOf = (/** @type {string} */ name) => `dialogs/${name}.json`;
const nameOf = (/** @type {string} */ path) => /^dialogs\/(.+)\.json$/.exec(path)?.[1] ?? [];

/** @type {(span: import("./source.js").Span, trail: string[]) => string[]} A line for each value, with no JSON. */
const outline = ({ members, value }, trail) =>
  members?.flatMap(({ key, span }) => outline(span, key && key !== "choices" ? [...trail, !trail.length ? key : key === "condition" ? "If" : labelOf(key)] : trail)) ?? [`${trail.join(" › ")}: ${value}`];

/** @type {import("../files/editing.js").Compare} */
function compare(old, now) {
  try {
    const [before, after] = [old, now].map((text) => outline(new Source(text || "{}").root, []).join("\n"));
    if (before !== after) return el("div", "outline", showDifference(before, after));
  } catch {
    // One of them can only be shown as text.
  }
  return showDifference(old, now);
}

function create() {
  const name = el("input", { required: true, pattern: "[\\p{L}\\p{N}_]+" });
  return modal("New conversation", [labelled("Name", name, "One word. Once it is saved, choose it under Conversation on a character's form.")], "Create", async () => {
    await begin(pathOf(name.value), examples.Conversation[1]);
    location.hash = `#dialogs/${name.value}`;
  });
}

/** @param {HTMLElement} panel */
export async function mount(panel) {
  await Promise.all([styles, fileStyles, useStyles("/studio/dialogs/dialogs.css")]);
  /** @type {import("../files/editing.js").File} */
  let file = { path: "", text: "", base: { text: "", version: "" } };
  let source = new Source("{}");
  /** @type {{view: string, choice?: number}} */
  let chosen = { view: "" };
  /** @type {string[]} The text before each edit. Edits with no pause between them are one. */
  let earlier = [];
  let [timer, openings] = [0, 0];
  const names = el("select", { ariaLabel: "Conversation", onchange: () => (location.hash = `#dialogs/${names.value}`) });
  const [state, graph, report] = [el("small", "grow"), el("div", "graph"), el("div", "report")];
  const side = el("aside", { ariaLabel: "What is chosen" });
  const tools = {
    play: button("Try it", () => fill(side, rehearsal(file.path, source, chosen.view))),
    undo: button("Undo", () => load(earlier.pop() ?? file.text), "quiet"),
    history: button("History", () => showHistory(file, (text) => (earlier.push(file.text), load(text)), compare), "quiet"),
    discard: button("Discard", async () => (await discard(file, compare)) && load(file.text), "quiet"),
    remove: button("Delete", async () => (await remove(file)) && open(file.path), "quiet"),
    save: button("Save", saveOpen, "primary"),
  };
  const toolbar = el("div", "toolbar", names, button("New", create), state, ...Object.values(tools));
  fill(panel, el("div", "workspace", toolbar, el("div", "bench", graph, side), report));
  addEventListener("keydown", (event) => {
    if (panel.hidden || event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    tools.save.click();
  });

  function showTools() {
    state.textContent = file.path && stateOf(file);
    tools.save.disabled = tools.discard.hidden = !isUnsaved(file);
    tools.undo.disabled = !earlier.length;
    tools.history.disabled = !file.path;
    tools.remove.hidden = !file.base.version;
    tools.play.disabled = !source.at([chosen.view]);
  }

  /** @param {string[]} faults Each leads to the view or the choice on its line. */
  function showFaults(faults) {
    const lines = file.text.split("\n");
    fill(report, ...faults.map(parseFault).map(({ whole, path, line, text }) => {
      const start = lines.slice(0, line - 1).join("\n").length + 1;
      const isThere = (/** @type {import("./source.js").Member} */ { from, span }) => from <= start + (lines[line - 1]?.length ?? 0) && span.to > start;
      const view = path === file.path && source.members([]).find(isThere)?.key;
      if (!view) return el("div", {}, whole);
      const choice = source.members([view, "choices"]).findIndex(isThere);
      return el("div", text.startsWith("warning") ? "" : "problem", button(choice < 0 ? view : `${view}, answer ${choice + 1}`, () => select(view, choice < 0 ? undefined : choice), "link"), `: ${text}`);
    }));
  }

  function changed() {
    keep(file);
    showTools();
    clearTimeout(timer);
    timer = window.setTimeout(async () => {
      const { text } = file;
      const faults = text ? await faultsOf(file) : [];
      if (text === file.text) showFaults(faults.filter((fault) => fault.startsWith(file.path) || !fault.includes("warning: ")));
    }, PAUSE_MS);
  }

  let editedAt = 0;
  function edited() {
    if (Date.now() - editedAt > PAUSE_MS) earlier.push(file.text);
    editedAt = Date.now();
    file.text = source.text;
    draw();
    changed();
  }

  const draw = () => fill(graph, ...drawGraph(source, chosen, select));

  /** @type {(view: string, choice?: number, isByHand?: boolean) => void} */
  function select(view, choice, isByHand = true) {
    if (!source.at([view])) view = firstView(source);
    if (choice !== undefined && !source.at([view, "choices", choice])) choice = undefined;
    chosen = { view, choice };
    draw();
    showTools();
    fill(side, choice === undefined ? viewForm(source, view, select) : choiceForm(source, view, choice, select));
    if (!isByHand) return;
    graph.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const first = side.querySelector("textarea");
    first?.focus();
    if (first?.value === "…") first.select();
  }

  /** @param {string} text */
  function load(text) {
    file.text = text;
    editedAt = 0;
    try {
      source = Object.assign(new Source(text), { onedit: edited });
      select(chosen.view, chosen.choice, false);
    } catch (error) {
      source = new Source("{}");
      const mend = el("a", { href: `#files/${file.path}` }, "Mend it under Files.");
      fill(graph, text ? el("p", "empty", reasonOf(error), mend) : el("p", "empty", "Choose a conversation, or make a new one."));
      fill(side);
    }
    changed();
  }

  async function saveOpen() {
    const unfilled = unfilledRule();
    if (unfilled) throw new Error(`Nothing was saved, because “${unfilled}” is empty. Fill it in, or remove it.`);
    await save(file, showFaults, compare).finally(() => file.text !== source.text && load(file.text));
    showTools();
  }

  /** @param {string} path Or "" for the first that there is. */
  async function open(path) {
    const mine = ++openings;
    const { files } = await ask("file_list");
    const unsaved = unsavedPaths();
    const all = [...new Set([...files, ...unsaved, path].flatMap(nameOf))].sort();
    path ||= all.length ? pathOf(all[0]) : "";
    const base = path ? await read(path) : file.base;
    if (mine !== openings) return;
    fill(names, ...all.map((name) => el("option", { value: name, selected: pathOf(name) === path }, name + (pathOf(name) !== path && unsaved.includes(pathOf(name)) ? " ●" : ""))));
    if (path !== file.path) chosen = { view: "" };
    earlier = [];
    file = resume(path, base);
    fill(report);
    load(file.text);
  }

  return { show: (/** @type {string} */ name) => open(name ? pathOf(name) : file.path) };
}
