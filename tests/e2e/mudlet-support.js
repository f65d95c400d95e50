// A client that opens as Mudlet 4.18 does, and can run the package that it is offered.
import net from "node:net";
import { Child, Transcript } from "./support.js";

export const [WILL, DO, SB, SE] = [..."\xfb\xfd\xfa\xf0"].map((byte) => `\xff${byte}`);
export const [TTYPE, CHARSET, MSSP, MXP, GMCP] = "\x18\x2a\x46\x5b\xc9";

export class Wire extends Transcript {
  /**
   * @param {import("node:test").TestContext} t
   * @param {number} port
   */
  constructor(t, port) {
    super();
    this.socket = net.connect(port, "127.0.0.1").setNoDelay();
    this.socket.on("data", (bytes) => this.add(bytes.toString("latin1"))).on("error", () => {});
    t.after(() => this.socket.destroy());
  }

  /**
   * @param {string} bytes
   * @param {string | RegExp} wanted
   */
  ask(bytes, wanted) {
    this.socket.write(bytes, "latin1");
    return this.expect(wanted);
  }

  /**
   * @param {string} name
   * @param {unknown} data
   */
  send(name, data) {
    this.socket.write(`${SB}${GMCP}${name} ${JSON.stringify(data)}${SE}`, "latin1");
  }

  /** @param {string} name */
  async next(name) {
    await this.expect(`${SB}${GMCP}${name} `);
    return JSON.parse((await this.expect(SE)).slice(0, -2));
  }

  async greet() {
    this.socket.write(DO + GMCP, "latin1");
    this.send("Core.Hello", { client: "Mudlet", version: "4.18.5" });
    await this.expect(`${WILL}${MXP}\x1b[7z`);
    this.socket.write(DO + MXP, "latin1");
    this.send("Core.Supports.Set", ["Char 1", "Char.Items 1", "Room 1", "Client.Media 1", "Char.Login 1"]);
    return this;
  }
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function inLua(value) {
  if (typeof value !== "object" || !value) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, each]) => (Array.isArray(value) ? "" : `[${inLua(key)}]=`) + inLua(each));
  return `{${members.join()}}`;
}

/** The package, in the Lua that Mudlet has, with mudlet-api.lua for the rest of Mudlet. */
export class Package extends Child {
  /** @type {Wire | undefined} */
  #wire;

  /**
   * @param {import("node:test").TestContext} t
   * @param {string} xml
   */
  constructor(t, xml) {
    super(["lua5.1", "tests/e2e/mudlet-api.lua"]);
    t.after(() => this.kill());
    this.process.stdin?.on("error", () => {});
    this.process.stderr?.on("data", (text) => this.output.add(text));
    for (const [, script] of xml.matchAll(/<!\[CDATA\[([^]*?)\]\]>/g)) this.run(`assert(loadstring(${inLua(script)}))()`);
    let read = 0;
    this.process.stdout?.on("data", () => {
      const lines = this.output.text.slice(read, (read = this.output.text.lastIndexOf("\n") + 1));
      for (const [, name, json] of lines.matchAll(/^GMCP (\S+) (.*)$/gm)) this.#wire?.send(name, JSON.parse(json));
    });
  }

  /** @param {string} lua */
  run(lua) {
    this.process.stdin?.write(`${lua}\n`);
  }

  /** @param {string} expression */
  async read(expression) {
    this.run(`print("VALUE " .. tostring(${expression}) .. " END")`);
    await this.output.expect("VALUE ");
    return (await this.output.expect(" END")).slice(0, -" END".length);
  }

  /** @param {Wire} wire */
  connect(wire) {
    this.#wire = wire;
    this.run(`raiseEvent("sysConnectionEvent") raiseEvent("sysProtocolEnabled", "GMCP")`);
    let read = 0;
    wire.socket.on("data", () => {
      const bytes = wire.text.slice(read, (read = Math.max(read, wire.text.lastIndexOf(SE) + 2)));
      for (const [, name, json] of bytes.matchAll(new RegExp(`${SB}${GMCP}(\\S+) (.*?)${SE}`, "g")))
        this.run(`receive("${name}", ${inLua(JSON.parse(json))})`);
    });
  }
}
