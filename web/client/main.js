// Joins the socket to the panes.
import { Desk } from "../gump/desk.js";
import { Chart } from "./chart.js";
import { CommandBox } from "./command.js";
import { byId, make } from "./dom.js";
import { Door } from "./door.js";
import { Echo } from "./echo.js";
import { Link } from "./link.js";
import { Log } from "./log.js";
import { forgetAll, recall, remember } from "./saved.js";
import { lineNodes, parseStyled, plainText, spanNodes } from "./spans.js";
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
const vitals = new Vitals(byId("vitals"));
const chart = new Chart(byId("chart"), byId("exits"));
const desk = new Desk(byId("desk"), { send: (bytes) => link.sendPacket(bytes), lostFocus: () => hasKeyboard && input.focus() });
const box = new CommandBox(input, { submit, askCommands: (prefix) => link.send("Input.Complete", prefix) });
const door = new Door((line) => link.type(line));
const echo = new Echo((prompt, shown, isWhole) => {
  story.add("echo", [make("span", "asked", prompt), shown]);
  if (isWhole && echo.playing) box.addToHistory(shown);
  if (!isWhole) link.forgetSent();
});

/** @type {Record<string, (data: any) => void>} */
const handlers = {
  Text: showText,
  Prompt: showPrompt,
  "Login.Welcome": ({ world, resumed }) => {
    document.title = byId("world").textContent = byId("welcome").textContent = world;
    door.welcomed(resumed);
    echo.playing = resumed;
  },
  "Char.Name": ({ name }) => enter(name),
  "Char.Vitals": (data) => vitals.show(data),
  "Room.Info": (room) => {
    byId("place").textContent = room.name;
    byId("area").textContent = room.area;
    chart.visit(room);
  },
  "Comm.Channel.Text": ({ channel, talker, text }) => {
    chat.add(channel === "tell" || channel === "chat" ? channel : "", [text]);
    box.learn(talker);
  },
  "Input.Completions": (answer) => box.offerCommands(answer),
  "Window.Notify": (styled) => {
    const notice = make("div", "", ...spanNodes(parseStyled(styled), false));
    byId("notices").append(notice);
    setTimeout(() => notice.remove(), NOTICE_MS);
  },
  "Window.Menu": (/** @type {{label: string, command: string}[]} */ entries) => {
    const buttons = entries.map(({ label, command }) => {
      const button = make("button", "chip", label);
      button.dataset.command = command;
      return button;
    });
    byId("menu").replaceChildren(...buttons);
  },
  "Core.Goodbye": (reason) => door.explain(reason),
};

/** @type {Link} */
const link = new Link({
  message: (name, data) => Object.hasOwn(handlers, name) && handlers[name](data),
  packet: (bytes) => desk.receive(bytes),
  sent: (line, isRepeat) => {
    echo.typed(isRepeat ? null : line);
    door.sent();
    if (echo.awaitsSecret) hideTyping(true);
  },
  loggedOut: (unsent) => {
    forgetPlayer();
    if (unsent) story.add("note", [`Not sent, because you are no longer logged in: ${lines(unsent)}.`]);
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
    echo.reset();
    desk.closeAll();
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
  for (const part of [story, chat, chart, box, door]) part.clear();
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
  echo.playing = true;
  if (hasKeyboard) input.focus();
}

/** @param {Span[]} spans */
function showText(spans) {
  const styled = spans.filter((span) => typeof span !== "string");
  story.add(styled.some(({ style }) => style.includes("art")) ? "art" : "", lineNodes(spans));
  for (const { text, style } of styled) if (style.includes("thing") || style.includes("exit")) box.learn(text);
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
  const isTaken = link.type(line);
  if (!isTaken) story.add("note", ["Not sent, because too many lines are waiting."]);
  return isTaken;
}

page.addEventListener("click", ({ target, detail }) => {
  const pressed = target instanceof Element && target.closest("[data-command], [data-pane]");
  if (!(pressed instanceof HTMLElement || pressed instanceof SVGElement)) return;
  const { command, pane } = pressed.dataset;
  if (command !== undefined && !box.secret) {
    submit(command);
    if (hasKeyboard && detail) input.focus();
  } else if (pane) {
    page.dataset.shown = page.dataset.shown === pane ? "" : pane;
    for (const button of byId("panes").children)
      button.ariaExpanded = `${button === pressed && page.dataset.shown === pane}`;
  }
});

// Typing anywhere else goes to the login form or else the command box, and paging there moves the story.
page.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (target === input && (key === "PageUp" || key === "PageDown")) {
    byId("story").scrollBy(0, byId("story").clientHeight * (key === "PageUp" ? -0.85 : 0.85));
    event.preventDefault();
  }
  const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  if (/^\S$/u.test(key) && !isField && !event.defaultPrevented && !event.ctrlKey && !event.metaKey)
    (page.dataset.stage === "door" ? door : input).focus();
});
byId("latest").addEventListener("click", () => story.follow());

if (link.token) box.secret = !!recall("secret");
else forgetPlayer();
showState();
link.connect();
if (hasKeyboard) (link.token ? input : byId("name")).focus();
