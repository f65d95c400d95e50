// The shared screen: hands each message to the tunnel, the panels and the speakers.
import { showInvitation } from "./invitation.js";
import { connect, explainRefusal } from "./link.js";
import {
  explainAbort,
  find,
  formatClock,
  recall,
  remember,
  secondsLeft,
  showPhase,
  write,
} from "./page.js";
import { showLegend, showRecords, showResult, showState } from "./panels.js";
import { REFUSAL, displayHello } from "./protocol.js";
import { Scene } from "./scene.js";
import { startSound } from "./sound.js";
import { Tunnel } from "./tunnel.js";

/** How long a result stays on the screen, however soon somebody joins the next game. */
const RESULT_MS = 12_000;
const CATEGORY_SOUNDS = /** @type {const} */ (["damage", "energy", "bigPoints", "smallPoints"]);

/**
 * @param {string} code Of the room to show, or "" for the last one or a new one.
 * @param {boolean} alone Without a controller beside it. It then keeps its room in the address,
 *   and opens another if that one has closed.
 */
export function startDisplay(code, alone) {
  code ||= recall("room"); // the phones are still there
  const section = find("#display");
  const scene = new Scene();
  const tunnel = new Tunnel(/** @type {HTMLCanvasElement} */ (find("#tunnel")));
  const play = startSound(find("#mute"));
  /** @type {import("./protocol.js").State | undefined} */
  let state;
  /** @type {import("./protocol.js").Result | undefined} */
  let result;
  let resultUntil = 0;
  /** By the size of the team. @type {import("./protocol.js").TeamRecord[]} */
  const records = [];
  let seconds = 0;

  /** @param {string} text */
  function showTrouble(text) {
    write("#display .trouble", text);
    showPhase(section, "offline");
  }

  function open() {
    connect(
      () => displayHello(code),
      receive,
      () => showTrouble("Reconnecting…"),
    );
  }

  /** @param {import("./protocol.js").State} next */
  function takeState(next) {
    if (
      next.phase === "play" &&
      next.players.some((p, i) => !p.energy && state?.players[i]?.energy)
    )
      play("death");
    state = next;
    const isLingering = state.phase === "naming" && performance.now() < resultUntil;
    if (state.phase !== "idle" && !isLingering) result = undefined;
    if (state.phase !== "idle") write("#called-off", "");
    showRecords(records, state.players.length);
    if (result) showResult(result);
    else showState(state);
    showPhase(section, result ? "result" : state.phase);
  }

  /** @param {import("./protocol.js").Message} message */
  function receive(message) {
    scene.take(message, performance.now());
    switch (message.type) {
      case "room":
        code = message.code;
        state = result = undefined;
        if (alone) {
          history.replaceState(null, "", `#${code}`);
          remember("room", code);
        }
        return showInvitation(code);
      case "refused":
        if (!alone || !code || message.reason !== REFUSAL.unknown)
          return showTrouble(explainRefusal(message.reason));
        code = "";
        return open();
      case "state":
        return takeState(message);
      case "result":
        result = message;
        resultUntil = performance.now() + RESULT_MS;
        return state && play("end");
      case "record":
        return (records[message.players] = message);
      case "abort":
        result = undefined;
        return state && write("#called-off", explainAbort(state));
      case "collision":
        return play(CATEGORY_SOUNDS[message.category - 1]);
      case "heal":
      case "revival":
        return play("energy");
      case "joined":
      case "start":
        return play(message.type);
    }
  }

  function showTime() {
    if (!state || seconds === secondsLeft(state)) return;
    seconds = secondsLeft(state);
    write("#countdown", String(seconds));
    write("#clock", formatClock(seconds));
    write("#lobby-clock", formatClock(seconds));
    if (result && state.phase === "naming") takeState(state);
    find("#clock").classList.toggle("closing", seconds <= 10);
    if (state.phase !== "naming" && seconds > 0 && seconds <= 3) play("tick");
  }

  function frame() {
    requestAnimationFrame(frame);
    const now = performance.now();
    scene.advance(now);
    tunnel.draw(scene, now);
    showTime();
  }

  find("#fullscreen").hidden = !document.fullscreenEnabled;
  find("#fullscreen").addEventListener("click", () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  );
  find("#new-room").hidden = !alone;
  find("#new-room").addEventListener("click", () => {
    remember("room", "");
    location.replace("/party");
  });
  showLegend();
  showTrouble("Connecting…");
  section.hidden = false;
  open();
  frame();
}
