// The questions that making something new asks. Keys are made from names.
import { ask } from "./api.js";
import { addressOf, build, focus, freeKey, regionOf } from "./build.js";
import { picker } from "./picker.js";
import { el, labelled, modal } from "./ui.js";

/** @type {Record<string, [number, number]>} */
export const COMPASS = {
  north: [0, -1],
  northeast: [1, -1],
  east: [1, 0],
  southeast: [1, 1],
  south: [0, 1],
  southwest: [-1, 1],
  west: [-1, 0],
  northwest: [-1, -1],
};

/**
 * @param {string} placeholder
 * @param {string} [value]
 */
const nameBox = (placeholder, value = "") => el("input", { required: true, pattern: ".*\\S.*", autofocus: true, placeholder, value });

/**
 * A step that gives something new a value, or none if that is empty.
 * @param {import("./build.js").Ref} thing
 * @param {string} field
 * @param {string} text
 */
const giving = (thing, field, text) => (text.trim() ? [{ do: "set", ...thing, field, text: text.trim() }] : []);

/**
 * @param {string} kind
 * @param {string} [typed] Its name so far.
 * @param {string} [room] Where one is offered a place.
 * @returns {Promise<{key: string, name: string} | undefined>}
 */
export async function newTemplate(kind, typed, room) {
  const isItem = kind === "item template";
  const name = nameBox(isItem ? "a brass key" : "the ferryman", typed);
  const description = el("textarea", { rows: 2 });
  const price = el("input", { type: "number", min: "0", step: "any" });
  const content = [
    labelled("Name", name, "As it reads in a sentence, with “a” or “the” if it takes one."),
    labelled("Description", description, "What a player sees on looking at it."),
    isItem && labelled("Value", price, "In coins. Shops deal only in what has a value."),
    !!room && labelled("Put one in", picker("room", room, (key) => (room = key), { label: "Put one in", placeholder: "Nowhere yet" })),
  ];
  let made;
  await modal(isItem ? "A new item" : "A new character", content, "Make it", async () => {
    const thing = { kind, key: await freeKey(kind, name.value) };
    await build(`make ${name.value}`, [
      { do: "template", ...thing, region: focus.region || regionOf(await home()), name: name.value.trim() },
      ...giving(thing, "description", description.value),
      ...giving(thing, "attributes.value", price.value),
      ...(room ? [{ do: "place", ...thing, room, every: "5m" }] : []),
    ]);
    made = { key: thing.key, name: name.value.trim() };
  });
  return made;
}

/** The room where the builder stands, or a region of theirs if they may build only elsewhere. */
export async function home() {
  /** @type {{here: string, regions: {key: string, mayChange: boolean}[]}} */
  const { here, regions } = await ask("regions");
  const theirs = regions.filter(({ mayChange }) => mayChange).map(({ key }) => key);
  return theirs.includes(regionOf(here)) ? here : (theirs[0] ?? here);
}

export function newRegion() {
  const name = nameBox("The Fen");
  const room = Object.assign(nameBox("The Edge of the Fen"), { autofocus: false });
  const content = [labelled("Name", name), labelled("Its first room", room, "Only builders may enter until you open the region.")];
  return modal("A new region", content, "Make it", async () => {
    const key = await freeKey("region", name.value);
    const first = await freeKey("room", room.value, `${key}/`);
    const thing = { kind: "room", key: `${key}/${first}` };
    await build(`make ${name.value}`, [{ do: "newregion", key, room: first, name: name.value.trim(), roomName: room.value.trim() }]);
    location.hash = addressOf(thing);
  });
}

/**
 * @param {string} direction
 * @param {string[]} taken
 */
function wayControls(direction, taken) {
  const free = [...Object.keys(COMPASS), "up", "down"].filter((each) => !taken.includes(each));
  const other = el("input", { ariaLabel: "The exit's word", placeholder: "ladder" });
  const back = el("input", { ariaLabel: "The word for the way back", placeholder: "Way back (optional)" });
  const words = el("div", "row", other, back);
  const choice = el("select", { ariaLabel: "Direction" }, ...free.map((each) => el("option", {}, each)), el("option", { value: "" }, "another word…"));
  const oneWay = el("input", { type: "checkbox" });
  if (free.includes(direction)) choice.value = direction;
  choice.onchange = () => (words.hidden = !(other.required = !choice.value));
  choice.dispatchEvent(new Event("change"));
  return {
    content: [labelled("Direction", choice), words, el("label", "row", oneWay, "One way only")],
    read: () => ({
      direction: choice.value || other.value.trim(),
      back: oneWay.checked ? "oneway" : choice.value ? undefined : back.value.trim(),
    }),
  };
}

/** @typedef {{key: string, name: string, exits: {direction: string}[]}} Start */

/**
 * @param {Start} from
 * @param {string} [direction]
 */
export function dig(from, direction = "") {
  const name = nameBox("The Sail Loft");
  const description = el("textarea", { rows: 3, placeholder: "What does a visitor see? You can write this later." });
  const way = wayControls(direction, from.exits.map((exit) => exit.direction));
  const content = [labelled("Name", name), labelled("Description", description), ...way.content];
  return modal(`A new room beside ${from.name}`, content, "Dig", async () => {
    const region = regionOf(from.key);
    const key = await freeKey("room", name.value, `${region}/`);
    const room = { kind: "room", key: `${region}/${key}` };
    await build(`dig ${name.value}`, [
      { do: "room", region, key, name: name.value.trim() },
      ...giving(room, "description", description.value),
      { do: "link", from: from.key, to: room.key, ...way.read() },
    ]);
    location.hash = addressOf(room);
  });
}

/**
 * @param {Start} from
 * @param {string} [direction]
 * @param {string} [to]
 */
export function link(from, direction = "", to = undefined) {
  const way = wayControls(direction, from.exits.map((exit) => exit.direction));
  const content = [labelled("To", picker("room", to, (key) => (to = key), { label: "To" })), ...way.content];
  return modal(`A way from ${from.name}`, content, "Link", () => {
    if (!to) throw new Error("Choose the room that it leads to.");
    return build(`link ${from.name} to ${to}`, [{ do: "link", from: from.key, to, ...way.read() }]);
  });
}
