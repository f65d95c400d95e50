// What suites are given: servers pinned to one core, and loads from the other.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Child, PASSWORD, Server, binary, freePort, makeFolder } from "../tests/e2e/support.js";

/**
 * A row of the table. It has at most one of `atLeast` and `atMost`, and is skipped without a figure.
 * @typedef {object} Target
 * @property {string} name
 * @property {number} [figure]
 * @property {[number, number]} [spread] The least and the greatest of the runs behind the figure.
 * @property {string} [unit]
 * @property {number} [atLeast]
 * @property {number} [atMost]
 * @property {string} [note] Such as the two figures behind a ratio.
 */

/** @typedef {Record<string, number>} Figures */
/** @typedef {Child & {telnetPort: number}} Listening */

const here = path.dirname(fileURLToPath(import.meta.url));
const START_MS = 300_000;

/** @param {number[]} numbers */
export function median(numbers) {
  return [...numbers].sort((a, b) => a - b)[numbers.length >> 1];
}

/**
 * A row's figure and spread, from that figure in each run.
 * @param {number[]} numbers
 * @returns {Pick<Target, "figure" | "spread">}
 */
export function summary(numbers) {
  const figure = median(numbers);
  if (numbers.length === 1) return { figure };
  return { figure, spread: [Math.min(...numbers), Math.max(...numbers)] };
}

/**
 * How many milliseconds the work takes.
 * @param {() => unknown} work
 */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** @param {number} pid */
export function residentMiB(pid) {
  const rollup = fs.readFileSync(`/proc/${pid}/smaps_rollup`, "utf8");
  return Number(/^Rss:\s*(\d+)/m.exec(rollup)?.[1]) / 1024;
}

/** @param {number} number */
export function rounded(number) {
  const digits = Math.abs(number) < 100 ? { maximumSignificantDigits: 3 } : undefined;
  return number.toLocaleString("en", digits ?? { maximumFractionDigits: 0 });
}

/**
 * A row for the greatest of some figures, whose note names the first three.
 * @param {string} name
 * @param {Figures} figures
 * @param {string} unit
 * @param {number} atMost
 * @returns {Target}
 */
export function worst(name, figures, unit, atMost) {
  const ranked = Object.entries(figures).sort((a, b) => b[1] - a[1]);
  const named = ranked.map(([label, figure]) => `${label} ${rounded(figure)}`);
  if (process.env.BENCH_TRACE) console.error(`${name}\n  ${named.join("\n  ")}`);
  return { name, figure: ranked[0][1], unit, atMost, note: named.slice(0, 3).join(", ") };
}

/**
 * Starts a GET of the web port, which speaks TLS if the server has a certificate.
 * @param {Server} server
 * @param {string} page
 * @param {http.OutgoingHttpHeaders} [headers]
 */
export function request(server, page, headers) {
  const options = { host: "127.0.0.1", port: server.webPort, path: `/${page}`, headers };
  const isSecure = server.log.text.includes("Browser: https");
  return isSecure ? https.get({ ...options, rejectUnauthorized: false }) : http.get(options);
}

/** The first and last cores that this process may use. */
function cores() {
  const status = fs.readFileSync("/proc/self/status", "utf8");
  const numbers = /^Cpus_allowed_list:\s*(.*)/m.exec(status)?.[1].split(/[-,]/) ?? ["0"];
  return [numbers[0], numbers[numbers.length - 1]];
}

/**
 * @param {Child} child
 * @param {number} telnetPort
 * @returns {Promise<Listening>}
 */
async function listening(child, telnetPort) {
  for (const end = Date.now() + START_MS; !child.log.ended && Date.now() < end; await sleep(20)) {
    const socket = net.connect(telnetPort, "127.0.0.1");
    const answered = await once(socket, "connect").catch(() => false);
    socket.destroy();
    if (answered) return Object.assign(child, { telnetPort });
  }
  throw new Error(`the server did not start:\n${child.output.text}${child.log.text}`);
}

export class Bench {
  /** @type {Child[]} */
  #started = [];

  /**
   * Moves this process, and so every client, to the core that servers do not use.
   * @param {{quick?: boolean, fluffos?: string, tbamud?: string, plot?: string}} options
   */
  constructor({ quick = false, fluffos, tbamud, plot }) {
    this.quick = quick;
    this.rounds = quick ? 1 : 3;
    this.plot = plot;
    this.fluffos = fluffos && path.resolve(fluffos);
    this.tbamud = tbamud && path.resolve(tbamud);
    const [serverCore, clientCore] = cores();
    if (serverCore === clientCore) console.error("With one core, the figures mean little.");
    execFileSync("taskset", ["-apc", clientCore, `${process.pid}`]);
    this.pinned = ["taskset", "-c", serverCore];
  }

