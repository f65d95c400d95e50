// Draws latency against players as an SVG.

/** @typedef {{name: string, points: [players: number, milliseconds: number][]}} Series */

const [WIDTH, HEIGHT] = [720, 420];
const [LEFT, RIGHT, TOP, BOTTOM] = [84, 590, 64, 364];
const LABEL_GAP = 16;
/** Told apart by their dashes too, for print and for the colour-blind. */
const PENS = {
  Mudlark: { colour: "#0b62a8", dashes: "none" },
  FluffOS: { colour: "#c2500a", dashes: "8 4" },
  "the yardstick": { colour: "#5f6670", dashes: "2 4" },
};

/** @param {number} number */
const grouped = (number) => number.toLocaleString("en");

/**
 * @param {number} x
 * @param {number} y
 * @param {string} words
 * @param {string} attributes
 */
const text = (x, y, words, attributes) => `<text x="${x}" y="${y}" ${attributes}>${words}</text>`;

/** @param {Series[]} all Each with the same players, in rising order. */
export function plot(all) {
  const players = all[0].points.map(([count]) => count);
  const powers = all.flatMap(({ points }) => points.map(([, ms]) => Math.log10(ms)));
  const low = Math.floor(Math.min(...powers));
  const high = Math.floor(Math.max(...powers)) + 1;
  /** @param {number} count */
  const x = (count) => Math.round(LEFT + ((RIGHT - LEFT) * count) / Math.max(...players));
  /** @param {number} ms */
  const y = (ms) => Math.round(BOTTOM - ((BOTTOM - TOP) * (Math.log10(ms) - low)) / (high - low));

  const parts = [
    `<title>p99 reply time against players</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    text(16, 26, "p99 reply time against players", 'font-size="16" font-weight="bold"'),
    text(16, 45, "On one core, at one command a second each. Lower is better.", 'fill="#555"'),
    text((LEFT + RIGHT) / 2, BOTTOM + 42, "Players", 'text-anchor="middle"'),
  ];
  for (let power = low; power <= high; power++) {
    const at = y(10 ** power);
    parts.push(`<path d="M${LEFT} ${at}H${RIGHT}" stroke="${power === low ? "#888" : "#e2e2e2"}"/>`);
    parts.push(text(LEFT - 8, at + 4, `${grouped(10 ** power)} ms`, 'text-anchor="end"'));
  }
  for (const count of [0, ...players]) {
    parts.push(`<path d="M${x(count)} ${BOTTOM}v5" stroke="#888"/>`);
    parts.push(text(x(count), BOTTOM + 20, grouped(count), 'text-anchor="middle"'));
  }

  /** @param {Series} series */
  const end = ({ points }) => y(points[points.length - 1][1]);
  let labelY = -Infinity;
  for (const series of [...all].sort((a, b) => end(a) - end(b))) {
    const { colour, dashes } = PENS[/** @type {keyof PENS} */ (series.name)];
    const places = series.points.map(([count, ms]) => [x(count), y(ms)]);
    const pen = `fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${dashes}"`;
    parts.push(`<polyline points="${places.join(" ")}" ${pen}/>`);
    parts.push(...places.map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="3.5" fill="${colour}"/>`));
    labelY = Math.max(end(series) + 4, labelY + LABEL_GAP);
    parts.push(text(RIGHT + 12, labelY, series.name, `fill="${colour}" font-weight="bold"`));
  }
  return `\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" \
height="${HEIGHT}" \
font-family="sans-serif" font-size="13" fill="#222" role="img">
${parts.join("\n")}
</svg>
`;
}
