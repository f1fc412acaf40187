import { HAND_WIRED, MATRIX_SIZES, TILE_MATRIX } from "../../hardware/pin-map.js";
import { PROFILE_SENSORS, type ProfileName } from "../../src/core/board.js";
import { milliampsOf, toLevels } from "../../src/lights/index.js";
import { DEFAULT_SETTINGS } from "../../src/records/settings.js";
import { markdownTable } from "./table.js";

/** Of a box that is wired by hand. */
export const LED_SUPPLY = { amps: 2, fuseAmps: 1 } as const;

const BRIDGE_MILLIAMPS = 30;
const HALL_MILLIAMPS = 3.5;
/** 5 V across 10 kΩ, while the switch is closed. */
const PULL_UP_MILLIAMPS = 0.5;

export const SUPPLY_MILLIAMPS = 3000;
export const MOST_TILES = 4;
const PI_MILLIAMPS = 800;
/** 5 V across 8 Ω. */
const AMPLIFIER_MILLIAMPS = 625;
const LINEAR_MILLIAMPS = 10;

interface Branch {
  readonly name: string;
  readonly net: string;
  /** The resistor that sets its limit. */
  readonly kilohms: number;
  milliamps(tiles: number): number;
}

const LEDS: Branch = {
  name: "LEDs",
  net: "+5V_LED",
  kilohms: 36.5,
  milliamps: () => DEFAULT_SETTINGS.leds.maxMilliamps,
};

/** What the base feeds through a current limiter. */
export const BRANCHES: readonly Branch[] = [
  { name: "Pi Zero 2 W", net: "+5V_PI", kilohms: 20, milliamps: () => PI_MILLIAMPS },
  {
    name: "Bridge and sensors",
    net: "+5V_SENSE",
    kilohms: 32.4,
    milliamps: (tiles) => BRIDGE_MILLIAMPS + tiles * TILE_MATRIX.sensors * LINEAR_MILLIAMPS,
  },
  LEDS,
];

/** In mA, the range in which a TPS2553 begins to limit. */
export function limitOf(kilohms: number): { least: number; most: number } {
  return { least: Math.round(25230 / kilohms ** 1.016), most: Math.round(22980 / kilohms ** 0.94) };
}

const usualDraw = (tiles: number): number =>
  BRANCHES.reduce((sum, { milliamps }) => sum + milliamps(tiles), AMPLIFIER_MILLIAMPS);

/** In mA, with everything at its peak and the LEDs shorted. */
export function worstDraw(tiles: number): number {
  return usualDraw(tiles) - LEDS.milliamps(tiles) + limitOf(LEDS.kilohms).most;
}

export function budgetTable(): string {
  const tiles = [1, 2, MOST_TILES];
  const limit = (kilohms: number): string => `${limitOf(kilohms).least} to ${limitOf(kilohms).most}`;
  return markdownTable(
    ["Milliamps, at most", "One tile", "Two tiles", "Four tiles", "Limited to"],
    [
      ...BRANCHES.map(({ name, kilohms, milliamps }) => [name, ...tiles.map(milliamps), limit(kilohms)]),
      ["Amplifier", ...tiles.map(() => AMPLIFIER_MILLIAMPS), ""],
      ["**All**", ...tiles.map(usualDraw), SUPPLY_MILLIAMPS],
      ["**All, with the LEDs shorted**", ...tiles.map(worstDraw), SUPPLY_MILLIAMPS],
    ],
  );
}

const sensorsOf = (profile: ProfileName): number => PROFILE_SENSORS[profile].length;

/** A table with a column for each profile. */
function perProfile(
  head: string,
  rows: readonly (readonly [string, (profile: ProfileName) => number | string])[],
): string {
  return markdownTable(
    [head, ...HAND_WIRED.map((profile) => `\`${profile}\``)],
    rows.map(([name, value]) => [name, ...HAND_WIRED.map(value)]),
  );
}

export function powerTable(): string {
  const all = (profile: ProfileName, colour: number): number[] => PROFILE_SENSORS[profile].map(() => colour);
  const { leds } = DEFAULT_SETTINGS;
  return perProfile("Milliamps", [
    ["LEDs, all dark", (profile) => milliampsOf(all(profile, 0))],
    [
      `LEDs, all white, under the cap of ${leds.maxMilliamps}`,
      (profile) => Math.round(milliampsOf(toLevels(all(profile, 0xffffff), leds))),
    ],
    ["LEDs, all white, were there no cap", (profile) => Math.round(milliampsOf(all(profile, 0xffffff)))],
    ["USB: the bridge with reed switches", () => BRIDGE_MILLIAMPS],
    [
      "USB: the bridge with hall switches, all closed",
      (profile) => BRIDGE_MILLIAMPS + sensorsOf(profile) * (HALL_MILLIAMPS + PULL_UP_MILLIAMPS),
    ],
  ]);
}

export function countedParts(): string {
  const buffers = (profile: ProfileName): number => Math.ceil(sensorsOf(profile) / 4);
  return perProfile("Part", [
    ["WS2812B LED on its own round board of 10 mm", sensorsOf],
    ["**Reed:** glass reed switch, 14 mm, normally open, 30 to 40 AT", sensorsOf],
    ["**Reed:** 1N4148 diode", sensorsOf],
    ["**Hall:** DRV5033AJ in TO-92", sensorsOf],
    ["**Hall:** 74HC125 in DIP-14", buffers],
    ["**Hall:** 10 kΩ resistor", (profile) => sensorsOf(profile) + MATRIX_SIZES[profile].rows],
    ["**Hall:** 100 nF ceramic capacitor", (profile) => sensorsOf(profile) + buffers(profile)],
  ]);
}
