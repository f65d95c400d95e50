// One page serves three addresses:
//   /party#CODE              the display; without a code, of this browser's last room or a new one
//   /party/join#CODE         a controller
//   /party/play#CODE.TOKEN   both at once, for a guest who was invited from a world
import { askForCode, startController, tokenFor } from "./controller.js";
import { find, keepAwake } from "./page.js";

const [, code = "", invitation] =
  /^#([A-Z]{6})(?:\.([\dA-F]{32}))?$/.exec(location.hash.toUpperCase()) ?? [];
const mode = location.pathname.split("/")[2];

addEventListener("hashchange", () => location.reload());

async function start() {
  keepAwake();
  document.body.classList.toggle("both", mode === "play");
  if (mode) {
    const { token, fresh } = tokenFor(code);
    startController(code, invitation ?? token, fresh);
  }
  if (mode !== "join") (await import("./display.js")).startDisplay(code, !mode);
}

const isPhone = matchMedia("(pointer: coarse) and ((width < 600px) or (height < 500px))").matches;
if (code || (!mode && !isPhone)) {
  await start();
} else {
  askForCode();
  find("#be-display").hidden = !!mode;
  find("#be-display").addEventListener("click", () => {
    find("#controller").hidden = true;
    start();
  });
}
