// One page serves three addresses:
//   /party#CODE              the display; without a code it opens a room
//   /party/join#CODE         a controller
//   /party/play#CODE.TOKEN   both at once, for a guest who was invited from a world
import { askForCode, startController, tokenFor } from "./controller.js";

const [, code = "", invitation] =
  /^#([A-Z]{6})(?:\.([\dA-F]{32}))?$/.exec(location.hash.toUpperCase()) ?? [];
const mode = location.pathname.split("/")[2];

addEventListener("hashchange", () => location.reload());

if (mode && !code) {
  askForCode();
} else {
  document.body.classList.toggle("both", mode === "play");
  if (mode) {
    const { token, fresh } = tokenFor(code);
    startController(code, invitation ?? token, fresh);
  }
  if (mode !== "join") (await import("./display.js")).startDisplay(code, !mode);
}
