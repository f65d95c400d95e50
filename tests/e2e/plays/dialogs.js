// A player swaps tokens for tickets and back. A choice takes, gives and counts, all or none.
import { count } from "./trade.js";

const DIALOG = {
  start: {
    text: "Yes?",
    choices: [
      { text: "Alms.", receive_item: { token: 3 } },
      { text: "Buy.", provide_item: { token: 3 }, receive_item: "ticket" },
      { text: "Refund.", provide_item: "ticket", receive_item: { token: 3 } },
    ].map((choice) => ({ ...choice, reputation: 1, view: "thanks" })),
  },
  thanks: { text: "Much obliged.", exit: true },
};

export default {
  players: 1,
  level: "builder",

  files: {
    "dialogs/clerk.json": JSON.stringify(DIALOG),
    "templates/dialogs.yaml": `
items:
  token: {name: a token, plural: tokens, stackable: true}
  ticket: {name: a ticket, plural: tickets}
characters:
  clerk: {name: the clerk, dialog: clerk}
`,
  },

  room: { spawns: [{ character: "clerk" }] },

  start: () => ({ tokens: 0, tickets: 0, reputation: 0 }),

  move(state, [actor], dice) {
    const swaps = [
      { choice: 2, tokens: -3, tickets: 1 },
      { choice: 3, tokens: 3, tickets: -1 },
    ].filter((swap) => state.tokens + swap.tokens >= 0 && state.tickets + swap.tickets >= 0);
    const { choice, tokens, tickets } =
      state.reputation < 5 ? { choice: 1, tokens: 3, tickets: 0 } : dice.pick(swaps);
    state.tokens += tokens;
    state.tickets += tickets;
    state.reputation++;
    return { prelude: [[actor, "talk clerk"]], actor, line: `${choice}`, told: /Much obliged/ };
  },

  async observe([name], ask) {
    const items = await ask(name, "items");
    const reputation = Number(/clerk\W+(\d+)/.exec(await ask(name, "inspect me"))?.[1] ?? 0);
    return { tokens: count(items, "token"), tickets: count(items, "ticket"), reputation };
  },
};
