// The login form. It types what a player could have typed, and shows the server's answer.
import { byId } from "./dom.js";

export class Door {
  /** Whether the form may be used: the server is asking for a name, or would be on connecting. */
  isOpen = true;
  /** @type {string | undefined} The first prompt of a visit, which asks for the name. */
  #namePrompt;
  /** @type {"idle" | "submitted" | "sent"} */
  #state = "idle";
  #answer = "";

  /** @param {(line: string) => void} type */
  constructor(type) {
    byId("login").addEventListener("submit", (event) => {
      event.preventDefault();
      const [name, password] = ["name", "password"].map((id) => /** @type {HTMLInputElement} */ (byId(id)));
      this.explain("");
      this.#state = "submitted";
      type(`${event.submitter?.id === "create" ? "create" : "connect"} ${name.value.trim()} ${password.value}`);
      password.value = "";
    });
  }

  /** @param {string} reason Why the player is not in. */
  explain(reason) {
    byId("refusal").textContent = reason;
  }

  /** @param {boolean} resumed */
  welcomed(resumed) {
    this.#namePrompt = resumed ? "" : undefined;
    if (resumed) this.explain("");
  }

  sent() {
    if (this.#state === "submitted") [this.#state, this.#answer] = ["sent", ""];
  }

  /** @param {string} text */
  told(text) {
    if (this.#state === "sent") this.#answer = text;
  }

  /** @param {string} prompt */
  prompted(prompt) {
    this.isOpen = prompt === (this.#namePrompt ??= prompt);
    const isAnswered = this.#state === "sent";
    if (!this.isOpen || isAnswered) this.explain(this.isOpen ? this.#answer : "");
    if (isAnswered) this.#state = "idle";
  }
}
