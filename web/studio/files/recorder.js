// Writes a story from what is played in the game beside the editor.
import { me } from "../api.js";
import { gamePage, showGame } from "../game.js";
import { byId } from "../../client/dom.js";

/**
 * Each command is followed by a check for the first line of its answer. Returns what stops it.
 * @param {string} room Where the player is.
 * @param {(line: string) => void} write
 */
export function record(room, write) {
  write(`${me.name} is a builder\n${me.name}: goto ${room}`);
  showGame(true);
  byId("game").focus();
  let isAwaited = false;
  const watcher = new MutationObserver((changes) => {
    for (const message of changes.flatMap(({ addedNodes }) => /** @type {HTMLElement[]} */ ([...addedNodes]))) {
      const isTyped = message.classList.contains("echo");
      const text = (isTyped ? message.lastChild?.textContent : message.innerText)?.trim().split("\n")[0];
      if (!text || !(isTyped || isAwaited)) continue;
      write(`${me.name}${isTyped ? "" : " sees"}: ${text}`);
      isAwaited = isTyped;
    }
  });
  watcher.observe(/** @type {Node} */ (gamePage().getElementById("story")), { childList: true });
  return () => watcher.disconnect();
}
