// The display's text: who plays, how they stand, and how it ended.
import { CONTROLS, CREW, OBSTACLES, icon, playerArt } from "./art.js";
import { create, find, formatPoints, write } from "./page.js";
import { CATEGORY, MAX_PLAYERS, leaderOf } from "./protocol.js";

/** @typedef {{kind: string, figure?: string, bar?: number, note?: string}} Card */

export function showLegend() {
  const { bigPoints, smallPoints, energy, damage } = CATEGORY;
  [
    ...[bigPoints, smallPoints, energy, damage].map((category) => OBSTACLES[category]),
    { colour: OBSTACLES[energy].colour, art: CONTROLS.heal },
    { colour: OBSTACLES[damage].colour, art: playerArt(1, false) },
  ].forEach(({ colour, art }, i) => {
    const entry = find(`#legend li:nth-child(${i + 1})`);
    entry.style.setProperty("--colour", colour);
    entry.prepend(icon(art));
  });
}

/** @param {string[]} cells @param {boolean} isOurs */
function scoreRow(cells, isOurs) {
  const row = create("li", ...cells.map((cell) => create("span", cell)));
  row.classList.toggle("ours", isOurs);
  return row;
}

/** @param {import("./protocol.js").TeamRecord[]} records @param {number} size Of this team. */
export function showRecords(records, size) {
  const rows = records.flatMap(({ players, team, score }) =>
    scoreRow([String(players), team, formatPoints(score)], players === size),
  );
  find("#records").replaceChildren(...rows);
  find("#records-title").hidden = !rows.length;
}

/** Keeps the rows that are there, so that bars slide and only newcomers pop in.
 * @param {Card[]} cards */
function showCards(cards) {
  const list = find("#players");
  while (list.children.length > cards.length) list.lastElementChild?.remove();
  cards.forEach(({ kind, figure = "", bar, note = "" }, i) => {
    if (!list.children[i]) {
      const gauge = Object.assign(create("progress"), { max: 100 });
      const parts = [create("span", CREW[i].name), create("b"), gauge, create("small")];
      list.append(create("li", icon(playerArt(i + 1)), ...parts));
    }
    const row = `#players li:nth-child(${i + 1})`;
    find(row).className = kind;
    find(row).style.setProperty("--colour", CREW[i].colour);
    write(`${row} b`, figure);
    write(`${row} small`, note);
    Object.assign(find(`${row} progress`), { hidden: note !== "", value: bar ?? 0 });
    find(`${row} small`).hidden = note === "";
  });
}

/** @param {import("./protocol.js").State} state */
export function showState(state) {
  const { phase, players, team, score } = state;
  write("#team", team || "Score");
  write("#score", formatPoints(score));
  write("#countdown-team", team ? `Get ready, ${team}` : "Get ready");
  write("#captain", CREW[leaderOf(state) - 1].name);

  /** @type {Card[]} */
  const cards = players.map(({ present, energy, points }) => {
    const card = { kind: present ? "" : "away", note: present ? "" : "Phone away" };
    if (phase !== "play") return { ...card, note: card.note || "Ready" };
    const note = energy ? card.note : "Knocked out";
    return { ...card, figure: formatPoints(points), bar: energy, note };
  });
  while (phase !== "play" && cards.length < MAX_PLAYERS)
    cards.push({ kind: "free", note: "Free seat" });
  showCards(cards);
}

/** @param {import("./protocol.js").Result} result */
export function showResult({ team, score, place, percents, highscores }) {
  write("#result-team", team ? `${team} scored` : "You scored");
  write("#result-score", formatPoints(score));
  write(
    "#result-place",
    place === 1
      ? "A new record!"
      : place
        ? `Number ${place} in the highscores`
        : team
          ? ""
          : "Name your team to enter the highscores",
  );
  write(
    "#highscores-title",
    percents.length > 1 ? `Best teams of ${percents.length}` : "Best alone",
  );
  find("#highscores").replaceChildren(
    ...highscores.map((entry, i) => {
      const cells = [
        String(i + 1),
        entry.name || "—",
        entry.score ? formatPoints(entry.score) : "",
      ];
      return scoreRow(cells, i + 1 === place);
    }),
  );
  showCards(percents.map((percent) => ({ kind: "", figure: `${percent}%`, bar: percent })));
}
