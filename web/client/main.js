// Joins the socket to the panes.
import { Desk } from "../gump/desk.js";
import { Chart } from "./chart.js";
import { CommandBox } from "./command.js";
import { byId, make } from "./dom.js";
import { Door } from "./door.js";
import { Echo } from "./echo.js";
import { Link } from "./link.js";
import { Log } from "./log.js";
import { recall, remember } from "./saved.js";
import { parseStyled, plainText, spanNodes } from "./spans.js";
import { Vitals } from "./vitals.js";

/** @typedef {import("./spans.js").Span} Span */

const NOTICE_MS = 1000;
const page = document.body;
const input = /** @type {HTMLInputElement} */ (byId("command"));
const hasKeyboard = matchMedia("(pointer: fine)").matches;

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

const link = new Link({
  message: (name, data) => Object.hasOwn(handlers, name) && handlers[name](data),
  packet: (bytes) => desk.receive(bytes),
  sent: (line, isRepeat) => {
    echo.typed(isRepeat ? null : line);
    door.sent();
  },
  unsent: (count) => story.add("note", [`Not sent, because you are no longer logged in: ${lines(count)}.`]),
  dropped: () => {
    if (box.secret) story.add("note", ["The connection was lost at a password prompt."]);
    door.isOpen = true;
    echo.reset();
    desk.closeAll();
  },
  changed: showState,
});

/** @param {number} count */
function lines(count) {
  return count === 1 ? "1 line" : `${count} lines`;
}

function showState() {
  if (!link.token) echo.playing = false;
  page.dataset.stage = link.token ? "playing" : door.isOpen ? "door" : "hall";
  const waiting = link.waiting.length ? ` · ${lines(link.waiting.length)} waiting` : "";
  const status = link.ready ? "" : link.ended ? "Disconnected" : `${link.token ? "Reconnecting" : "Connecting"}…${waiting}`;
  if (byId("status").textContent !== status) byId("status").textContent = status;
}

/** @param {string} name */
function enter(name) {
  if (recall("character") !== name) {
    chart.forget();
    chat.clear();
  }
  remember("character", name);
  byId("character").textContent = name;
  echo.playing = true;
  if (hasKeyboard) input.focus();
}

/** @param {Span[]} spans */
function showText(spans) {
  const styled = spans.filter((span) => typeof span !== "string");
  story.add(styled.some(({ style }) => style.includes("art")) ? "art" : "", spanNodes(spans));
  for (const { text, style } of styled) if (style.includes("thing") || style.includes("exit")) box.learn(text);
  door.told(plainText(spans));
}

/** @param {{spans: Span[], secret: boolean}} prompt */
function showPrompt({ spans, secret }) {
  const text = plainText(spans);
  door.prompted(text);
  byId("prompt").replaceChildren(...spanNodes(spans, false));
  if (secret) link.forgetSent();
  echo.prompted({ text, secret });
  box.secret = echo.awaitsSecret;
  showState();
}

/** @param {string} line */
function submit(line) {
  // The question died with the link, and the next session would take the answer for a command.
  if (box.secret && !link.ready) {
    link.connect();
    return true;
  }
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

// Typing anywhere else goes to the command box, and paging there moves the story.
page.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (target === input && (key === "PageUp" || key === "PageDown")) {
    byId("story").scrollBy(0, byId("story").clientHeight * (key === "PageUp" ? -0.85 : 0.85));
    event.preventDefault();
  }
  const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  if (/^\S$/u.test(key) && !isField && !event.defaultPrevented && !event.ctrlKey && !event.metaKey) input.focus();
});
byId("latest").addEventListener("click", () => story.follow());

showState();
link.connect();
if (hasKeyboard) (link.token ? input : byId("name")).focus();
