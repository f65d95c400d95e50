// Runs the real binary, named by $MUDLARK, and talks to it as a player would.
// Whatever is started or made here is killed or removed when this process exits.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { stripVTControlCharacters } from "node:util";

export const binary = path.resolve(process.env.MUDLARK ?? "build/test/mudlark");
export const PASSWORD = "correct-horse-9";

/** Settings that let many players in quickly from one address. */
export const UNLIMITED = {
  "passwords.cost": "minimum",
  "limits.connections_per_address": 0,
  "limits.logins_per_minute": 0,
  "limits.commands_per_second": 0,
};

const PATIENCE_MS = 20_000;

/** @type {Set<import("node:child_process").ChildProcess>} */
const children = new Set();
/** @type {string[]} */
const folders = [];

process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

/**
 * @param {string} folder
 * @param {Record<string, string>} files Contents by relative path.
 */
export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

/**
 * Makes a temporary folder.
 * @param {Record<string, string>} [files]
 */
export function makeFolder(files = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mudlark-"));
  folders.push(folder);
  writeFiles(folder, files);
  return folder;
}

/**
 * Runs a subcommand to its end, and gives its status, stdout and stderr.
 * @param {string[]} args
 * @param {string} [input]
 */
export function mudlark(args, input = "") {
  return spawnSync(binary, args, { input, encoding: "utf8", maxBuffer: Infinity });
}

/**
 * Digits as letters, because a name can have no digits.
 * @param {number | string} digits
 */
export const inLetters = (digits) =>
  `${digits}`.replace(/\d/g, (digit) => "abcdefghij"[Number(digit)]);

/** For a program that cannot pick a port and say which. */
export async function freePort() {
  const listener = net.createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = /** @type {net.AddressInfo} */ (listener.address());
  await once(listener.close(), "close");
  return port;
}

/** Makes a temporary copy of the starter world. */
export function starterWorld() {
  const folder = path.join(makeFolder(), "world");
  const { status, stderr } = mudlark(["new", folder]);
  if (status !== 0) throw new Error(`mudlark new failed: ${stderr}`);
  return folder;
}

/** Text that arrives in pieces, and can be waited for. */
export class Transcript {
  /** All that has arrived. */
  text = "";
  /** What `expect` has not passed yet. */
  unread = "";
  ended = false;
  /** @type {(() => void)[]} */
  #waiting = [];

