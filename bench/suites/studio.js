// The studio in tbaMUD's 12,700 rooms: what a builder waits for, and what another player notices.
import fs from "node:fs";
import { request, tokenOf } from "../../tests/e2e/studio-client.js";
import { addAccount, makeFolder } from "../../tests/e2e/support.js";
import { cpuMs, rounded, timed, worst } from "../harness.js";
import { SOURCE } from "./import.js";

/**
 * @param {import("../harness.js").Bench} bench
 * @param {string} world
 */
async function measure(bench, world) {
  const server = await bench.serve(world);
  const [token, bystander] = await Promise.all([tokenOf(server, "Quillon"), server.join("Ann", "connect")]);
  /** @type {(name: string, parameters?: object) => Promise<any>} */
  async function ask(name, parameters) {
    const answer = await request(server, token, name, parameters);
    if (answer.status !== 200) throw new Error(`${name}: ${answer.error}`);
    return answer;
  }
  const { here, regions } = await ask("regions");
  const room = { kind: "room", key: here };
  const path = `regions/${here.split("/")[0]}.yaml`;
  const mark = `Mark ${Date.now()}`;

  /** @type {import("../harness.js").Figures} */
  const figures = { opens: 0 };
  const { fields } = await ask("thing", room);
  const { text, version } = await ask("file_read", { path });
  const edited = { path, version, text: text.replace(/^ {4}name: \w/m, "$&x") };
  /** @type {Record<string, () => Promise<unknown>>} */
  const actions = {
    async "opening regions"() {
      for (const { key } of regions) figures.opens = Math.max(figures.opens, await timed(() => ask("map", { region: key })));
    },
    "a search": () => ask("search", { type: "room", text: "the" }),
    "a form's edit": () => ask("build", { label: "rename", steps: [{ do: "set", ...room, field: "name", text: mark, seen: fields.name.version }] }),
    "a check": () => ask("file_check", edited),
    "a file's edit": () => ask("file_save", edited),
    "a story": () => ask("story_run", { path: "tests/a.story", text: "Ann: say hi\nAnn sees: hi\n" }),
  };
  for (const [name, action] of Object.entries(actions)) {
    const [before, work] = [cpuMs(server.pid), timed(action)];
    figures[`during ${name}`] = Math.max(...(await bench.waitsDuring(work, bystander, 5)));
    figures[name] = await work;
    figures[`CPU of ${name}`] = cpuMs(server.pid) - before;
  }
  await bystander.ask("look", mark);
  await server.stop();
  return figures;
}

/**
 * @param {import("../harness.js").Bench} bench
 * @returns {AsyncGenerator<import("../harness.js").Target>}
 */
export default async function* (bench) {
  if (!fs.existsSync(SOURCE)) {
    yield { name: "The studio in tbaMUD's world", note: "set TBAMUD_WORLD to its lib/world" };
    return;
  }
  const world = `${makeFolder()}/world`;
  await bench.run(["import", "circle", SOURCE, world]);
  addAccount(world, "Quillon");
  addAccount(world, "Ann", "player");
  const figures = await bench.repeat(() => measure(bench, world));
  const title = "The studio in tbaMUD's world";
  yield { name: `${title}: the slowest region opens`, figure: figures.opens, unit: "ms", atMost: 200 };
  for (const edit of ["a form's edit", "a file's edit"]) {
    const note = `${rounded(figures[`CPU of ${edit}`])} ms of CPU`;
    yield { name: `${title}: ${edit} is in the game`, figure: figures[edit], unit: "ms", atMost: 200, note };
  }
  const waits = Object.entries(figures).filter(([name]) => name.startsWith("during "));
  yield worst(`${title}: another player's longest wait`, Object.fromEntries(waits), "ms", 50);
}
