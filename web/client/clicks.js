// What a click or tap does, by the data attributes of what it lands on.

/** A second tap this soon and this near is part of the first. */
const DOUBLE_TAP = { ms: 350, pixels: 30 };

/** What a clicked line starts with. The server takes it as a command, or by its stamp as an answer, and never as speech. */
export const CLICK_MARKS = /^\/ (?:@[\da-f]{6} )?/;

/** @param {string} command */
export const asClicked = (command) => `/ ${command.replace(/^\//, "")}`;

/**
 * @typedef {object} Parts
 * @property {import("./verbs.js").VerbMenu} menu
 * @property {import("./chart.js").Chart} chart
 * @property {import("./command.js").CommandBox} box
 * @property {(line: string) => void} submit
 * @property {(note: string) => void} refuse
 * @property {() => void} clicked After a pointer has sent a line.
 */

/**
 * @param {DOMStringMap} data
 * @param {string} text
 * @param {Parts} parts
 */
function act({ command = "", reference, words, door, walk, near, places, blank, name = "", self }, text, { menu, chart, box, submit }) {
  if (reference) menu.askAbout({ reference, name: text });
  else if (words) menu.askVerbs(words, command);
  else if (door) menu.askVerbs(door, command, [{ label: command, line: command }]);
  else if (walk) chart.walkTo(Number(walk));
  else if (near) menu.askNear();
  else if (places) menu.askTarget(name, /** @type {import("./verbs.js").Place[]} */ (places.split(" ")), command, !!self);
  else if (blank) box.draft(`${command} ${blank}`, blank);
  else submit(asClicked(command));
}

/** @param {Parts} parts */
export function takeClicks(parts) {
  /** @type {MouseEvent | null} The last click that moved the player. */
  let last = null;
  /** @param {MouseEvent} event */
  const isRepeat = (event) =>
    last && event.timeStamp - last.timeStamp < DOUBLE_TAP.ms && Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP.pixels;

  // By the second tap, something else may be under the finger.
  addEventListener("click", (event) => event.detail && isRepeat(event) && event.stopPropagation(), { capture: true });

  document.body.addEventListener("click", (event) => {
    const pressed = event.target instanceof Element && event.target.closest("[data-command], [data-reference], [data-walk], [data-near]");
    if (!(pressed instanceof HTMLElement || pressed instanceof SVGElement)) return;
    if (parts.box.secret) return parts.refuse("Clicks do nothing while a password is being asked for.");
    const { command, walk } = pressed.dataset;
    if (event.detail && (walk || command?.startsWith("go "))) last = event;
    parts.menu.aim(event.detail ? event : pressed.getBoundingClientRect());
    if (event.detail) parts.clicked();
    act(pressed.dataset, pressed.textContent, parts);
  });
}
