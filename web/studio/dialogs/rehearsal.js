// Plays the unsaved dialog by the server's rules. The server keeps nothing, so each turn sends all the lines so far.
import { ask } from "../api.js";
import { attempt, button, el, fill } from "../ui.js";
import { menu } from "./rules.js";
import { firstView, namesAt, walk } from "./views.js";

/** @typedef {import("./source.js").Source} Source */

/** @param {Source} source The commands that stand in for what its conditions test, and their labels. */
function pretences(source) {
  /** @type {Map<string, string>} */
  const found = new Map();
  walk(source, (key, path) => {
    for (const name of namesAt(source, path)) {
      const quest = (/** @type {string} */ state) => `set quests.${name}.state=${state}\nset quests.${name}.ready=`;
      const amount = source.get([...path, name]) ?? 1;
      if (key === "quest_active") found.set(`${quest("active")}false`, `Quest ${name} is under way`);
      if (key === "quest_ready") found.set(`${quest("active")}true`, `Quest ${name} is ready to finish`);
      if (key === "quest_done") found.set(`${quest("done")}false`, `Quest ${name} is finished`);
      if (/^has_(not_)?flag$/.test(key)) found.set(`flag ${name}`, `Flag ${name} is set`);
      if (/^(has|provide|can_provide)_item$/.test(key)) found.set(`item ${name}=${amount}`, `I carry ${amount} ${name}`);
      if (/^rep_m(in|ax)$/.test(key)) found.set(`standing ${name}`, `My standing is ${name}`);
      if (/^hp_m(in|ax)$/.test(key)) found.set(`set hp=${name}`, `My health is ${name}`);
      if (key === "has_killed") found.set(`set kill_counters.${name}={number: 1, count: 1}`, `Kills ${name} are done`);
      if (/^(equals|at_least|at_most)$/.test(key)) found.set(`set ${name}=${JSON.stringify(amount)}`, `${name} is ${amount}`);
    }
  });
  return [...found];
}

/** @type {(path: string, source: Source, view: string) => HTMLElement} */
export function rehearsal(path, source, view) {
  const { text } = source;
  const talk = `talk ${path.replace(/^.*\/|\..*$/g, "")}\n`; // the character is named after the file
  const [log, answers] = [el("div", { className: "stack", role: "log" }), el("div", "stack")];
  const controls = el("fieldset");
  let [lines, seen] = ["", ""];

  /** @type {(typed: string, isShown?: boolean) => Promise<void>} */
  async function send(typed, isShown = true) {
    controls.disabled = true;
    const { report } = await ask("dialog_play", { path, text, lines: lines + typed }).finally(() => (controls.disabled = false));
    /** @type {string[]} */
    const said = report.slice(seen.length).split("\n");
    [lines, seen] = [lines + typed, report];
    if (!isShown) return;
    const isChoice = (/** @type {string} */ line) => /^\d+\) /.test(line);
    log.append(...said.filter((line) => line && line !== "Done." && !isChoice(line)).map((line) => el("p", /^(You: |\[)/.test(line) ? "faint" : "", line)));
    fill(answers, ...said.filter(isChoice).map((line) => button(line, () => send(`${parseInt(line)}\n`), "answer")));
    controls.scrollIntoView({ block: "nearest" });
  }

  const options = pretences(source);
  const pretend = menu("Pretend that", [["", "Pretend that…"], ...options], "", (commands) => {
    log.append(el("p", "notice", pretend.selectedOptions[0].text));
    pretend.value = "";
    attempt(() => send(`${commands}\n${talk}`));
  });
  fill(controls, answers, el("div", "pair", button("Talk again", () => send(talk)), options.length > 0 && pretend));
  attempt(async () => {
    await send("", view === firstView(source));
    if (view !== firstView(source)) await send(`view ${view}\n${talk}view ${firstView(source)}\n`);
  });
  return el("div", "form", el("h2", {}, "Trying it"), el("small", {}, "As a new player, on a bare stage. Nothing in the game changes."), log, controls);
}