  /** @param {string} piece */
  add(piece) {
    this.text += piece;
    this.unread += piece;
    for (const wake of this.#waiting.splice(0)) wake();
  }

  end() {
    this.ended = true;
    this.add("");
  }

  /**
   * Waits for the text, and returns all that was unread up to the end of it.
   * @param {string | RegExp} wanted
   */
  async expect(wanted, timeoutMs = PATIENCE_MS) {
    let late = false;
    const timer = setTimeout(() => ((late = true), this.add("")), timeoutMs);
    try {
      for (;;) {
        const end = endOfMatch(this.unread, wanted);
        if (end >= 0) {
          const passed = this.unread.slice(0, end);
          this.unread = this.unread.slice(end);
          return passed;
        }
        if (late || this.ended) {
          const what = late ? "timed out" : "closed";
          throw new Error(`${what} while waiting for ${wanted}, after:\n${this.text.slice(-2000)}`);
        }
        await new Promise((wake) => this.#waiting.push(() => wake(undefined)));
      }
    } finally {
      clearTimeout(timer);
    }
  }
}

/**
 * @param {string} text
 * @param {string | RegExp} wanted
 */
function endOfMatch(text, wanted) {
  if (typeof wanted === "string") {
    const at = text.indexOf(wanted);
    return at < 0 ? -1 : at + wanted.length;
  }
  const match = wanted.exec(text);
  return match ? match.index + match[0].length : -1;
}

// These read bytes as Latin-1. The second finds a command, colour or character cut by a read's end.
const TELNET_COMMAND = /\xff(?:\xfa[^]*?\xff\xf0|[\xfb-\xfe][^]|[\xef-\xf9])/g;
const UNFINISHED =
  // eslint-disable-next-line no-control-regex
  /(?:\xff[^]*|\x1b(?:\[[\d;]*)?|[\xc0-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf7][\x80-\xbf]{0,2})$/;

/** A telnet client that ignores options. Its transcript has no colours or carriage returns. */
export class Client extends Transcript {
  /** @param {net.Socket} socket */
  constructor(socket) {
    super();
    this.socket = socket.setNoDelay();
    /** @type {Promise<void>} */
    this.closed = new Promise((done) => socket.on("close", () => done(this.end())));
    let held = "";
    socket.on("error", () => {}); // a reset is a close like any other
    socket.on("data", (bytes) => {
      const raw = (held + bytes.toString("latin1")).replace(TELNET_COMMAND, "");
      held = UNFINISHED.exec(raw)?.[0] ?? "";
      const text = Buffer.from(raw.slice(0, raw.length - held.length), "latin1").toString();
      this.add(stripVTControlCharacters(text).replaceAll("\r", ""));
    });
  }

  /** @param {string} line */
  send(line) {
    this.socket.write(`${line}\r\n`);
  }

  /**
   * Drops what is unread, sends the line, and returns what comes up to the end of `wanted`.
   * @param {string} line
   * @param {string | RegExp} wanted
   * @param {number} [timeoutMs]
   */
  ask(line, wanted, timeoutMs) {
    this.unread = "";
    this.send(line);
    return this.expect(wanted, timeoutMs);
  }

  close() {
    this.socket.destroy();
    return this.closed;
  }
}

/** A child process. `log` is its standard error and `output` its standard output. */
export class Child {
  log = new Transcript();
  output = new Transcript();

  /**
   * @param {string[]} command
   * @param {{cwd?: string, env?: NodeJS.ProcessEnv}} [options]
   */
  constructor([program, ...args], options = {}) {
    const child = spawn(program, args, options);
    children.add(child);
    this.process = child;
    this.pid = child.pid ?? 0;
    child.on("error", (error) => this.log.add(`${error.message}\n`));
    child.stdout.setEncoding("utf8").on("data", (text) => this.output.add(text));
    child.stderr.setEncoding("utf8").on("data", (text) => this.log.add(text));
    /** @type {Promise<number | string | null>} The exit status, or the signal's name. */
    this.exited = new Promise((done) =>
      child.on("close", (status, signal) => {
        children.delete(child);
        this.log.end();
        this.output.end();
        done(status ?? signal);
      }),
    );
  }

  /** @param {NodeJS.Signals} [signal] */
  kill(signal = "SIGKILL") {
    this.process.kill(signal);
    return this.exited;
  }
}

/**
 * @typedef {object} ServerOptions
 * @property {Record<string, string | number | boolean>} [settings] Laid over UNLIMITED.
 * @property {boolean} [limited] Leave UNLIMITED out.
 * @property {string[]} [args] More arguments.
 * @property {string[]} [prefix] A command to run it under, such as taskset.
 * @property {string} [program] In place of the binary, such as a link to it.
 * @property {NodeJS.ProcessEnv} [env]
 */

/** `mudlark serve`, on ports that the system picks. Most callers want startServer. */
export class Server extends Child {
  telnetPort = 0;
  webPort = 0;

  /**
   * @param {string} folder
   * @param {ServerOptions} [options]
   */
  constructor(folder, { settings, limited, args = [], prefix = [], program = binary, env } = {}) {
    const sets = Object.entries({ ...(limited ? {} : UNLIMITED), ...settings }).flatMap(
      ([key, value]) => ["--set", `${key}=${value}`],
    );
    super([...prefix, program, "serve", folder, "--telnet", "0", "--web", "0", ...sets, ...args], {
      env: { ...process.env, ...env },
    });
    this.folder = folder;
  }

  /** @param {number} [timeoutMs] */
  async ready(timeoutMs) {
    const lines = await this.log.expect(/Browser: \S+:\d+\//, timeoutMs);
    this.telnetPort = Number(/Telnet: telnet \S+ (\d+)/.exec(lines)?.[1]);
    this.webPort = Number(/(\d+)\/$/.exec(lines)?.[1]);
    return this;
  }

  get url() {
    return `http://127.0.0.1:${this.webPort}/`;
  }

  connect() {
    return new Client(net.connect(this.telnetPort, "127.0.0.1"));
  }

  /**
   * Connects, makes an account or logs in to one, and waits to see the room.
   * @param {string} name
   * @param {"create" | "connect"} [how]
   */
  async join(name, how = "create") {
    const client = this.connect();
    await client.ask(`${how} ${name} ${PASSWORD}`, /(Exits:|no obvious exits).*\n/);
    return client;
  }

  /** Has it become the program at its path, and returns what it logs. Throws if it does not. */
  async upgrade() {
    this.log.unread = "";
    this.process.kill("SIGUSR2");
    const lines = await this.log.expect(/(Upgraded to|Not upgraded).*\n/);
    if (!lines.includes("Upgraded to")) throw new Error(lines + this.log.unread);
    return lines;
  }

  /** Stops it as an operator would. Throws unless it exits cleanly, so a leak fails the test. */
  async stop() {
    const status = await this.kill("SIGTERM");
    if (status !== 0) throw new Error(`the server ended with ${status}:\n${this.log.text}`);
  }
}

/**
 * @param {string} folder
 * @param {ServerOptions} [options]
 */
export async function startServer(folder, options) {
  const server = new Server(folder, options);
  try {
    return await server.ready();
  } catch (error) {
    await server.kill();
    throw error;
  }
}

/**
 * A server that is killed when the test ends.
 * @param {{after: (hook: () => unknown) => void}} t
 * @param {string} folder
 * @param {ServerOptions} [options]
 */
export async function serve(t, folder, options) {
  const server = await startServer(folder, options);
  t.after(() => server.kill());
  return server;
}

/**
 * Makes an account of this level in a world that is not running. Join it with "connect".
 * @param {string} folder
 * @param {string} name
 * @param {string} [level]
 */
export function addAccount(folder, name, level = "admin") {
  const { status, stderr } = mudlark(
    ["account", folder, "add", name, "--level", level],
    `${PASSWORD}\n`,
  );
  if (status !== 0) throw new Error(`mudlark account failed: ${stderr}`);
}
