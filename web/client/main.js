// Joins the socket to the panes.
import { Desk } from "../gump/desk.js";
import { Chart } from "./chart.js";
import { asClicked, CLICK_MARKS, takeClicks } from "./clicks.js";
import { CommandBox } from "./command.js";
import { byId, chip, make, markOverflow } from "./dom.js";
import { Door } from "./door.js";
import { Echo } from "./echo.js";
import { Link } from "./link.js";
import { Log } from "./log.js";
import { forgetAll, recall, remember } from "./saved.js";
import { Sounds } from "./sounds.js";
import { lineNodes, parseStyled, plainText, spanNodes } from "./spans.js";
import { Status } from "./status.js";
import { VerbMenu } from "./verbs.js";
import { Vitals } from "./vitals.js";

/** @typedef {import("./spans.js").Span} Span */

const NOTICE_MS = 1000;
const page = document.body;
const input = /** @type {HTMLInputElement} */ (byId("command"));
const hasKeyboard = matchMedia("(pointer: fine)").matches;

/** Whether the page may hold something of a login's. */
let isPrivate = true;
/** A login ended at a password prompt, so the rest of the password belongs in the form's hidden field. */
let isTypingPassword = false;

const story = new Log(byId("story"), 2000);
const chat = new Log(byId("chat"), 300);
for (const id of ["menu", "actions"]) markOverflow(byId(id));
const vitals = new Vitals(byId("vitals"));
const sounds = new Sounds(byId("mute"));
const condition = new Status();
const refuse = (/** @type {string} */ note) => story.add("note", [note]);
const chart = new Chart(byId("chart"), byId("exits"), {
  step: (from, direction) => {
    story.follow();
    if (link.ready) {
      story.add("echo", [make("span", "asked", byId("prompt").textContent), `go ${direction}`]);
      link.send("Room.Step", { from, direction });
    } else {
      story.add("note", ["You cannot walk by the map until the connection is back."]);
      chart.halt();
    }
  },
  refuse,
});
const menu = new VerbMenu(byId("verbs"), {
  ask: (name, data) => link.send(name, data),
  submit: (line) => {
    submit(asClicked(line));
    if (hasKeyboard) input.focus();
  },
  draft: (line, blank) => box.draft(line, blank),
});
const desk = new Desk(byId("desk"), {
  send: (bytes) => link.sendPacket(bytes),
  tell: (name, data) => link.send(name, data),
  lostFocus: () => hasKeyboard && input.focus(),
});
const box = new CommandBox(input, { submit, askCommands: (prefix) => link.send("Input.Complete", prefix) });
const door = new Door((line) => link.type(line));
const echo = new Echo((prompt, shown, isWhole) => {
  const line = shown.replace(CLICK_MARKS, "");
  if (line !== shown && line.startsWith("window ")) return; // the window is answer enough
  const readable = menu.readable(line);
  story.add("echo", [make("span", "asked", prompt), readable]);
  if (isWhole && echo.playing && readable === line) box.addToHistory(line);
  if (!isWhole) link.forgetSent();
});

/** @type {Record<string, (data: any) => void>} */
const handlers = {
  Text: showText,
  Prompt: showPrompt,
  "Prompt.Revised": (spans) => {
    byId("prompt").replaceChildren(...spanNodes(spans, false));
    echo.revised(plainText(spans));
  },
  "Login.Unknown": () => door.offerToCreate(),
  "Login.Welcome": ({ world, resumed }) => {
    document.title = byId("world").textContent = byId("welcome").textContent = world;
    door.welcomed(resumed);
    echo.playing = resumed;
  },
  "Char.Name": ({ name }) => enter(name),
  "Char.Vitals": (data) => vitals.show(data),
  "Char.Opponent": (data) => condition.showOpponent(data),
  "Char.Group": (data) => condition.showGroup(data),
  "Char.Effects": (data) => condition.showEffects(data),
  "Char.Abilities": (data) => condition.showAbilities(data),
  "Room.Info": (room) => {
    byId("place").textContent = room.num > 0 ? room.name : "An unknown place";
    byId("area").textContent = room.area ?? "";
    chart.visit(room);
  },
  "Room.Step": (answer) => chart.stepped(answer),
  "Comm.Channel.Text": ({ channel, talker, text }) => {
    chat.add(channel === "tell" || channel === "chat" ? channel : "", [text]);
    box.learn(talker);
  },
  "Client.Media.Play": (media) => sounds.play(media),
  "Client.Media.Stop": (which) => sounds.stop(which),
  "Input.Completions": (answer) => box.offerCommands(answer),
  "Input.Verbs": (answer) => menu.showVerbs(answer),
  "Input.Things": (near) => menu.showThings(near),
  "Window.Raise": (id) => desk.raiseById(id),
  "Window.Notify": (styled) => {
    const notice = make("div", "", ...spanNodes(parseStyled(styled), false));
    byId("notices").append(notice);
    setTimeout(() => notice.remove(), NOTICE_MS);
  },
  "Window.Refusal": (refusal) => desk.refuse(refusal),
  "Window.Taken": (text) => desk.taken(text),
  "Window.Menu": (/** @type {{label: string, command: string}[]} */ entries) => {
    byId("menu").replaceChildren(...entries.map(({ label, command }) => chip(label, { command })));
  },
  "Core.Goodbye": (reason) => {
    sounds.stop(null);
    door.explain(reason);
  },
};

