// The seven controls, by touch, mouse or key.
import { CONTROLS, icon } from "./art.js";
import { find } from "./page.js";
import { ACTION } from "./protocol.js";
import { STEP_MS } from "./scene.js";

/** @typedef {keyof typeof ACTION} ActionName */

/** By place on the keyboard, whatever its layout. @type {Record<string, ActionName>} */
const KEYS = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
  KeyQ: "anticlockwise",
  KeyE: "clockwise",
  Space: "heal",
};

/** @param {(action: number) => void} act */
export function startPad(act) {
  const pad = find("#pad");
  /** @type {{name: ActionName, timer: number} | undefined} */
  let held;

  /** @param {ActionName} name */
  const button = (name) => find(`#pad [data-action="${name}"]`);

  /** @param {ActionName | undefined} name */
  function release(name) {
    if (!held || held.name !== name) return;
    clearInterval(held.timer);
    button(name).classList.remove("held");
    held = undefined;
  }

  /** A held direction repeats once a step: any faster would queue one, and overshoot.
   * @param {ActionName} name */
  function press(name) {
    release(held?.name);
    act(ACTION[name]);
    button(name).classList.add("held");
    const repeat = () => (pad.hidden ? release(name) : act(ACTION[name]));
    held = { name, timer: name === "heal" ? 0 : window.setInterval(repeat, STEP_MS) };
  }

  for (const name of new Set(Object.values(KEYS))) {
    const control = button(name);
    control.style.gridArea = name;
    control.prepend(icon(CONTROLS[name]));
    control.addEventListener("pointerdown", () => press(name));
    for (const type of ["pointerup", "pointercancel", "pointerleave"])
      control.addEventListener(type, () => release(name));
    // Enter and screen readers click without a pointer.
    control.addEventListener("click", (event) => event.detail === 0 && act(ACTION[name]));
  }
  pad.addEventListener("contextmenu", (event) => event.preventDefault());

  addEventListener("keydown", (event) => {
    if (pad.hidden || !KEYS[event.code] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) press(KEYS[event.code]);
  });
  addEventListener("keyup", (event) => {
    if (!pad.hidden && KEYS[event.code]) event.preventDefault();
    release(KEYS[event.code]);
  });
  addEventListener("blur", () => release(held?.name));
}