  /**
   * Runs each contender in turn, three times over or with --quick once, and gives the figures of
   * every run. What a contender starts is killed when it returns.
   * @template {string} Name
   * @param {Record<Name, () => Promise<Figures>>} contenders
   * @returns {Promise<Record<Name, Figures[]>>}
   */
  async runsInTurn(contenders, rounds = this.rounds) {
    const runs = /** @type {Record<Name, Figures[]>} */ ({});
    for (let round = 0; round < rounds; round++) {
      for (const name of /** @type {Name[]} */ (Object.keys(contenders))) {
        const earlier = this.#started.length;
        (runs[name] ??= []).push(await contenders[name]());
        await this.killStarted(earlier);
      }
    }
    return runs;
  }

  /**
   * The same, but gives the median of each figure.
   * @template {string} Name
   * @param {Record<Name, () => Promise<Figures>>} contenders
   * @returns {Promise<Record<Name, Figures>>}
   */
  async inTurn(contenders, rounds = this.rounds) {
    /** @param {Figures[]} all */
    const medians = (all) =>
      Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((r) => r[key]))]));
    /** @type {[string, Figures[]][]} */
    const runs = Object.entries(await this.runsInTurn(contenders, rounds));
    return /** @type {Record<Name, Figures>} */ (
      Object.fromEntries(runs.map(([name, all]) => [name, medians(all)]))
    );
  }

  /**
   * The same, for one contender.
   * @param {() => Promise<Figures>} measure
   */
  async repeat(measure) {
    return (await this.inTurn({ measure })).measure;
  }

  async killStarted(from = 0) {
    await Promise.all(this.#started.splice(from).map((child) => child.kill()));
  }

  /**
   * Starts any program on the servers' core.
   * @param {string[]} command
   * @param {string} [cwd]
   */
  start(command, cwd) {
    const child = new Child([...this.pinned, ...command], { cwd });
    this.#started.push(child);
    return child;
  }

  /**
   * Runs a subcommand on the servers' core, and returns its output. Throws if it fails.
   * @param {string[]} args
   */
  async run(args) {
    const child = this.start([binary, ...args]);
    child.process.stdin.end();
    if ((await child.exited) !== 0) throw new Error(`mudlark ${args[0]}: ${child.log.text}`);
    return child.output.text;
  }

  /**
   * @param {string} folder
   * @param {import("../tests/e2e/support.js").ServerOptions} [options]
   */
  serve(folder, options) {
    const server = new Server(folder, { ...options, prefix: this.pinned });
    this.#started.push(server);
    return server.ready(START_MS);
  }

  /**
   * @param {number} rooms
   * @param {number} [holdMs] For which overheard text may wait.
   */
  async serveYardstick(rooms, holdMs = 0) {
    const port = await freePort();
    return listening(this.start([this.tool("floor"), `${port}`, `${rooms}`, `${holdMs}`]), port);
  }

  /** @param {number} rooms */
  async serveFluffos(rooms) {
    const [folder, port] = [makeFolder(), await freePort()];
    fs.cpSync(path.join(here, "lpc"), folder, { recursive: true });
    const settings = path.join(folder, "fluffos.cfg");
    const text = fs.readFileSync(settings, "utf8");
    fs.writeFileSync(settings, text.replace("telnet 4000", `telnet ${port}`));
    const command = [`${this.fluffos}`, "fluffos.cfg", `-frooms=${rooms}`];
    return listening(this.start(command, folder), port);
  }

  /**
   * Gives what starts tbaMUD on loopback, with no lookups of names, and with room for many players.
   * @param {string} lib Its `lib` folder, which is copied now.
   * @returns {Promise<() => Listening>} That does not wait for the port to open.
   */
  async prepareTbamud(lib) {
    const config = "dflt_ip = 127.0.0.1\nnameserver_is_slow = 1\nmax_playing = 1000\nprotocol_negotiation = 0\n";
    const [folder, telnetPort] = [makeFolder({ "lib/etc/config": config }), await freePort()];
    fs.cpSync(lib, `${folder}/lib`, { recursive: true, force: false });
    const command = [`${this.tbamud}/bin/circle`, "-q", `${telnetPort}`];
    return () => Object.assign(this.start(command, folder), { telnetPort });
  }

  /** @param {string} lib */
  async serveTbamud(lib) {
    const server = (await this.prepareTbamud(lib))();
    return listening(server, server.telnetPort);
  }

  /**
   * The path of a program that bench/CMakeLists.txt builds.
   * @param {string} name
   */
  tool(name) {
    return path.join(path.dirname(binary), "bench", name);
  }

  /**
   * Runs the load generator, and returns the figures of its JSON line. Throws if a player was lost.
   * @param {Listening} server
   * @param {string} profile A file in bench/profiles, or an absolute path.
   * @param {Record<string, number | true>} options Those of crowd.c, and `port` for one not telnet's.
   * @returns {Promise<Figures>}
   */
  async crowd(server, profile, options) {
    const usual = { warmup: this.quick ? 0.5 : 1, secs: this.quick ? 2 : 5, timeout: 60 };
    /** @type {Record<string, number | true>} */
    const { port = server.telnetPort, ...all } = { ...usual, pid: server.pid, ...options };
    const flags = Object.entries(all).map(([k, v]) => (v === true ? `--${k}` : `--${k}=${v}`));
    const file = path.resolve(here, "profiles", profile);
    const load = new Child([this.tool("crowd"), ...flags, `${port}`, file]);
    if ((await load.exited) !== 0) throw new Error(`${load.log.text}${server.log.text.slice(-999)}`);
    return JSON.parse(load.output.text.slice(load.output.text.lastIndexOf("{")));
  }

  /**
   * Brings in players who then stand idle, until they are killed with the servers.
   * @param {Server} server
   * @param {number} conns
   * @param {string[]} moves What each types first; see crowd.c for `{room}`.
   */
  async populate(server, conns, moves) {
    const lines = [`create {name} ${PASSWORD}`, ...moves];
    const logIn = lines.map((line) => `send "${line}"\nwait "Exits:"\n`).join("");
    const folder = makeFolder({ profile: `per-room 10\n${logIn}cmd "items" "carrying"\n` });
    const flags = [`--conns=${conns}`, "--rate=0.001", "--secs=3600", "--timeout=60"];
    const load = new Child([this.tool("crowd"), ...flags, `${server.telnetPort}`, `${folder}/profile`]);
    this.#started.push(load);
    while ((await this.gauge(server, "commands_total")) < conns * lines.length) {
      if (load.log.ended) throw new Error(load.log.text);
      await sleep(100);
    }
    os.setPriority(load.pid, 19); // so that their reading does not count as a bystander's wait
  }

  /**
   * A figure from /metrics.
   * @param {Server} server
   * @param {string} name
   */
  async gauge(server, name) {
    const [response] = await once(request(server, "metrics"), "response");
    const page = Buffer.concat(await response.toArray()).toString();
    return Number(new RegExp(`^mudlark_${name} (.*)`, "m").exec(page)?.[1]);
  }

  /**
   * The milliseconds for which a bystander waits for each reply, until some work has ended.
   * @param {Promise<unknown>} work
   * @param {import("../tests/e2e/support.js").Client} bystander
   * @param {number} [pauseMs] Between their lines.
   */
  async waitsDuring(work, bystander, pauseMs = 1) {
    let isDone = false;
    const end = () => (isDone = true);
    work.then(end, end);
    const waits = [];
    do {
      waits.push(await timed(() => bystander.ask("items", "carrying")));
      await sleep(pauseMs);
    } while (!isDone);
    await work;
    return waits;
  }
}

/**
 * The CPU time of all of a process's threads.
 * @param {number | undefined} pid
 */
export function cpuMs(pid) {
  /** @param {string} thread */
  const nanoseconds = (thread) =>
    parseInt(fs.readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"));
  return fs.readdirSync(`/proc/${pid}/task`).reduce((sum, each) => sum + nanoseconds(each), 0) / 1e6;
}

/**
 * The milliseconds of CPU that a server's game thread spends during some work.
 * @param {number} pid
 * @param {() => unknown} work
 */
export async function loopCost(pid, work) {
  /** @param {string} file */
  const read = (file) => fs.readFileSync(`/proc/${pid}/task/${pid}/${file}`, "utf8");
  const spent = async () => {
    // The kernel brings the count up to date when the thread goes to sleep.
    while (/\) R /.test(read("stat"))) await sleep(0);
    return parseInt(read("schedstat")) / 1e6;
  };
  const before = await spent();
  await work();
  return (await spent()) - before;
}
