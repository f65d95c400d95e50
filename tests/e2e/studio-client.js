// The studio's requests, made with no browser.
import { PASSWORD } from "./support.js";
import { frame, openWebSocket, TEXT } from "./websocket.js";

/**
 * Logs in as a browser does, and gives the token. The connection lasts as long as the server.
 * @param {{url: string}} server
 * @param {string} name
 * @returns {Promise<string>}
 */
export function tokenOf(server, name) {
  return new Promise((resolve, reject) => {
    /** @type {(opcode: number, payload: Buffer) => void} */
    const take = (opcode, payload) => {
      const message = opcode === TEXT && JSON.parse(`${payload}`).find((/** @type {string[]} */ [type]) => type === "Login.Token");
      if (message) resolve(message[1]);
    };
    openWebSocket(new URL("/play", server.url).href, take).then(({ socket }) => {
      socket?.on("error", reject).write(frame(TEXT, Buffer.from(`connect ${name} ${PASSWORD}`)));
    }, reject);
  });
}

/**
 * Makes one request, and gives its status and its answer.
 * @param {{url: string}} server
 * @param {string | null} token
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function request(server, token, name, parameters = {}) {
  const response = await fetch(new URL(`/studio/api/${name}`, server.url), {
    method: "POST",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: JSON.stringify(parameters),
  });
  return { status: response.status, .../** @type {object} */ (await response.json()) };
}
