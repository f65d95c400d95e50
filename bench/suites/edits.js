// What everyone waits for when a builder changes a little of a world of 100,000 rooms.
import fs from "node:fs";
import { addAccount } from "../../tests/e2e/support.js";
import { loopCost } from "../harness.js";
import { makeWorld } from "./scale.js";

const PATIENCE_MS = 300_000;
const SHED = "  shed: {name: Shed, exits: {out: z0/r0}, spawns: [{item: shell}]}\n";

/**
 * @param {import("../harness.js").Bench} bench
 * @param {string} folder
 */
async function measure(bench, folder) {
  const server = await bench.serve(folder);
  const keeper = await server.join("Keeper", "connect");
  /** The look that follows pays for whatever was put off.
   * @type {(line: string, reply: string | RegExp) => Promise<number>} */
  const stall = (line, reply) =>
    loopCost(server.pid, async () => {
      await keeper.ask(line, reply, PATIENCE_MS);
      await keeper.ask("look", "Exits:");
    });
  /** @type {(path: string, change: (text: string) => string) => Promise<number>} */
  const edit = (path, change) => {
    fs.writeFileSync(`${folder}/${path}`, change(fs.readFileSync(`${folder}/${path}`, "utf8")));
    return stall("reload", "Reloaded");
  };
  const figures = {
    "a room renamed": await edit("regions/z7.yaml", (text) => text.replace("Reach", "Reach again,")),
    "a room added": await edit("regions/z7.yaml", (text) => text + SHED),
    "a room removed": await edit("regions/z7.yaml", (text) => text.replace(SHED, "")),
    "a template edited": await edit("templates/all.yaml", (text) => text.replace("a ", "a big ")),
    "a script edited": await edit("modules/tide.lua", (text) => `${text}-- Again.\n`),
    dig: await stall("dig up loft", "Made room"),
    demolish: await stall("demolish loft", /demolished/i),
    "a template made": await stall("template item sack", "Made"),
    "a template filled": await stall("define item:sack items {shell: 2}", "Changed"),
    "a template demolished": await stall("demolish item:sack", /demolished/i),
    "a misspelt key": await stall("goto z50/r5x", "There is no room"),
  };
  await server.stop();
  return figures;
}

/** @param {import("../harness.js").Bench} bench */
export default async function* (bench) {
  const folder = makeWorld(100_000, 0);
  fs.mkdirSync(`${folder}/modules`);
  fs.writeFileSync(`${folder}/modules/tide.lua`, "return {}\n");
  addAccount(folder, "Keeper");
  for (const [what, figure] of Object.entries(await bench.repeat(() => measure(bench, folder))))
    yield { name: `100,000 rooms: ${what}, the loop's CPU`, figure, unit: "ms", atMost: 20 };
  fs.rmSync(folder, { recursive: true });
}
