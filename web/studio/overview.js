// The staff's panel: who is on, what players have sent in, what scripts cost and break, and the last backup.
import { ask, me } from "./api.js";
import { addressOf, isInView, online, poll } from "./build.js";
import { fileLink, styles } from "./form.js";
import { attempt, button, el, fill } from "./ui.js";

/** @typedef {import("./ui.js").Child} Child */

const REFRESH_MS = 5000;
const MOST_SHOWN = 200;

/** @param {number} milliseconds */
function duration(milliseconds) {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 60) return minutes < 1 ? "under a minute" : `${minutes} min`;
  return minutes < 48 * 60 ? `${Math.round(minutes / 60)} h` : `${Math.round(minutes / 60 / 24)} days`;
}

/** @param {number} seconds */
const when = (seconds) => new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {string | undefined} key
 * @param {string} [name]
 */
const roomLink = (key, name = key) => (key && me.may.map ? el("a", { href: addressOf({ kind: "room", key }) }, name) : name);

/**
 * @param {string[]} heads
 * @param {Child[][]} rows
 */
function table(heads, rows) {
  const body = rows.slice(0, MOST_SHOWN).map((cells) => el("tr", {}, ...cells.map((cell) => el("td", {}, cell))));
  return el("table", {}, el("thead", {}, el("tr", {}, ...heads.map((head) => el("th", {}, head)))), el("tbody", {}, ...body));
}

/** @param {string} text Each FILE:LINE in it becomes a link. */
function withLinks(text) {
  return text.split(/([^\s:"'(<]+\.(?:lua|yaml|json|trg):\d+)/).map((part, i) => (i % 2 ? fileLink(part.split(":")[0], +part.split(":")[1]) : part));
}

/** @param {HTMLElement} panel */
export async function mount(panel) {
  await styles;
  const board = el("div", "board");
  fill(panel, el("div", "page", board));
  /** @type {Map<string, {element: HTMLElement, facts: string}>} */
  const cards = new Map();

  /**
   * Drawn again only if its facts have changed, so that what is being read or selected stays.
   * @param {string} title
   * @param {unknown} facts
   * @param {number | string} figure
   * @param {Child[]} content
   */
  function card(title, facts, figure, ...content) {
    const { element, facts: before } = cards.get(title) ?? { element: board.appendChild(el("section", { className: "card", ariaLabel: title })), facts: "" };
    cards.set(title, { element, facts: JSON.stringify(facts) });
    if (before !== JSON.stringify(facts)) fill(element, el("div", "row", el("h2", "grow", title), el("b", {}, `${figure}`)), el("div", "stack", ...content));
  }

  /**
   * @param {"report" | "complaint"} kind
   * @param {string} title
   * @param {(ticket: any) => Child[]} describe
   */
  async function showTickets(kind, title, describe) {
    /** @type {{id: string, ticket: any}[]} */
    const tickets = (await ask(`${kind}s`)).tickets.sort((/** @type {any} */ a, /** @type {any} */ b) => a.id - b.id);
    const close = (/** @type {string} */ id) => ask(`close_${kind}`, { id }).then(() => showTickets(kind, title, describe));
    const rows = tickets.slice(0, MOST_SHOWN).map(({ id, ticket }) => el("div", "ticket", el("div", "grow", ...describe(ticket)), button("Done", () => close(id))));
    card(title, tickets, tickets.length, ...rows, !rows.length && el("p", "faint", "None is open."));
  }

  async function showScripts() {
    /** @type {{faults: {text: string, time: number, count: number}[], costs: {name: string, calls: number, errors: number, nanoseconds: number, longest: number}[]}} */
    const { faults, costs } = await ask("scripts");
    const rows = faults.toReversed().map(({ text, time, count }) => el("div", "ticket", el("div", "grow", el("pre", {}, ...withLinks(text)), el("small", {}, when(time), count > 1 && ` · ${count} times`))));
    card("Script errors", faults, faults.length, ...rows, !rows.length && el("p", "faint", "None since the server started."));
    const ms = (/** @type {number} */ nanoseconds) => (nanoseconds / 1e6).toFixed(1);
    const costRows = costs.map(({ name, calls, errors, nanoseconds, longest }) => [name.replace(/^stock\//, ""), ms(nanoseconds), ms(longest), `${calls}`, `${errors}`]);
    card("Script costs", costs, "", table(["Since the last reload", "Total ms", "Longest", "Calls", "Errors"], costRows));
  }

  async function showBackup() {
    const { age, every } = await ask("backup");
    const last = age >= 0 ? `${duration(age)} ago` : age === -1 ? "none yet" : "under way";
    card("Last backup", [last, every], last, el("p", every ? "faint" : "problem", every ? `One is made every ${duration(every)}, if anything has changed.` : "Scheduled backups are off."));
  }

  async function refresh() {
    await poll();
    const { players } = online;
    const facts = players.map(({ name, room, onFor }) => [name, room, duration(onFor)]);
    const rows = players.map(({ name, level, room, roomName, onFor }) => [el("span", {}, name, level !== "player" && el("small", {}, ` ${level}`)), roomLink(room, roomName), duration(onFor)]);
    card("Who is on", facts, players.length, table(["Name", "Where", "For"], rows));
    await showBackup();
    if (me.may.reports) await showTickets("report", "Reports", ({ kind, text, who, room, date }) => [el("p", {}, el("b", {}, `${kind} `), text), el("small", {}, `${who} · `, roomLink(room), ` · ${date}`)]);
    if (me.may.scripts) await showScripts();
  }

  /** Each reading is audited, since complaints quote private speech. So they are not read again and again. */
  const showComplaints = () =>
    showTickets("complaint", "Complaints", ({ by, name, reason, time, lines }) => [
      el("p", {}, el("b", {}, `${by} reports ${name} `), reason),
      el("details", {}, el("summary", {}, `What ${by} had heard · ${when(time)}`), el("pre", {}, lines.join("\n"))),
    ]);

  setInterval(() => panel.hidden || !isInView() || refresh().catch(() => {}), REFRESH_MS); // the shell shows a lost link
  return { show: () => refresh().then(() => (me.may.complaints ? attempt(showComplaints) : undefined)) };
}
