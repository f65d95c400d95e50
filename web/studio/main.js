// The shell: who is logged in, the tabs, and which panel the address names.
import { byId } from "../client/dom.js";
import { recall } from "../client/saved.js";
import { ask, link, me, Refusal } from "./api.js";
import { showGame } from "./game.js";
import { offered } from "./panels.js";
import { attempt, el, fill, mentionUnfinished } from "./ui.js";

const GREET_MS = 3000;
const page = document.body;

/** @type {Map<string, {element: HTMLElement, view: Promise<import("./panels.js").View>, hash: string}>} */
const mounted = new Map();
let shown = "";

function showTabs() {
  const tabs = offered().map(({ id, title }) =>
    el("a", { href: mounted.get(id)?.hash || `#${id}`, ariaCurrent: id === shown ? "page" : null }, title),
  );
  const hadFocus = byId("tabs").contains(document.activeElement);
  fill(byId("tabs"), ...tabs);
  if (hadFocus) tabs.find((tab) => tab.ariaCurrent)?.focus();
}

async function route() {
  const { hash } = location;
  const [id, ...rest] = decodeURIComponent(hash.slice(1)).split("/");
  const panel = offered().find((each) => each.id === id) ?? offered()[0];
  if (!panel || page.dataset.stage !== "building") return;
  let entry = mounted.get(panel.id);
  if (!entry) {
    const element = el("section", { className: "panel", id: `panel-${panel.id}`, ariaLabel: panel.title });
    byId("panels").append(element);
    entry = { element, view: panel.load().then(({ mount }) => mount(element)), hash: "" };
    mounted.set(panel.id, entry);
    entry.view.catch(() => mounted.delete(panel.id) && element.remove());
  }
  const left = shown === panel.id ? undefined : mounted.get(shown);
  if (left) left.hash = lastHash;
  left?.view.then((view) => view.hide?.());
  shown = panel.id;
  entry.hash = panel.id === id ? location.hash : "";
  for (const [each, { element }] of mounted) element.hidden = each !== shown;
  showTabs();
  const view = await entry.view;
  if (location.hash === hash) await view.show(panel.id === id ? rest.join("/") : "");
}

/** @param {string} why */
function shutOut(why) {
  page.dataset.stage = "outside";
  byId("why").textContent = why;
}

async function greet() {
  // Nothing of one account's may be left on the page for the next.
  if (!recall("token") && mounted.size) return location.reload();
  if (!recall("token")) return shutOut("Log in with your builder's account.");
  try {
    const hello = await ask("hello");
    if (mounted.size && hello.account !== me.account) return location.reload();
    const hasChanged = JSON.stringify(hello) !== JSON.stringify(me);
    Object.assign(me, hello);
    byId("world").textContent = me.world;
    byId("me").textContent = `${me.name} · ${me.level}`;
    document.title = `${me.world} · Studio`;
    if (me.level === "player")
      return shutOut(
        `${me.name} is not a builder. An admin can type “level ${me.name} builder”. If this is your own new server, type the “claim” line that it printed when it started.`,
      );
    if (!hasChanged && page.dataset.stage === "building") return;
    page.dataset.stage = "building";
    if (!mounted.size) mentionUnfinished();
    await attempt(route);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 401 || error.status === 403) shutOut(error.message);
  }
}

/** @param {string | null} theme Null follows the system. */
function setTheme(theme) {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = theme ?? system;
  if (theme) localStorage.setItem("studio/theme", theme);
}

/** Where the panel that is being left was, though it may have rewritten the address itself. */
let lastHash = "";
addEventListener("hashchange", ({ oldURL }) => {
  lastHash = new URL(oldURL).hash;
  attempt(route);
});
addEventListener("storage", ({ key }) => (key === "token" || key === null) && greet());
link.addEventListener("refused", greet);
link.addEventListener("lost", () => (byId("link").textContent = "Reconnecting…"));
link.addEventListener("found", () => [byId("link"), byId("toasts")].forEach((each) => fill(each)));
byId("theme").onclick = () => setTheme(document.documentElement.dataset.theme === "dark" ? "light" : "dark");
byId("show-game").onclick = () => showGame(!page.classList.contains("with-game"));
setInterval(() => document.hidden || greet(), GREET_MS);
setTheme(localStorage.getItem("studio/theme"));
greet();
