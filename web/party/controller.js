// The phone: finds the room, takes a seat, and shows its player how they are doing.
import { CREW, icon, playerArt } from "./art.js";
import { connect, explainRefusal } from "./link.js";
import { startPad } from "./pad.js";
import {
  find,
  formatClock,
  formatPoints,
  recall,
  remember,
  secondsLeft,
  showPhase,
  write,
} from "./page.js";
import { ACTION, CATEGORY, MAX_PLAYERS, controllerHello, textBytes } from "./protocol.js";

/** @typedef {import("./protocol.js").State} State */

const section = find("#controller");

/** @param {string} selector */
const field = (selector) => /** @type {HTMLInputElement} */ (find(selector));

/** @param {string} selector @param {() => void} submit */
function onSubmit(selector, submit) {
  find(selector).onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
}

/** @param {string} problem */
export function askForCode(problem = "") {
  section.hidden = false;
  showPhase(section, "code");
  write("#code-problem", problem);
  onSubmit("#code-form", () => {
    const code = field("#code-input")
      .value.toUpperCase()
      .replace(/[^A-Z]/g, "");
    if (code.length !== 6) return write("#code-problem", "A code has six letters.");
    history.replaceState(null, "", `#${code}`);
    location.reload();
  });
}

/** Keeps the secret that owns this phone's seat. Each room gets a new one.
 * @param {string} code @returns {{token: string, fresh: boolean}} */
export function tokenFor(code) {
  const [lastCode, lastToken] = recall("seat").split(".");
  if (lastCode === code) return { token: lastToken, fresh: false };
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return { token, fresh: true };
}

/** @param {State} state */
function showStatus(state) {
  const [seconds, { energy }] = [secondsLeft(state), state.players[state.you - 1]];
  write(
    "#my-status",
    state.phase !== "play"
      ? `Starts in ${seconds}…`
      : `${energy ? `Energy ${energy}` : "Knocked out"} · ${formatClock(seconds)} left`,
  );
}

/** @param {State} state */
function showSeat(state) {
  const { you, phase, players } = state;
  const { energy, points } = players[you - 1];
  section.style.setProperty("--colour", CREW[you - 1].colour);
  find("#my-icon").replaceChildren(icon(playerArt(you, phase !== "play" || energy > 0)));
  write("#my-name", CREW[you - 1].name);
  write("#my-points", formatPoints(points));
  field("#my-energy").value = String(energy);
  write("#headcount", `${players.length} of ${MAX_PLAYERS} seats taken.`);
  showStatus(state);
  showPhase(section, phase !== "naming" ? phase : you === 1 ? "captain" : "waiting");
}

/** @param {string} title @param {string} detail @param {string} button "" for none. */
function showNotice(title, detail, button, player = 0) {
  find("#outcome-icon").replaceChildren(player ? icon(playerArt(player)) : "");
  write("#outcome", title);
  write("#outcome-detail", detail);
  write("#join", button);
  showPhase(section, button ? "open" : "busy");
}

function jolt() {
  navigator.vibrate?.(180);
  section.classList.add("hit");
  section.onanimationend = () => section.classList.remove("hit");
}

/** Asks for a second press, since one stray thumb would end everybody's game.
 * @param {() => void} abort */
function startAbortButton(abort) {
  const [calm, sure] = ["End this game", "Press again to end it for everyone"];
  write("#abort", calm);
  find("#abort").addEventListener("click", () => {
    if (find("#abort").textContent === sure) return abort();
    write("#abort", sure);
    setTimeout(() => write("#abort", calm), 2500);
  });
}

/**
 * @param {string} code
 * @param {string} token
 * @param {boolean} eager Takes a seat on arrival, without being asked.
 */
export function startController(code, token, eager) {
  /** @type {State | undefined} */
  let state;
  /** How the last game ended for this player. @type {Parameters<typeof showNotice> | undefined} */
  let outcome;

  /** @param {State} next */
  function takeState(next) {
    state = next;
    find("#abort").hidden = state.you !== 1;
    if (state.you) {
      outcome = undefined;
      eager = false;
      showSeat(state);
    } else if (state.phase === "play" || state.players.length === MAX_PLAYERS) {
      eager = false;
      const title = state.phase === "play" ? "A game is on" : "All seats are taken";
      showNotice(title, "You can join the next one from here.", "");
    } else if (eager) {
      eager = false;
      send([ACTION.join]);
    } else {
      showNotice(...(outcome ?? ["Ready to play?", "There is a seat for you.", "Join"]));
    }
  }

  /** @param {import("./protocol.js").Message} message */
  function receive(message) {
    const you = state?.you;
    if (message.type === "state") {
      takeState(message);
    } else if (message.type === "room") {
      remember("seat", `${code}.${token}`);
    } else if (message.type === "collision" && message.category === CATEGORY.damage) {
      jolt();
    } else if (message.type === "result" && you) {
      const detail = `The team scored ${formatPoints(message.score)}.`;
      outcome = [`Your share: ${message.percents[you - 1]}%`, detail, "Play again", you];
    } else if (message.type === "abort" && you) {
      outcome = ["The game was called off", "", "Join again"];
    } else if (message.type === "reply" && !message.joined && message.status === 2) {
      showNotice(
        "No seat for you",
        "The game is full, or your network has had its share.",
        "Try again",
      );
    } else if (message.type === "refused") {
      find("#abort").hidden = true;
      askForCode(explainRefusal(message.reason));
    }
  }

  /** @param {string} text */
  function showTrouble(text) {
    write("#controller .trouble", text);
    find("#abort").hidden = true;
    showPhase(section, "offline");
  }

  showTrouble("Connecting…");
  section.hidden = false;
  const send = connect(
    () => controllerHello(code, token),
    receive,
    () => showTrouble("Reconnecting…"),
  );
  startPad((action) => send([action]));
  startAbortButton(() => send([ACTION.abort]));
  find("#join").addEventListener("click", () => send([ACTION.join]));
  field("#name-input").value = recall("team");
  onSubmit("#name-form", () => {
    const name = field("#name-input").value.trim();
    remember("team", name);
    send([ACTION.name, ...textBytes(name)]);
  });
  setInterval(() => state?.you && showStatus(state), 250);
}
