// The phone: finds the room, takes a seat, and shows its player how they are doing.
import { CREW, icon, playerArt } from "./art.js";
import { connect, explainRefusal } from "./link.js";
import { startPad } from "./pad.js";
import {
  explainAbort,
  find,
  formatClock,
  formatPoints,
  recall,
  remember,
  secondsLeft,
  showPhase,
  write,
} from "./page.js";
import { ACTION, CATEGORY, MAX_PLAYERS, controllerHello, leaderOf, textBytes } from "./protocol.js";

/** @typedef {import("./protocol.js").State} State */

const CALM_MS = 1500;
const SEATS_REMEMBERED = 8;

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

/** @param {string} problem @param {string} tried The code that had the problem. */
export function askForCode(problem = "", tried = "") {
  section.hidden = false;
  showPhase(section, "code");
  field("#code-input").value = tried;
  write("#code-problem", problem);
  onSubmit("#code-form", () => {
    const code = field("#code-input")
      .value.toUpperCase()
      .replace(/[^A-Z]/g, "");
    if (code.length !== 6) return write("#code-problem", "A code has six letters.");
    history.replaceState(null, "", `/party/join#${code}`);
    location.reload();
  });
}

/** Each is a room's code and the secret that owns this phone's seat there, newest first. */
const seats = () => recall("seat").split(" ");

/** @param {string} code @returns {{token: string, fresh: boolean}} */
export function tokenFor(code) {
  const seat = seats().find((entry) => entry.startsWith(code));
  if (seat) return { token: seat.split(".")[1], fresh: false };
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return { token, fresh: true };
}

/** @param {string} code @param {string} token */
function rememberSeat(code, token) {
  const others = seats().filter((entry) => !entry.startsWith(code));
  remember("seat", [`${code}.${token}`, ...others].slice(0, SEATS_REMEMBERED).join(" "));
}

/** @param {State} state */
function showStatus(state) {
  const [seconds, { energy }] = [secondsLeft(state), state.players[state.you - 1]];
  write(
    "#my-status",
    state.phase === "naming"
      ? `${formatClock(seconds)} left to start`
      : state.phase === "countdown"
        ? `Starts in ${seconds}…`
        : `${energy ? `Energy ${energy}` : "Knocked out for 5 s"} · ${formatClock(seconds)} left`,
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
  write("#leader", CREW[leaderOf(state) - 1].name);
  showStatus(state);
  showPhase(section, phase !== "naming" ? phase : you === leaderOf(state) ? "captain" : "waiting");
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

/** Disables a button until the screen has been left alone, so that no steering thumb hits it.
 * @param {string} selector */
function enableWhenCalm(selector) {
  let timer = 0;
  function wait() {
    field(selector).disabled = true;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      removeEventListener("pointerdown", wait);
      field(selector).disabled = false;
    }, CALM_MS);
  }
  addEventListener("pointerdown", wait);
  wait();
}

/** Asks first, since one stray thumb would end everybody's game. @param {() => void} abort */
function startAbortButton(abort) {
  const question = /** @type {HTMLDialogElement} */ (find("#abort-question"));
  find("#abort").addEventListener("click", () => {
    question.showModal();
    enableWhenCalm("#abort-yes");
  });
  find("#abort-yes").addEventListener("click", abort);
}

/** @param {boolean} isOffered */
function offerAbort(isOffered) {
  find("#abort").hidden = !isOffered;
  if (!isOffered) /** @type {HTMLDialogElement} */ (find("#abort-question")).close();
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
  /** Which player this was in the game whose result comes next. */
  let played = 0;

  /** @param {State} next */
  function takeState(next) {
    if (state?.you && !next.you) enableWhenCalm("#join");
    state = next;
    offerAbort(state.you === leaderOf(state));
    if (state.phase === "play") outcome = undefined;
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
    if (message.type === "state") {
      takeState(message);
    } else if (message.type === "room") {
      outcome = undefined;
      rememberSeat(code, token);
    } else if (message.type === "collision" && message.category === CATEGORY.damage) {
      jolt();
    } else if (message.type === "played") {
      played = message.player;
    } else if (message.type === "result") {
      const scored = `scored ${formatPoints(message.score)}.`;
      outcome = played
        ? [`Your share: ${message.percents[played - 1]}%`, `The team ${scored}`, "Play again", played]
        : ["Ready to play?", `The last team ${scored}`, "Join"];
      played = 0;
    } else if (message.type === "abort" && state?.you) {
      outcome = ["The game was called off", explainAbort(state), "Join again"];
    } else if (message.type === "reply" && !message.joined && message.status === 2) {
      showNotice(
        "No seat for you",
        "The game is full, or your network has had its share.",
        "Try again",
      );
    } else if (message.type === "refused") {
      offerAbort(false);
      askForCode(explainRefusal(message.reason), code);
    }
  }

  /** @param {string} text */
  function showTrouble(text) {
    write("#controller .trouble", text);
    offerAbort(false);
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
    const name = field("#name-input").value.trim().normalize();
    remember("team", name);
    send([ACTION.name, ...textBytes(name)]);
  });
  setInterval(() => state?.you && showStatus(state), 250);
}
