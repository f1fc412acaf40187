import Board from "johnny-five/lib/board.js";
import { describe, expect, test } from "vitest";
import { LINK_FAULTS } from "../../hardware/emulator/cable.js";
import { wiringFor } from "../../hardware/emulator/wiring.js";
import { PROFILE_NAMES, PROFILE_SENSORS, type Sensor, SMALL_SQUARES } from "../../src/core/board.js";
import { PROFILES } from "../../src/core/profiles.js";
import { pick, seededRandom } from "../../src/core/random.js";
import { settingsFor } from "../support/stepped-hardware.js";
import { brief, connectedRig, rainbow, startRig } from "./rig.js";

const BUILDS = PROFILE_NAMES.flatMap((profile) => PROFILES[profile].builds.map((kind) => [profile, kind] as const));

describe.each(BUILDS)("the %s profile with %s", (profile, kind) => {
  const sensors = PROFILE_SENSORS[profile];
  const wiring = wiringFor(profile, kind);

  test("sees each of a burst of changes in order, while the LEDs are busy", async () => {
    const { panel, hardware, news } = await connectedRig(profile, { wiring });
    const wanted = sensors.flatMap((sensor) => {
      const full = sensor.startsWith("tray");
      panel.setSensor(sensor, !full);
      panel.setSensor(sensor, full);
      panel.setButton(true);
      panel.setButton(false);
      return [`${full ? "-" : "+"}${sensor}`, `${full ? "+" : "-"}${sensor}`, "press", "release"];
    });
    const seen: string[] = [];
    for (let n = 0; seen.length < wanted.length && n < 5 * wanted.length; n++) {
      hardware.show(rainbow(sensors.length, n));
      seen.push(...(await news(5)));
    }
    expect(seen).toEqual(wanted);
  });

  test("shows the newest frame, and is dark and quiet once closed", async () => {
    const { hardware, panel, frames, advance, news } = await connectedRig(profile, { wiring });
    for (let n = 0; n < 10; n++) hardware.show(rainbow(sensors.length, n));
    await advance(30);
    expect(frames).toEqual([rainbow(sensors.length), rainbow(sensors.length, 9)]);
    hardware.show(rainbow(sensors.length));
    await advance(4);
    panel.setSensor(sensors[0], true);
    await hardware.close();
    expect(await news(7000)).toEqual([]);
    expect(frames.slice(3)).toEqual([sensors.map(() => 0)]);
    expect(hardware.health().connected).toBe(false);
  });
});

test("a frame that changes only the start of the chain leaves the rest, and comes sooner", async () => {
  const { hardware, advance, lights } = await connectedRig("tray");
  const roundTrips: number[] = [];
  for (const frame of [rainbow(32), rainbow(32).with(2, 0)]) {
    hardware.show(frame);
    await advance(20);
    expect(lights()).toEqual(frame);
    roundTrips.push(hardware.health().frameMs!);
  }
  expect(roundTrips[1]).toBeLessThan(roundTrips[0]);
});

describe("wiring", () => {
  const mirrored = SMALL_SQUARES.map((_, n) => SMALL_SQUARES[n ^ 3]);

  test("is undone by the settings", async () => {
    const base = settingsFor("basic", { sensorOrder: mirrored, inverted: ["b2"] });
    const settings = { ...base, leds: { ...base.leds, order: SMALL_SQUARES.toReversed() } };
    const { panel, hardware, news, lights } = startRig("basic", { settings });
    expect(await news(50)).toEqual(["found"]);
    panel.setSensor("a1", true);
    panel.setSensor("b2", true);
    hardware.show(rainbow(16));
    expect(await news(50)).toEqual(["+a1", "+b2"]);
    expect(lights()).toEqual(rainbow(16));
  });

  test("shows through without them", async () => {
    const wiring = {
      profile: "basic",
      sensorOrder: mirrored,
      inverted: ["b2"],
      ledOrder: SMALL_SQUARES.toReversed(),
    } as const;
    const { panel, hardware, news, lights } = startRig("basic", { wiring });
    expect(await news(50)).toEqual(["found c2"]);
    panel.setSensor("a1", true);
    hardware.show(rainbow(16));
    expect(await news(50)).toEqual(["+d1"]);
    expect(lights()).toEqual(rainbow(16).toReversed());
  });

  test.each([
    [[], ["+a1", "+c1", "+a3"]],
    [["a1"], ["+a1", "+c1", "+a3", "+c3"]],
  ] as const)("without the diodes %j, three corners read as %j", async (missingDiodes, seen) => {
    const { panel, news } = await connectedRig("basic", { wiring: { profile: "basic", missingDiodes } });
    for (const square of ["a1", "c1", "a3"] as const) panel.setSensor(square, true);
    expect(await news(50)).toEqual(seen);
  });

  test("of a tray is left alone by a basic host, whose first frame puts its LEDs out", async () => {
    const { panel, hardware, news, lights } = startRig("basic", { wiring: { profile: "tray" } });
    expect(await news(50)).toEqual(["found"]);
    panel.setSensor("tray3", false);
    panel.setSensor("d4", true);
    hardware.show(rainbow(16));
    expect(await news(50)).toEqual(["+d4"]);
    expect(lights()).toEqual([...rainbow(16), ...Array(16).fill(0)]);
  });
});