/** @type {Link} */
const link = new Link({
  message: (name, data) => Object.hasOwn(handlers, name) && handlers[name](data),
  packet: (bytes) => desk.receive(bytes),
  sent: (line, isRepeat) => {
    echo.typed(isRepeat ? null : line);
    door.sent();
    if (!link.token) chart.atlas.expectLogin();
    if (echo.awaitsSecret) hideTyping(true);
  },
  loggedOut: (unsent) => {
    forgetPlayer();
    if (unsent) story.add("note", [`Not sent, because you are no longer logged in: ${lines(unsent)}.`]);
  },
  lost: (note) => story.add("note", [note]),
  conceal: (lines) => echo.conceal(lines),
  opened: () => {
    desk.closeAll();
    desk.tellWidth();
  },
  isAtPassword: () => box.secret,
  dropped: () => {
    const wasAtPassword = box.secret;
    if (!link.token && isPrivate) forgetPlayer();
    if (wasAtPassword) {
      story.add("note", ["The connection was lost at a password prompt."]);
      link.forgetSent();
    }
    door.dropped();
    condition.clear();
    echo.reset();
    menu.close();
    chart.halt();
    desk.closeAllButEditors();
  },
  changed: showState,
});

/** @param {number} count */
function lines(count) {
  return count === 1 ? "1 line" : `${count} lines`;
}

/** @param {boolean} isHidden Outlasts a reload, after which the server asks its question again. */
function hideTyping(isHidden) {
  if (isHidden !== box.secret) remember("secret", (box.secret = isHidden));
}

/** The next person at this tab finds nothing of the last. */
function forgetPlayer() {
  isPrivate = false;
  isTypingPassword ||= box.secret;
  forgetAll();
  sounds.stop(null);
  sounds.setMuted(sounds.isMuted); // that belongs to the place, not to the player
  for (const part of [story, chat, chart, box, door, menu, condition]) part.clear();
  for (const id of ["character", "place", "area", "menu", "notices", "prompt"]) byId(id).replaceChildren();
  vitals.show({});
  desk.closeAll();
}

function showState() {
  if (!link.token) echo.playing = false;
  const stage = link.token ? "playing" : door.isOpen ? "door" : "hall";
  page.dataset.stage = stage;
  if (stage === "door" && isTypingPassword) door.askPassword();
  if (stage === "door") isTypingPassword = false;
  const waiting = link.waiting.length ? ` · ${lines(link.waiting.length)} waiting` : "";
  const status = link.ready ? "" : link.ended ? "Disconnected" : `${link.token ? "Reconnecting" : "Connecting"}…${waiting}`;
  if (byId("status").textContent !== status) byId("status").textContent = status;
}

/** @param {string} name */
function enter(name) {
  byId("character").textContent = name;
  chart.open(`${name} in ${document.title}`);
  echo.playing = true;
  if (hasKeyboard && !(document.activeElement instanceof HTMLTextAreaElement)) input.focus();
}

/** @param {Span[]} spans */
function showText(spans) {
  const styled = spans.filter((span) => typeof span !== "string");
  story.add(styled.some(({ style }) => style.includes("art")) ? "art" : "", lineNodes(spans));
  for (const { text, style } of styled) if (["thing", "exit", "reference"].some((name) => style.includes(name))) box.learn(text);
  door.told(plainText(spans));
}

/** @param {{spans: Span[], secret: boolean}} prompt */
function showPrompt({ spans, secret }) {
  const text = plainText(spans);
  door.prompted(text);
  echo.isAtDoor = door.isOpen;
  isPrivate ||= !door.isOpen;
  byId("prompt").replaceChildren(...spanNodes(spans, false));
  if (secret) link.forgetSent();
  echo.prompted({ text, secret });
  hideTyping(echo.awaitsSecret);
  showState();
}

/** @param {string} line */
function submit(line) {
  story.follow();
  chart.halt();
  const isTaken = link.type(line);
  if (!isTaken) story.add("note", ["Not sent, because too many lines are waiting."]);
  return isTaken;
}

takeClicks({ menu, chart, box, submit, refuse, clicked: () => hasKeyboard && input.focus() });

byId("panes").addEventListener("click", ({ target }) => {
  const pane = target instanceof HTMLElement && target.dataset.pane;
  if (!pane) return;
  page.dataset.shown = page.dataset.shown === pane ? "" : pane;
  for (const button of byId("panes").children) button.ariaExpanded = `${button === target && page.dataset.shown === pane}`;
});

// Typing anywhere else goes to the login form or else the command box, and paging there moves the story.
page.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (target === input && (key === "PageUp" || key === "PageDown")) {
    byId("story").scrollBy(0, byId("story").clientHeight * (key === "PageUp" ? -0.85 : 0.85));
    event.preventDefault();
  }
  const isField = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement;
  if (/^\S$/u.test(key) && !isField && !event.defaultPrevented && !event.ctrlKey && !event.metaKey)
    (page.dataset.stage === "door" ? door : input).focus();
});
byId("latest").addEventListener("click", () => story.follow());

if (link.token) box.secret = !!recall("secret");
else forgetPlayer();
showState();
link.connect();
if (hasKeyboard) (link.token ? input : byId("name")).focus();
