// Reading a world's files takes time in line with their size.
import { makeFolder } from "../../tests/e2e/support.js";
import { timed } from "../harness.js";
import { ringFiles } from "../ring.js";

/** @param {import("../harness.js").Bench} bench */
export default async function* (bench) {
  const [small, large] = [10_000, 100_000].map((rooms) => makeFolder(ringFiles(rooms)));
  const { few, many } = await bench.repeat(async () => ({
    few: await timed(async () => bench.run(["check", small])),
    many: await timed(async () => bench.run(["check", large])),
  }));
  yield { name: "check: 10,000 rooms", figure: few, unit: "ms", atMost: 150 };
  yield { name: "check: 100,000 rooms against 10,000", figure: many / few, unit: "×", atMost: 16 };
}
