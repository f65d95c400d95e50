// Live windows in 1,000 browsers: gauges that keep changing, and windows that nothing touches.
import path from "node:path";
import { makeFolder } from "../../tests/e2e/support.js";
import { rounded } from "../harness.js";
import { ringFiles } from "../ring.js";

const PLAYERS = 1000;
const CHANGES_A_SECOND = 10;

const FILES = {
  ...ringFiles(PLAYERS / 10),
  "windows/charge.lua": `return function(who)
    return ui.window("Engine", { ui.gauge("Charge", { value = who:get("charge", 0) }) })
  end`,
  "windows/notice.lua": `return function()
    return ui.window("Notice", { world.get("notice", "Nothing today."), ui.button("Fine") })
  end`,
  "logics/charging.lua": `return {
    Charge = function(self) self:set("charge", (self:get("charge", 0) + 1) % 100) end,
  }`,
  "commands/rig.lua": `return {
    run = function(who, name)
      if name == "charge" then
        world.raise({ type = "AddLogic", entity = who, logic = "charging" })
        local interval = ${1 / CHANGES_A_SECOND}
        who:every(interval, "Charge", "Charge", interval * (1 + math.random()))
      end
      if name ~= "nothing" then assert(who:open_window(name)) end
      who:tell("Rigged.")
    end,
  }`,
};

/**
 * @param {import("../harness.js").Bench} bench
 * @param {string} window That each player opens.
 * @param {number} rate Commands a second for each player.
 */
async function load(bench, window, rate) {
  const folder = makeFolder({
    "profile.txt": `per-room 10
send "create {name} correct-horse-9"
wait "Exits:"
send "go r{room}"
wait "Exits:"
send "rig ${window}"
wait "Rigged."
cmd "drop token" "You drop"
cmd "get token" "You pick up"
`,
  });
  const server = await bench.serve(makeFolder(FILES));
  const options = { conns: PLAYERS, rate, websocket: /** @type {const} */ (true) };
  return bench.crowd(server, path.join(folder, "profile.txt"), { ...options, port: server.webPort });
}

/**
 * @param {import("../harness.js").Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  const gauges = await bench.repeat(() => load(bench, "charge", 0.1));
  yield {
    name: "1,000 gauges that change ten times a second: CPU",
    figure: gauges.server_cpu_pct,
    unit: "% of a core",
    atMost: 50,
  };
  yield {
    name: "1,000 gauges: updates that arrive",
    figure: gauges.packets_per_sec,
    unit: "a second",
    atLeast: 0.95 * PLAYERS * CHANGES_A_SECOND,
  };

  const { idle, none } = await bench.inTurn({
    none: () => load(bench, "nothing", 10),
    idle: () => load(bench, "notice", 10),
  });
  yield {
    name: "1,000 busy players with an idle window each: CPU per command, against none",
    figure: idle.cpu_us_per_cmd / none.cpu_us_per_cmd,
    unit: "×",
    atMost: 1.1,
    note: `${rounded(idle.cpu_us_per_cmd)} to ${rounded(none.cpu_us_per_cmd)} µs`,
  };
}
