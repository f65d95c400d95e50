// Requests to the server. They carry the login of the game that is beside the editor.
import { recall } from "../client/saved.js";

const PATIENCE_MS = 35_000;

/** Why a request failed. The status is 0 if the server could not be reached. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {Record<string, any>} details
   */
  constructor(status, details) {
    super(details.error);
    this.status = status;
    this.details = details;
  }
}

/** Sends "refused" when the login may have changed, "lost" when the link fails, and "found" when it is back. */
export const link = new EventTarget();
let isLost = false;

/**
 * Resolves to the answer, or rejects with a Refusal.
 * @param {string} name
 * @param {object} [parameters]
 * @returns {Promise<any>}
 */
export async function ask(name, parameters = {}) {
  let response, text;
  try {
    response = await fetch(`/studio/api/${name}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${recall("token")}`, "Content-Type": "application/json" },
      body: JSON.stringify(parameters),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    text = await response.text();
  } catch {
    isLost = true;
    link.dispatchEvent(new Event("lost"));
    throw new Refusal(0, { error: "The server cannot be reached. What you typed is kept in this browser." });
  }
  if (isLost) {
    isLost = false;
    link.dispatchEvent(new Event("found"));
  }
  const { status, ok, headers } = response;
  const answer = headers.get("Content-Type") === "application/json" ? JSON.parse(text) : { error: `The server answered ${status}.` };
  if ((status === 401 || status === 403) && name !== "hello") link.dispatchEvent(new Event("refused"));
  if (!ok) throw new Refusal(status, answer);
  return answer;
}

/**
 * Who is logged in, and which requests they may make. The shell keeps it up to date.
 * @type {{world: string, name: string, account: string, level: string, isConfined: boolean, may: Record<string, boolean>}}
 */
export const me = { world: "", name: "", account: "", level: "player", isConfined: false, may: {} };
