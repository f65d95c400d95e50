// The game beside the editor: the players' own page, in a frame. Its login is the studio's.
import { byId } from "../client/dom.js";

const frame = /** @type {HTMLIFrameElement} */ (byId("game"));

/** @param {boolean} isShown */
export function showGame(isShown) {
  document.body.classList.toggle("with-game", isShown);
  byId("show-game").ariaPressed = `${isShown}`;
}

/** The page in the frame. */
export const gamePage = () => /** @type {Document} */ (frame.contentDocument);

/**
 * Has the player send a line, as a click on a command in the game does.
 * @param {string} line
 */
export function typeInGame(line) {
  const command = gamePage().createElement("button");
  command.dataset.command = line;
  gamePage().body.append(command);
  command.click();
  command.remove();
}

/**
 * Shows the game, sends the line, and leaves the keyboard there.
 * @param {string} line
 */
export function play(line) {
  showGame(true);
  typeInGame(line);
  gamePage().getElementById("command")?.focus();
}
