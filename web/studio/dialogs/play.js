// Plays the unsaved dialog by the server's rules. The server keeps nothing, so each turn sends all the lines so far.
import { ask } from "../api.js";
import { nameOf } from "../picker.js";
import { attempt, button, el, fill } from "../ui.js";
import { menu } from "./rules.js";
import { firstView, namesAt, walk } from "./views.js";

/** @typedef {import("./source.js").Source} Source */

/** @type {Record<string, string>} */
const QUEST_ACTIONS = { StartQuest: "Quest started", AdvanceQuest: "Step completed", FinishQuest: "Quest finished" };

/** @param {Source} source The names of the quests and items that it mentions, by their keys. */
async function namesIn(source) {
  /** @type {Map<string, string>} */
  const types = new Map();
  walk(source, (key, path) => {
    const type = /quest/.test(key) ? "data/quests" : /_item$/.test(key) ? "item template" : "";
    for (const name of type ? namesAt(source, path) : []) types.set(name, type);
  });
  return new Map(await Promise.all([...types].map(async ([key, type]) => /** @type {const} */ ([key, await nameOf(type, key)]))));
}

/** @type {(source: Source, names: Map<string, string>) => string[][]} The commands that stand in for what its conditions test, and their labels. */
function pretences(source, names) {
  /** @type {Map<string, string>} */
  const found = new Map();
  walk(source, (key, path) => {
    for (const name of namesAt(source, path)) {
      const quest = (/** @type {string} */ state) => `set quests.${name}.state=${state}\nset quests.${name}.ready=`;
      const [amount, title] = [source.get([...path, name]) ?? 1, names.get(name)];
      if (key === "quest_active") found.set(`${quest("active")}false`, `“${title}” is under way`);
      if (key === "quest_ready") found.set(`${quest("active")}true`, `“${title}” is ready to finish`);
      if (key === "quest_done") found.set(`${quest("done")}false`, `“${title}” is finished`);
      if (/^has_(not_)?flag$/.test(key)) found.set(`flag ${name}`, `Flag ${name} is set`);
      if (/^(has|provide|can_provide)_item$/.test(key)) found.set(`item ${name}=${amount}`, `I carry ${title}${amount === 1 ? "" : ` × ${amount}`}`);
      if (/^rep_m(in|ax)$/.test(key)) found.set(`standing ${name}`, `My standing is ${name}`);
      if (/^hp_m(in|ax)$/.test(key)) found.set(`set hp=${name}`, `My health is ${name}`);
      if (key === "has_killed") found.set(`set kill_counters.${name}={number: 1, count: 1}`, `Kills ${name} are done`);
      if (/^(equals|at_least|at_most)$/.test(key)) found.set(`set ${name}=${JSON.stringify(amount)}`, `${name} is ${amount}`);
    }
  });
  return [...found];
}

/** @type {(line: string, names: Map<string, string>) => HTMLElement} The server shows an action as [Name "detail"]. */
function logged(line, names) {
  const [, action, detail = ""] = /^\[(\w+)(?: "?(.*?)"?)?\]$/.exec(line) ?? [];
  if (!action) return el("p", line.startsWith("You: ") ? "faint" : "", line);
  return el("p", "notice", QUEST_ACTIONS[action] ? `${QUEST_ACTIONS[action]}: ${names.get(detail) ?? detail}` : `Scripts get the signal “${action}”${detail && `, with ${detail}`}`);
}

/** @type {(path: string, source: Source, view: string) => HTMLElement} */
export function play(path, source, view) {
  const { text } = source;
  const talk = `talk ${path.replace(/^.*\/|\..*$/g, "")}\n`; // the character is named after the file
  const [log, answers] = [el("div", { className: "stack", role: "log" }), el("div", "stack")];
  const controls = el("fieldset");
  let [lines, seen] = ["", ""];
  /** @type {Map<string, string>} */
  let names = new Map();

  /** @type {(typed: string, isShown?: boolean) => Promise<void>} */
  async function send(typed, isShown = true) {
    controls.disabled = true;
    const { report } = await ask("dialog_play", { path, text, lines: lines + typed }).finally(() => (controls.disabled = false));
    /** @type {string[]} */
    const said = report.slice(seen.length).split("\n");
    [lines, seen] = [lines + typed, report];
    if (!isShown) return;
    const isChoice = (/** @type {string} */ line) => /^\d+\) /.test(line);
    log.append(...said.filter((line) => line && line !== "Done." && !isChoice(line)).map((line) => logged(line, names)));
    fill(answers, ...said.filter(isChoice).map((line) => button(line, () => send(`${parseInt(line)}\n`), "answer")));
    controls.scrollIntoView({ block: "nearest" });
  }

  const pretend = menu("Pretend that", [["", "Pretend that…"]], "", (commands) => {
    log.append(el("p", "notice", pretend.selectedOptions[0].text));
    pretend.value = "";
    attempt(() => send(`${commands}\n${talk}`));
  });
  fill(controls, answers, el("div", "pair", button("Talk again", () => send(talk)), pretend));
  attempt(async () => {
    names = await namesIn(source);
    pretend.append(...pretences(source, names).map(([value, label]) => el("option", { value }, label)));
    pretend.hidden = pretend.length === 1;
    await send("", view === firstView(source));
    if (view !== firstView(source)) await send(`view ${view}\n${talk}view ${firstView(source)}\n`);
  });
  return el("div", "form", el("h2", {}, "Trying it"), el("small", {}, "As a new player, on a bare stage. Nothing in the game changes."), log, controls);
}
