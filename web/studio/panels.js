// The studio's panels, in the order of their tabs. The address #ID/ROUTE opens one.
import { me } from "./api.js";

/**
 * @typedef {object} View
 * @property {(route: string) => unknown} show Called each time that the address leads here.
 * @property {() => void} [hide]
 */

/**
 * @typedef {object} Panel
 * @property {string} id
 * @property {string} title
 * @property {string} needs Requests, separated by spaces, without which the tab is not offered.
 * @property {() => Promise<{mount: (element: HTMLElement) => View | Promise<View>}>} load
 */

/** @type {Panel[]} */
export const panels = [
  // The world
  { id: "map", title: "Map", needs: "map", load: () => import("./map.js") },
  { id: "things", title: "People & things", needs: "thing", load: () => import("./things.js") },
  { id: "dialogs", title: "Conversations", needs: "dialog_keys file_save", load: () => import("./dialogs/panel.js") },
  { id: "quests", title: "Quests", needs: "parse file_save", load: () => import("./quests.js") },

  // Its files
  { id: "files", title: "Files", needs: "file_list", load: () => import("./files/panel.js") },

  // Its staff
  { id: "overview", title: "Overview", needs: "online", load: () => import("./overview.js") },
];

/** Those that this account may use. */
export const offered = () => panels.filter(({ needs }) => needs.split(" ").every((request) => me.may[request]));

/** @param {string} id */
export const isOffered = (id) => offered().some((panel) => panel.id === id);
