// Draws a scene. The unit is the radius of the players' ring, and the origin its centre.
import { CREW, OBSTACLES, playerArt, sprite } from "./art.js";
import { EFFECT_MS, FAR_RING, RING_MS } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

const TURN = 2 * Math.PI;
const EDGE = 1.17; // of the canvas
const MOUTH = 0.15; // the far ring
const MAX_PIXELS = 1200; // more costs frames on a television, and shows nothing new
const HURT_MS = 350;

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const obstacleSprites = new Map(
  Object.entries(OBSTACLES).map(([category, { art }]) => [Number(category), sprite(art)]),
);
const playerSprites = CREW.map((_, i) => ({
  alive: sprite(playerArt(i + 1)),
  dead: sprite(playerArt(i + 1, false)),
}));

/** @param {number} ring */
const radiusOf = (ring) => MOUTH ** (ring / FAR_RING);

/** @param {Scene} scene @param {number} lane */
const angleOf = (scene, lane) => (TURN * (lane + 1)) / scene.lanes;

/** @param {HTMLCanvasElement} canvas */
function centredPen(canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const middle = canvas.width / 2;
  pen.setTransform(middle / EDGE, 0, 0, middle / EDGE, middle, middle);
  return pen;
}

export class Tunnel {
  #canvas;
  #pen;
  #walls = document.createElement("canvas");
  #wallLanes = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = centredPen(canvas);
    new ResizeObserver(() => {
      const side = Math.min(canvas.clientWidth, canvas.clientHeight) * devicePixelRatio;
      canvas.width = canvas.height = Math.max(1, Math.min(MAX_PIXELS, Math.round(side)));
      this.#pen = centredPen(canvas);
      this.#wallLanes = 0;
    }).observe(canvas);
  }

  /** @param {Scene} scene @param {number} now */
  draw(scene, now) {
    const pen = this.#pen;
    if (this.#wallLanes !== scene.lanes) this.#paintWalls(scene);
    pen.globalAlpha = 1;
    pen.clearRect(-EDGE, -EDGE, 2 * EDGE, 2 * EDGE);
    pen.drawImage(this.#walls, -EDGE, -EDGE, 2 * EDGE, 2 * EDGE);
    this.#drawRings(now);
    if (scene.playing) this.#drawBeams(scene, now);
    this.#drawObstacles(scene, now);
    this.#drawRunners(scene, now);
    for (const effect of scene.effects) this.#drawEffect(scene, effect, now);
  }

  /** What never moves is painted once for each size and number of lanes. @param {Scene} scene */
  #paintWalls(scene) {
    this.#wallLanes = scene.lanes;
    this.#walls.width = this.#walls.height = this.#canvas.width;
    const pen = centredPen(this.#walls);
    const shades = ["#134058", "#0e3247", "#10394f"];
    for (let lane = 0; lane < scene.lanes; lane++) {
      const odd = scene.lanes % 2 && lane === scene.lanes - 1; // or two of a shade would meet
      pen.beginPath();
      pen.moveTo(0, 0);
      pen.arc(0, 0, 1, angleOf(scene, lane - 0.5), angleOf(scene, lane + 0.5));
      pen.closePath();
      Object.assign(pen, {
        fillStyle: shades[odd ? 2 : lane % 2],
        strokeStyle: "#2d6683",
        lineWidth: 0.004,
      });
      pen.fill();
      pen.stroke();
    }

    const depth = pen.createRadialGradient(0, 0, 0, 0, 0, EDGE);
    depth.addColorStop(0.1, "#02080d");
    depth.addColorStop(0.3, "#02080d90");
    depth.addColorStop(0.76, "#02080d00");
    depth.addColorStop(1 / EDGE, "#3fd8f038");
    depth.addColorStop(0.96, "#3fd8f000");
    pen.fillStyle = depth;
    pen.fillRect(-EDGE, -EDGE, 2 * EDGE, 2 * EDGE);

    Object.assign(pen, { strokeStyle: "#8be6f5", lineWidth: 0.012, lineCap: "round" });
    const gap = scene.lanes / 300;
    for (let lane = 0; lane < scene.lanes; lane++) {
      pen.beginPath();
      pen.arc(0, 0, 1, angleOf(scene, lane - 0.5 + gap), angleOf(scene, lane + 0.5 - gap));
      pen.stroke();
    }
  }

  /** @param {number} now */
  #drawRings(now) {
    const pen = this.#pen;
    pen.strokeStyle = "#5fc3e0";
    for (let ring = calm.matches ? 1 : 1 - ((now / RING_MS) % 1); ring <= FAR_RING; ring++) {
      pen.globalAlpha = 0.3 * Math.min(1, ring, (FAR_RING - ring) / 4);
      pen.lineWidth = 0.007 * radiusOf(ring);
      pen.beginPath();
      pen.arc(0, 0, radiusOf(ring), 0, TURN);
      pen.stroke();
    }
  }

  /** Tints each player's lane, so that they see what is coming for them.
   * @param {Scene} scene @param {number} now */
  #drawBeams(scene, now) {
    const pen = this.#pen;
    scene.runners.forEach((runner, i) => {
      const lane = scene.laneOf(runner, now);
      const [from, to] = [angleOf(scene, lane - 0.5), angleOf(scene, lane + 0.5)];
      pen.globalAlpha = runner.energy && runner.present ? 0.13 : 0.03;
      pen.fillStyle = CREW[i].colour;
      pen.beginPath();
      pen.arc(0, 0, 1, from, to);
      pen.arc(0, 0, MOUTH, to, from, true);
      pen.fill();
    });
  }

  /** @param {CanvasImageSource} image @param {number} x @param {number} y @param {number} size */
  #stamp(image, x, y, size) {
    this.#pen.drawImage(image, x - size / 2, y - size / 2, size, size);
  }

  /** @param {Scene} scene @param {number} now */
  #drawObstacles(scene, now) {
    if (!scene.playing && calm.matches) return;
    const size = scene.lanes > 8 ? 0.25 : 0.3;
    for (const { category, lane, since } of scene.obstacles) {
      const ring = FAR_RING - (now - since) / RING_MS;
      const [angle, radius] = [angleOf(scene, lane), radiusOf(ring)];
      const fade = Math.max(0, Math.min(1, 2 * (FAR_RING - ring), 1 + 4 * ring));
      this.#pen.globalAlpha = fade * (scene.playing ? 1 : 0.6);
      const image = /** @type {HTMLCanvasElement} */ (obstacleSprites.get(category));
      this.#stamp(image, radius * Math.cos(angle), radius * Math.sin(angle), size * radius ** 0.8);
    }
  }

  /** @param {Scene} scene @param {number} now */
  #drawRunners(scene, now) {
    const pen = this.#pen;
    const lanes = scene.runners.map((runner) => scene.laneOf(runner, now));
    scene.runners.forEach((runner, i) => {
      // Those who share a lane shrink and stand side by side.
      let [crowd, shift] = [0, 0];
      lanes.forEach((lane, other) => {
        const apart = Math.abs(lane - lanes[i]) % scene.lanes;
        const overlap = Math.max(0, 1 - Math.min(apart, scene.lanes - apart));
        crowd += overlap;
        shift += overlap * Math.sign(i - other);
      });
      const size = 0.21 / crowd ** 0.4;
      const hurt = calm.matches ? 0 : Math.max(0, 1 - (now - runner.hurtAt) / HURT_MS);
      const angle =
        angleOf(scene, lanes[i]) + 0.55 * size * shift + 0.03 * hurt * Math.sin(now / 15);
      const [x, y] = [Math.cos(angle), Math.sin(angle)];

      pen.globalAlpha = runner.present || !scene.playing ? 1 : 0.25;
      if (scene.playing) {
        pen.fillStyle = "#06121c";
        pen.beginPath();
        pen.arc(x, y, 0.62 * size, 0, TURN);
        pen.fill();
        pen.strokeStyle = CREW[i].colour;
        pen.lineWidth = 0.07 * size;
        pen.beginPath();
        pen.arc(x, y, 0.62 * size, -TURN / 4, TURN * (runner.energy / 100 - 1 / 4));
        pen.stroke();
      }
      this.#stamp(playerSprites[i][runner.energy || !scene.playing ? "alive" : "dead"], x, y, size);
    });
  }

  /** @param {Scene} scene @param {import("./scene.js").Effect} effect @param {number} now */
  #drawEffect(scene, { lane, colour, since, text }, now) {
    const pen = this.#pen;
    const progress = Math.max(0, (now - since) / EFFECT_MS);
    const spread = 1 - (1 - progress) ** 3;
    const [x, y] = [Math.cos(angleOf(scene, lane)), Math.sin(angleOf(scene, lane))];
    pen.globalAlpha = 1 - progress ** 2;
    pen.fillStyle = colour;
    if (text) {
      // Beside the player: further in, it would look like the price of the next obstacle.
      const beside = angleOf(scene, lane) + 0.2 + 0.04 * spread;
      pen.save();
      pen.translate(1.05 * Math.cos(beside), 1.05 * Math.sin(beside));
      pen.scale(0.001, 0.001); // browsers round or refuse fonts of less than a pixel
      Object.assign(pen, {
        font: "800 72px system-ui, sans-serif",
        textAlign: "center",
        textBaseline: "middle",
        strokeStyle: "#06121c",
        lineWidth: 16,
        lineJoin: "round",
      });
      pen.strokeText(text, 0, 0);
      pen.fillText(text, 0, 0);
      pen.restore();
      return;
    }
    for (let spark = 0; spark < 14; spark++) {
      const [angle, reach] = [
        since + (spark * TURN) / 14,
        0.1 + spread * (spark % 2 ? 0.04 : 0.07),
      ];
      pen.beginPath();
      pen.arc(
        x + reach * Math.cos(angle),
        y + reach * Math.sin(angle),
        0.018 * (1 - progress),
        0,
        TURN,
      );
      pen.fill();
    }
  }
}