describe("a link fault", () => {
  test.each([
    ["unplug", ["lost unplugged"]],
    ["rename", ["lost unplugged"]],
    ["silence", ["lost silent"]],
    ["wrong-firmware", ["lost unplugged", "lost wrong-firmware"]],
    ["noise", ["warning link", "lost noise"]],
    ["lost-bytes", ["warning link", "lost noise"]],
  ] as const)("%s is told once, and heals with the board and the frame as they are", async (fault, told) => {
    const { panel, hardware, faults, news, lights } = await connectedRig("basic");
    faults.begin(fault, 0.4);
    panel.setSensor("b3", true);
    hardware.show(rainbow(16));
    expect(await news(8000)).toEqual(told);
    expect(hardware.health().connected).toBe(false);
    faults.end();
    expect(await news(9000)).toEqual(["found b3"]);
    expect(lights()).toEqual(rainbow(16));
    expect(hardware.health()).toMatchObject({ connected: true, reconnects: 1, firmware: "Casilla 1.2" });
    await hardware.close();
  });

  test.each(["reset", "hang"] as const)("%s is told as a reset within half a second", async (fault) => {
    const { panel, hardware, faults, news, lights } = await connectedRig("basic");
    panel.setSensor("b3", true);
    hardware.show(rainbow(16));
    await news(50);
    faults.begin(fault);
    expect(await news(500)).toEqual(["lost reset", "found b3"]);
    expect(lights()).toEqual(rainbow(16));
  });

  test("that hides the banner of a reset is still told", async () => {
    const { faults, news } = await connectedRig("basic");
    faults.begin("reset");
    faults.begin("silence");
    await news(100);
    faults.end();
    expect(await news(1500)).toEqual(["lost reset", "found"]);
  });

  test("is not seen in a bootloader that swallows two seconds", async () => {
    const { news } = startRig("basic", { bootMs: 2000 });
    expect(await news(2100)).toEqual(["found"]);
  });

  test("that is brief loses nothing: the changes come again with their own times", async () => {
    const { panel, faults, news, events, hardware } = await connectedRig("basic");
    faults.begin("silence");
    for (const occupied of [true, false, true]) {
      panel.setSensor("a1", occupied);
      await news(200);
    }
    faults.end();
    expect((await news(600)).filter((event) => event !== "warning link")).toEqual(["+a1", "-a1", "+a1"]);
    const times = events.filter(({ type }) => type === "change").map(({ at }) => at);
    times.forEach((at, n) => expect(Math.abs(at - (55 + 200 * n))).toBeLessThan(20));
    expect(hardware.health().missedReports).toBe(3);
  });

  test("that outlasts the bridge's memory gives the board afresh", async () => {
    const { panel, faults, news } = await connectedRig("basic");
    faults.begin("silence");
    for (let n = 0; n < 41; n++) panel.setSensor("a1", n % 2 === 0);
    await news(500);
    faults.end();
    expect(await news(1000)).toEqual(["lost noise", "found a1"]);
  });

  test("makes no press or release of a button that is held through it", async () => {
    const { panel, faults, news } = await connectedRig("basic");
    panel.setButton(true);
    await news(50);
    faults.begin("reset");
    await news(50);
    for (const pressed of [false, true, false]) panel.setButton(pressed);
    expect(await news(100)).toEqual(["press", "release"]);
  });

  test(
    "of any kind, at random, never invents, drops or reorders a change, and leaves nothing behind",
    { tags: ["long"] },
    async () => {
      const boards = Board.cache.length;
      const { panel, faults, news, events, hardware, clock, lights } = await connectedRig("basic");
      const random = seededRandom(7);
      const board = new Set<Sensor>();
      const truth = [{ at: 0, change: "", board: "found" }];
      for (let round = 0; round < 24; round++) {
        faults.begin(LINK_FAULTS[round % LINK_FAULTS.length], 0.06 * random());
        for (let step = Math.floor(30 * random()), left = step + 20; left > 0; left--, step--) {
          if (step === 0) faults.end();
          const sensor = pick(random, SMALL_SQUARES);
          if (!board.delete(sensor)) board.add(sensor);
          panel.setSensor(sensor, board.has(sensor));
          const found = ["found", ...SMALL_SQUARES.filter((square) => board.has(square))].join(" ");
          truth.push({ at: clock.now(), change: `${board.has(sensor) ? "+" : "-"}${sensor}`, board: found });
          hardware.show(rainbow(16, truth.length));
          await news(15 + Math.floor(150 * random()));
        }
      }
      await news(20_000);

      let next = 0;
      for (const event of events) {
        if (event.type === "found")
          next = 1 + truth.findLastIndex(({ at, board }) => at <= event.at && board === brief(event));
        if (event.type === "found") expect(event.at - (truth[next]?.at ?? Infinity)).toBeLessThan(15);
        if (event.type === "change") expect(brief(event)).toBe(truth[next++].change);
      }
      expect(next).toBe(truth.length);
      expect(events.filter(({ type }) => type === "change").length).toBeGreaterThan(truth.length / 3);
      expect(hardware.health().missedReports).toBeGreaterThan(10);
      expect(lights()).toEqual(rainbow(16, truth.length));
      await hardware.close();
      expect(Board.cache.length).toBe(boards);
    },
  );
});
