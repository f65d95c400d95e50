// A player on each of the ways in, and what their lines cost the server.
import { execFileSync } from "node:child_process";
import net from "node:net";
import path from "node:path";
import { Duplex, PassThrough } from "node:stream";
import tls from "node:tls";
import zlib from "node:zlib";
import { Client, PASSWORD } from "../tests/e2e/support.js";
import { TEXT, frame, openWebSocket } from "../tests/e2e/websocket.js";
import { loopCost } from "./harness.js";

/** @typedef {import("../tests/e2e/support.js").Server} Server */

const HOST = "127.0.0.1";
const DO_COMPRESS = Buffer.from([255, 253, 86]);
const COMPRESSION_BEGINS = Buffer.from([255, 250, 86, 255, 240]);

/**
 * Makes a certificate, and gives the settings that serve TLS with it.
 * @param {string} folder
 */
export function tlsSettings(folder) {
  const [certificate, key] = ["cert.pem", "key.pem"].map((name) => path.join(folder, name));
  const kind = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost";
  execFileSync("openssl", [...kind.split(" "), "-out", certificate, "-keyout", key], {
    stdio: "ignore",
  });
  return { "tls.port": 0, "tls.certificate": certificate, "tls.key": key };
}

/**
 * A client that reads what `readable` makes of the socket's bytes.
 * @param {net.Socket} socket
 * @param {import("node:stream").Readable} readable
 * @param {(line: Buffer) => Buffer} [wrap]
 */
function clientBehind(socket, readable, wrap = (line) => line) {
  const stream = new Duplex({
    read() {},
    write: (line, _, done) => (socket.write(wrap(line)), done()),
    destroy: (_, done) => (socket.destroy(), done(null)),
  });
  readable.on("data", (bytes) => stream.push(bytes));
  socket.setNoDelay().on("error", () => {});
  socket.on("close", () => stream.destroy());
  return new Client(/** @type {net.Socket} */ (Object.assign(stream, { setNoDelay: () => stream })));
}

/** @param {Server} server */
function compressed(server) {
  const socket = net.connect(server.telnetPort, HOST);
  socket.write(DO_COMPRESS);
  const inflate = zlib.createInflate({ finishFlush: zlib.constants.Z_SYNC_FLUSH });
  let head = Buffer.alloc(0);
  // One listener throughout, since bytes that come while there is none are lost.
  socket.on("data", function skipPlain(bytes) {
    head = Buffer.concat([head, bytes]);
    const at = head.indexOf(COMPRESSION_BEGINS);
    if (at < 0) return;
    inflate.write(head.subarray(at + COMPRESSION_BEGINS.length));
    socket.off("data", skipPlain).pipe(inflate);
  });
  return clientBehind(socket, inflate);
}

/**
 * Its transcript is the JSON of the frames.
 * @param {Server} server
 */
async function browser(server) {
  const text = new PassThrough();
  const scheme = server.log.text.includes("Browser: https") ? "https" : "http";
  const url = `${scheme}://${HOST}:${server.webPort}/play`;
  const { socket, status } = await openWebSocket(url, (opcode, payload) => {
    if (opcode === TEXT) text.write(payload);
  });
  if (!socket) throw new Error(`/play answered ${status}`);
  return clientBehind(socket, text, (line) => frame(TEXT, line));
}

/** @type {Record<string, (server: Server) => Client | Promise<Client>>} */
export const CARRIERS = {
  telnet: (server) => server.connect(),
  TLS(server) {
    const port = Number(/TLS: port (\d+)/.exec(server.log.text)?.[1]);
    return new Client(tls.connect({ port, host: HOST, rejectUnauthorized: false }));
  },
  MCCP2: compressed,
  WebSocket: browser,
};

let marks = 0;

/**
 * Types a line, and gives all that came of it. Its end is found by asking for help on a new word.
 * @param {Client} client
 * @param {string} line
 */
export async function type(client, line) {
  const mark = `over${marks++}x`;
  const reply = await client.ask(`${line}\r\n/help ${mark}`, mark, 60_000);
  client.text = ""; // or it would grow by megabytes
  if (process.env.BENCH_TRACE) console.error(`> ${line.slice(0, 60)}\n${reply.slice(0, 200)}`);
  return reply;
}

/**
 * @param {Server} server
 * @param {string} carrier
 * @param {string} name Of an account that exists.
 */
export async function logIn(server, carrier, name) {
  const client = await CARRIERS[carrier](server);
  await client.ask(`connect ${name} ${PASSWORD}`, "Exits:");
  return client;
}

/**
 * The milliseconds of CPU that the game's thread spends on a line, from reading it to sending its
 * reply. Nobody else can have waited longer for it than that.
 * @param {Server} server
 * @param {Client} client
 * @param {string} line
 */
export function cost(server, client, line) {
  return loopCost(server.pid, () => type(client, line));
}
