// The Conversations panel: a dialog's graph, and the form of what is chosen in it. #dialogs/NAME leads here.
import { ask, link } from "../api.js";
import { fileStyles } from "../files/conflict.js";
import { begin, discard, faultLink, faultsOf, isError, isUnsaved, keep, NOT_SAVED, parseFault, read, remove, resume, save, showHistory, stateOf, unsavedPaths } from "../files/editing.js";
import { examples } from "../files/examples.js";
import { styles } from "../form.js";
import { asOutline } from "../outline.js";
import { button, el, fill, labelled, modal, reasonOf, useStyles } from "../ui.js";
import { choiceForm, viewForm } from "./forms.js";
import { drawGraph } from "./graph.js";
import { play } from "./play.js";
import { inFormsWords, labelOf, unfilledRules } from "./rules.js";
import { Source } from "./source.js";
import { firstView, keepNewViewsApart } from "./views.js";

const PAUSE_MS = 500;
const ADVICE = "Open a character under People & things, and press “Write a conversation”. Or press New to start from a blank one.";
const pathOf = (/** @type {string} */ name) => `dialogs/${name}.json`;
const nameOf = (/** @type {string} */ path) => /^dialogs\/(.+)\.json$/.exec(path)?.[1] ?? [];

const outline = asOutline((key, depth) => (!depth ? key : key === "choices" ? "" : key === "condition" ? "If" : labelOf(key)));

/** @type {import("../files/conflict.js").Format} */
const format = {
  compare: outline.compare,
  merge(base, mine, theirs, choose) {
    const renamed = new Source(mine);
    try {
      keepNewViewsApart(new Source(base || "{}"), renamed, new Source(theirs));
    } catch {
      // Theirs can only be merged as text.
    }
    return outline.merge(base, renamed.text, theirs, choose);
  },
};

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
    play: button("Try it", () => isFilledIn("It cannot be tried yet:") && fill(side, play(file.path, source, chosen.view))),
    undo: button("Undo", () => load(earlier.pop() ?? file.text), "quiet"),
    history: button("History", () => showHistory(file, (text) => (earlier.push(file.text), load(text)), format), "quiet"),
    discard: button("Discard", async () => (await discard(file, format)) && takeIn(), "quiet"),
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

  link.addEventListener("found", () => panel.hidden || changed());

  function showTools() {
    names.hidden = !names.length;
    state.textContent = file.path && stateOf(file);
    tools.save.disabled = tools.discard.hidden = !isUnsaved(file);
    tools.undo.disabled = !earlier.length;
    tools.history.disabled = !file.path;
    tools.remove.hidden = !file.base.version;
    tools.play.disabled = !source.at([chosen.view]);
  }

  /** @type {(faults: string[], heading?: string) => void} Each leads to the view or the choice on its line. */
  function showFaults(faults, heading) {
    const lines = file.text.split("\n");
    fill(report, !!heading && el("b", { className: "problem", role: "alert" }, heading), ...faults.map(parseFault).map(({ whole, path, line, text }) => {
      const start = lines.slice(0, line - 1).join("\n").length + 1;
      const isThere = (/** @type {import("./source.js").Member} */ { from, span }) => from <= start + (lines[line - 1]?.length ?? 0) && span.to > start;
      const view = path === file.path && source.members([]).find(isThere)?.key;
      if (!view) return faultLink(whole);
      const choice = source.members([view, "choices"]).findIndex(isThere);
      return el("div", text.startsWith("warning") ? "" : "problem", button(choice < 0 ? view : `${view}, answer ${choice + 1}`, () => select(view, choice < 0 ? undefined : choice), "link"), `: ${inFormsWords(text)}`);
    }));
  }

  const unfilled = () => unfilledRules(source).map(({ line, label }) => `${file.path}:${line}: “${label}” is empty. Fill it in, or remove it.`);

  const dropCheck = () => (clearTimeout(timer), (timer = 0));

  /** @param {string} heading Says what cannot be done, if it is not. */
  function isFilledIn(heading) {
    const faults = unfilled();
    if (faults.length) (dropCheck(), showFaults(faults, heading));
    return !faults.length;
  }

  function changed() {
    keep(file);
    showTools();
    clearTimeout(timer);
    const mine = (timer = window.setTimeout(async () => {
      const faults = unfilled().length || !file.text ? unfilled() : await faultsOf(file);
      if (mine === timer) showFaults(faults.filter((fault) => fault.startsWith(file.path) || isError(fault)));
    }, PAUSE_MS));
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
      fill(graph, text ? el("p", "empty", reasonOf(error), mend) : el("div", "empty", el("h2", {}, "Conversations"), file.path ? "There is no such conversation. History has it, if it was deleted." : ADVICE));
      fill(side);
    }
    changed();
  }

  /** For a text that may have other people's changes in it, which Undo must not take out. */
  function takeIn() {
    earlier = [];
    load(file.text);
  }

  async function saveOpen() {
    if (!isFilledIn(NOT_SAVED)) return;
    dropCheck();
    fill(report);
    await save(file, showFaults, format).finally(() => file.text !== source.text && takeIn());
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
    file = resume(path, base);
    fill(report);
    takeIn();
  }

  return { show: (/** @type {string} */ name) => open(name ? pathOf(name) : file.path) };
}
