import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { percentile } from "../../bench/figure.js";
import { generateTrace } from "../../bench/hands/generate.js";
import { COMMON_HABITS, RARE_HABITS } from "../../bench/hands/habits.js";
import { readTrace, withoutLastPasses } from "../../bench/hands/judge.js";
import { readyRun } from "../../bench/hands/run.js";
import {
  ALL_SITTINGS,
  atPaces,
  CHASM_SITTINGS,
  PLAIN_SITTINGS,
  tracesOf,
  withSensors,
} from "../../bench/hands/sittings.js";
import { changesIn, delaysOf } from "../../bench/hands/statistics.js";
import { SENSOR_KINDS } from "../../hardware/model/sizes.js";
import { PROFILE_SENSORS } from "../../src/core/board.js";
import { matchAt } from "../../src/core/match.js";
import { pick, seededRandom } from "../../src/core/random.js";
import { BUILT_IN_GAMES } from "../../src/games/list.js";
import { stepReading, wakeAt } from "../../src/sensing/reader.js";
import { parseTraces, type Trace } from "../../src/traces/trace.js";
import { matchOf } from "./support.js";

const CASES = "test/cases/hands";

function casesOf(habit: string, folder = CASES): Trace[] {
  const traces = parseTraces(readFileSync(`${folder}/${habit}.trace`, "utf8"), BUILT_IN_GAMES);
  if (!traces.ok) throw new Error(traces.cause.message);
  return traces.value;
}

const generated = (...what: Parameters<typeof tracesOf>) => [...tracesOf(...what)];

function expectReadAsMeant(traces: readonly Trace[]) {
  traces.forEach((trace, index) => {
    const meant = withoutLastPasses(trace.meant ?? []);
    expect(withoutLastPasses(readTrace(trace).moves), `${trace.setup}, trace ${index}`).toEqual(meant);
  });
}

describe("generated hands", () => {
  test.each([...COMMON_HABITS, ...RARE_HABITS])("with the habit %s are read as meant", (habit) => {
    expectReadAsMeant(generated(ALL_SITTINGS, [habit], 1));
    expectReadAsMeant(generated(withSensors(ALL_SITTINGS, "reed"), [habit], 1, 1));
  });

  test("that hold a pusher before they shove are read as meant", () => {
    expectReadAsMeant(generated(CHASM_SITTINGS, ["hold"], 10));
  });

  test("with all the common habits at once are read as meant", () => {
    expectReadAsMeant(generated(ALL_SITTINGS, COMMON_HABITS, 4));
    expectReadAsMeant(generated(withSensors(ALL_SITTINGS, "hall"), COMMON_HABITS, 4, 4));
  });

  test.each(SENSOR_KINDS)("with a poor aim over %s sensors are read as meant at any pace", (kind) => {
    const sittings = withSensors(CHASM_SITTINGS, kind).map((sitting) => ({ ...sitting, aim: 4 }));
    for (const pace of [0.5, 1, 3]) expectReadAsMeant(generated(atPaces(sittings, [pace]), [], 2));
  });

  test.each(COMMON_HABITS)("show the habit %s at least as often as the case files do", { tags: ["long"] }, (habit) => {
    const startsQuickly = ({ events, done }: Trace) =>
      (done ?? []).filter((at) => events.some((event) => event.at > at && event.at <= at + 1000)).length;
    const measure = (traces: readonly Trace[]) =>
      (habit === "quick" ? traces.reduce((sum, trace) => sum + startsQuickly(trace), 0) : changesIn(traces)) /
      traces.reduce((sum, { meant }) => sum + (meant?.length ?? 0), 0);
    // Random games differ by a few per cent in how many pieces a move handles.
    expect(measure(generated(PLAIN_SITTINGS, [habit], 10))).toBeGreaterThan(0.95 * measure(casesOf(habit)));
  });
});

describe("the case files", () => {
  test.each(["tidy", "slide", "chatter"])("of %s play are announced promptly and never withdrawn", (habit) => {
    for (const trace of casesOf(habit)) {
      const run = readTrace(trace);
      const delays = delaysOf(trace, run);
      expect(run.withdrawn).toBe(0);
      expect(percentile(delays, 50)).toBeLessThanOrEqual(350);
      expect(Math.max(...delays)).toBeLessThanOrEqual(1200);
    }
  });

  test("of shoves over flat reeds are read rightly, or end in a question that offers the last push", () => {
    const runs = casesOf("reed-pushes", "test/cases").map((trace) => ({ meant: trace.meant!, run: readTrace(trace) }));
    const [asked, ...others] = runs.filter(({ meant, run }) => run.moves.join() !== meant.join());
    expect(others).toEqual([]);
    expect([...asked.run.moves, ...asked.run.view.question!.choices[0].add]).toEqual(asked.meant);
  });

  test("each say what was meant", () => {
    const habits = readdirSync(CASES).map((file) => file.replace(/\.trace$/, ""));
    expect(habits.flatMap((habit) => casesOf(habit)).filter(({ meant }) => meant === null)).toEqual([]);
  });
});

describe.each(ALL_SITTINGS.map((sitting) => [`${sitting.setup} on ${sitting.profile}`, sitting] as const))(
  "%s",
  (_, sitting) => {
    test("under random events proposes only legal moves, is pure, and comes to rest", () => {
      const { setup, profile, seats = [] } = sitting;
      const random = seededRandom(7);
      const guidedSeats = seats.flatMap((player, seat) => (player === "human" ? [] : [seat]));
      const sensors = PROFILE_SENSORS[profile];
      for (let round = 0; round < 12; round++) {
        const match = matchOf(setup, generateTrace(sitting, [], round, 3 * round).meant.join(" "));
        // The run checks every proposal against the rules.
        const run = readyRun({ match, profile, guidedSeats, ignored: round % 4 === 0 ? [pick(random, sensors)] : [] });
        for (let step = 0; step < 60; step++) {
          const at = run.now + pick(random, [0, 20, 150, 400, 1500, 12_000]);
          run.runUntil(at);
          const { game, position } = run.match;
          const wrong = [...run.view.take, ...run.view.put.map(({ sensor }) => sensor), ...run.view.lifted];
          const sensor = pick(random, wrong.length > 0 && random() < 0.6 ? wrong : sensors);
          const change = { type: "change", sensor, occupied: random() < 0.5 } as const;
          const rare = [
            { type: "answer", choice: 0 },
            { type: "allow", moves: game.legal(position).slice(0, 1) },
            { type: "name", kind: "M" },
            { type: "match", match: matchAt(run.match, run.match.ply - 1) },
            { type: "found", occupied: [...game.pieces(position).keys()], fresh: false },
          ] as const;
          const event = { ...(random() < 0.8 ? change : pick(random, rare)), at };
          const before = run.reading;
          const first = stepReading(before, event);
          run.send(event);
          expect(run.view).toEqual(first.reading.view);
          expect(wakeAt(run.reading) ?? Infinity).toBeGreaterThan(at);
        }
        run.runUntil(run.now + 90_000);
        expect(wakeAt(run.reading)).toBeNull();
      }
    });
  },
);
