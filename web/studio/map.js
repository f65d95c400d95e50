// The map panel. Its addresses are #map/REGION, #map/REGION/ROOM and #map/portal:KEY.
import { ask, me, Refusal } from "./api.js";
import { addressOf, build, focus, inWords, online, poll, regionOf, undo, world } from "./build.js";
import { Chart } from "./chart.js";
import { dig, home, link, newRegion } from "./create.js";
import { Form, styles } from "./form.js";
import { play } from "./game.js";
import { picker } from "./picker.js";
import { attempt, button, el, fill, useStyles } from "./ui.js";

/** @typedef {import("./chart.js").Room} Room */
/** @typedef {import("./field.js").Thing} Thing */

/** @param {import("./build.js").Ref} thing */
const go = (thing) => (location.hash = addressOf(thing));

/** A function that replaces the present address, unless the builder has gone elsewhere by then. */
function redirector() {
  const { hash } = location;
  return (/** @type {string} */ address) => void (location.hash === hash && location.replace(address));
}

/** @param {Room} room */
function roomActions(room) {
  const exits = room.exits.map(({ direction, to, toName, portal, door }) =>
    el(
      "div",
      "exit",
      el("a", { href: addressOf({ kind: "portal", key: portal }), title: "Open this exit" }, inWords(direction)),
      el("a", { href: addressOf({ kind: "room", key: to }), className: "grow faint" }, toName),
      door && el("small", {}, door === "locked" ? "locked door" : "door"),
    ),
  );
  return {
    top: [el("div", "row", button("▶ Go here", () => play(`goto ${room.key}`), "primary"))],
    middle: [el("h3", {}, "Exits"), ...exits, el("div", "row", button("Dig a new room…", () => dig(room)), button("Link to a room…", () => link(room)))],
  };
}

/** @param {Thing} portal */
function exitActions({ key, paths: [path], fields, forbidden }) {
  if (!path) return { top: [el("p", "faint", "It leads nowhere now.")] };
  const { from, fromName, direction, to, toName } = path;
  const isDoor = (fields.logics.value ?? []).includes("door");
  const remove = async () => {
    await build(`remove the way ${direction} from ${fromName}`, [{ do: "unlink", from, direction }]);
    go({ kind: "room", key: from });
  };
  const door = isDoor
    ? button("Take the door out", () => build(`take out the door ${direction} of ${fromName}`, [{ do: "undoor", key }]))
    : button("Make it a door", () => build(`make a door ${direction} of ${fromName}`, [{ do: "door", from, direction }]), "primary");
  const ends = [el("a", { href: addressOf({ kind: "room", key: from }) }, fromName), ` → ${direction} → `, el("a", { href: addressOf({ kind: "room", key: to }) }, toName)];
  return { top: [el("p", {}, ...ends), !forbidden && el("div", "row", door, button("Remove the exit", remove, "danger"))] };
}

/** @param {Thing} region */
function regionActions({ key, forbidden }) {
  const save = Object.assign(button("Write it to files", () => play(`saveregion ${key}`)), { title: "What you build is already stored. This also writes it to files that you can keep in git." });
  return { top: [!forbidden && el("div", "row", save)] };
}

