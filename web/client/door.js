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
  /** The password of the line that awaits its answer. */
  #tried = "";
  #create = byId("create");
  #createLabel = this.#create.textContent;
  #name = /** @type {HTMLInputElement} */ (byId("name"));
  #password = /** @type {HTMLInputElement} */ (byId("password"));

  /** @param {(line: string) => void} type */
  constructor(type) {
    byId("login").addEventListener("submit", (event) => {
      event.preventDefault();
      const [name, password] = [this.#name, this.#password];
      // A second line would arrive after the first had logged in.
      if (this.#state !== "idle") return;
      this.explain("");
      this.#state = "submitted";
      type(`${event.submitter?.id === "create" ? "create" : "connect"} ${name.value.trim()} ${password.value}`);
      this.#tried = password.value;
      password.value = "";
      password.focus();
      this.#withdrawOffer();
    });
    this.#name.addEventListener("input", () => this.#withdrawOffer());
  }

  /** Nobody has the name that the form sent, so one more press creates it. */
  offerToCreate() {
    if (this.#state !== "sent") return;
    this.#password.value ||= this.#tried;
    this.#create.textContent = `Create ${this.#name.value.trim()}`;
    this.#create.focus();
  }

  #withdrawOffer() {
    this.#create.textContent = this.#createLabel;
  }

  /** Puts the cursor where what the player types next is hidden, if it may be a password. */
  focus() {
    (this.#name.value ? this.#password : this.#name).focus();
  }

  askPassword() {
    this.#password.focus();
  }

  clear() {
    this.#name.value = this.#password.value = this.#tried = "";
    this.#withdrawOffer();
  }

  dropped() {
    this.isOpen = true;
    if (this.#state === "sent") this.#state = "idle";
  }

  /** @param {string} reason Why the player is not in. */
  explain(reason) {
    byId("refusal").textContent = reason;
    if (reason) byId("refusal").scrollIntoView({ block: "nearest" });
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
    if (isAnswered) [this.#state, this.#tried] = ["idle", ""];
    if (!this.isOpen) this.clear();
  }
}
