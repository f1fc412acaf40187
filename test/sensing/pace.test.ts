import { expect, it } from "vitest";
import { generateTrace } from "../../bench/hands/generate.js";
import { isMisread, readTrace, wasOffered } from "../../bench/hands/judge.js";
import { delaysOf } from "../../bench/hands/statistics.js";
import { BUILT_IN_GAMES } from "../../src/games/list.js";
import { unknownTempo, withFlights } from "../../src/sensing/pace.js";
import { parseTraces } from "../../src/sensing/trace.js";

it("keeps the usual pace until the flights say otherwise, and is not led off by one long thought", () => {
  const usual = withFlights(unknownTempo(2), 0, [300, 180, 450]);
  expect(usual.paces).toEqual([1, 1]);
  expect(withFlights(usual, 0, [1400, 6000]).paces).toEqual([1, 1]);
});

it("learns a slow and a quick player apart, and a seat that changes hands", () => {
  const slow = withFlights(unknownTempo(2), 0, [900, 400, 750, 980]);
  const both = withFlights(slow, 1, [70, 200, 90, 150]);
  expect(both.paces).toEqual([2, 0.5]);
  expect(withFlights(both, 0, Array(5).fill([120, 300, 480]).flat()).paces).toEqual([1, 0.5]);
});

it.each([[[0.5]], [[2]], [[3]], [[0.5, 2]], [[2, 0.5]]])(
  "reads pushes made piece by piece at the paces %j",
  (paces) => {
    for (const players of [2, 3, 4]) {
      for (let seed = 0; seed < 8; seed++) {
        const trace = generateTrace(
          { setup: `chasm players=${players}`, profile: "basic", paces },
          ["order"],
          seed,
          36,
        );
        expect(isMisread(readTrace(trace), trace.meant), `${players} players, seed ${seed}`).toBe(false);
      }
    }
  },
);

it("announces a slow player's plain move as soon as anyone's", () => {
  const trace = generateTrace({ setup: "dao", profile: "basic", paces: [3] }, [], 1, 20);
  expect(Math.min(...delaysOf(trace, readTrace(trace)))).toBe(300);
});

it("tells a misread that offered the right move from a silent one", () => {
  // A shove over the edge that only the pusher's sensor saw.
  const [trace] = parseTraces("game chasm\nmoves a2 c3 d1 d4 b3 a1 c4 b2\n1000 -a2", BUILT_IN_GAMES).value;
  const run = readTrace(trace);
  expect(wasOffered(run, [...trace.moves, "a2-a1"])).toBe(true);
  expect(wasOffered(run, [...trace.moves, "a2-a3"])).toBe(false);
});