/** @param {HTMLElement} panel */
export async function mount(panel) {
  await Promise.all([styles, useStyles("/studio/map.css")]);
  /** @type {import("./build.js").Ref} */
  let selection = { kind: "region", key: "" };
  let region = "";
  let loads = 0;
  let isStale = true;
  /** @type {Form | undefined} */
  let form;
  const chart = new Chart({ dig, link, clear: () => go({ kind: "region", key: region }) });
  const regionBox = el("div", "region");
  const floors = el("div", { className: "floors", role: "group", ariaLabel: "Floors" });
  const closed = Object.assign(button("Closed to players", () => go({ kind: "region", key: region }), "chip closed"), { hidden: true });
  const hint = el("p", "hint");
  const inspector = el("aside", "inspector");
  const search = picker("room", undefined, (key) => key && go({ kind: "room", key }), { label: "Find a room", placeholder: "Find a room…", adds: true });
  const zoom = el(
    "div",
    "zoom",
    Object.assign(button("+", () => chart.zoom(1.25)), { ariaLabel: "Zoom in" }),
    Object.assign(button("−", () => chart.zoom(0.8)), { ariaLabel: "Zoom out" }),
    button("Fit", () => chart.fit(true)),
  );
  const toolbar = el("div", "toolbar", regionBox, !me.isConfined && button("+ Region", newRegion), el("div", "grow", search), button("↶ Undo", undo));
  fill(panel, el("div", "workspace", toolbar, el("div", "canvas", chart.element, floors, closed, zoom, hint)), inspector);

  /** The room that is selected, or that the selected exit leads from. */
  const selectedRoom = () => chart.rooms.get(selection.key) ?? [...chart.rooms.values()].find(({ exits }) => exits.some(({ portal }) => portal === selection.key));

  /** How many rooms each floor has, from the top down. */
  function countFloors() {
    /** @type {Map<number, number>} */
    const counts = new Map();
    for (const { floor } of chart.rooms.values()) counts.set(floor, (counts.get(floor) ?? 0) + 1);
    return [...counts].sort(([a], [b]) => b - a);
  }

  const mainFloor = () => countFloors().reduce((most, each) => (each[1] >= most[1] ? each : most), [0, 0])[0];

  function draw() {
    const ground = mainFloor();
    const buttons = countFloors().map(([floor, count]) => {
      const name = floor === ground ? "Main floor" : floor > ground ? `${floor - ground} up` : `${ground - floor} down`;
      const choose = button(name, () => ((chart.floor = floor), draw(), chart.fit(), /** @type {HTMLElement | null} */ (floors.querySelector("[aria-pressed=true]"))?.focus()));
      choose.append(el("small", {}, `${count}`));
      return Object.assign(choose, { ariaPressed: `${floor === chart.floor}` });
    });
    fill(floors, ...(buttons.length > 1 ? buttons : []));
    hint.textContent = chart.mayChange ? "Drag from a room to dig or link. Click an exit to make a door." : "You can look at this region, but not change it.";
    chart.draw();
    chart.showPlayers(online.players);
  }

  /**
   * False if a later load has overtaken it.
   * @param {string} key
   */
  async function load(key) {
    const mine = ++loads;
    const plan = await ask("map", { region: key });
    if (mine !== loads) return false;
    if (key !== region || plan.name !== regionBox.title)
      fill(regionBox, picker("region", key, (chosen) => chosen && go({ kind: "region", key: chosen }), { label: "Region" })).title = plan.name;
    region = focus.region = key;
    isStale = false;
    closed.hidden = !plan.isClosed;
    chart.mayChange = plan.mayChange;
    chart.replace(plan.rooms);
    return true;
  }

  /** @param {Thing} thing */
  function actions(thing) {
    const room = chart.rooms.get(thing.key);
    return thing.kind === "portal" ? exitActions(thing) : thing.kind === "region" ? regionActions(thing) : room ? roomActions(room) : {};
  }

  /** @param {boolean} follows Whether the view should move to the selection. */
  async function update(follows) {
    const redirect = redirector();
    const wanted = regionOf(selection.key);
    const isNewRegion = wanted !== region;
    try {
      if ((isNewRegion || isStale) && !(await load(wanted))) return;
    } catch (error) {
      if (!(error instanceof Refusal) || error.status !== 404 || isNewRegion) throw error;
      return redirect("#map"); // it has been deleted
    }
    const room = selectedRoom();
    if (!room && selection.kind === "room") return redirect(addressOf({ kind: "region", key: region }));
    chart.selected = selection.key;
    focus.room = room?.key ?? "";
    const floor = chart.floor;
    if (room && follows) chart.floor = room.floor;
    else if (isNewRegion || !countFloors().some(([each]) => each === floor)) chart.floor = mainFloor();
    draw();
    if (isNewRegion || (!room && floor !== chart.floor)) chart.fit();
    if (room && follows) chart.reveal(room);
    if (!form?.shows(selection)) fill(inspector, (form = new Form(selection, actions)).element).scrollTop = 0;
    await form.refresh();
  }

  world.addEventListener("players", () => panel.hidden || chart.showPlayers(online.players));
  world.addEventListener("changed", () => {
    isStale = true;
    if (!panel.hidden && region) attempt(() => update(false));
  });
  poll();

  return {
    /** @param {string} route */
    async show(route) {
      if (!route) {
        const redirect = redirector();
        return redirect(`#map/${await home()}`);
      }
      const key = route.replace(/^portal:/, "");
      selection = { kind: key !== route ? "portal" : key.includes("/") ? "room" : "region", key };
      await update(true);
    },
  };
}
