import { PROFILE_SENSORS, type Sensor } from "../../contracts/board.js";
import type { Settings } from "../../contracts/settings.js";
import { quoted } from "../../kit/parsed.js";
import { DEFAULT_SETTINGS, findKey, type Key, KEYS, SECTIONS, valueOf, withValue } from "./keys.js";
import { pathOf, splitStatements } from "./statements.js";

export interface SettingsReading {
  /** Every valid key, and defaults for the rest. */
  readonly settings: Settings;
  /** Sentences, each of which names its key or its line. */
  readonly problems: readonly string[];
}

const SENSOR_LISTS = ["sensorOrder", "order", "inverted", "ignored"];
const LONGEST_SHOWN_VALUE = 60;

const titleOf = ({ section, name }: Key): string => `${section}.${name}`;

function shown(value: unknown): string {
  const text = typeof value === "number" ? String(value) : JSON.stringify(value);
  return text.length > LONGEST_SHOWN_VALUE ? `${text.slice(0, LONGEST_SHOWN_VALUE)}…` : text;
}

function unknownKey(path: readonly string[]): string {
  const neighbours = KEYS.filter(({ section }) => section === path[0].toLowerCase());
  const valid =
    neighbours.length > 0
      ? `[${neighbours[0].section}] has ${neighbours.map(({ name }) => name).join(", ")}`
      : `keys stand under ${SECTIONS.map((section) => `[${section}]`).join(", ")}`;
  return `there is no key ${quoted(path.join("."))}; ${valid}.`;
}

/** Why a value that is valid by itself does not go with the other settings; null if it does. */
function clashOf(key: Key, settings: Settings): string | null {
  const { board, button, leds } = settings;
  if (titleOf(key) === "button.driver" && button.driver === "gpio" && leds.driver === "ws281x") {
    return button.pin === leds.pin ? `cannot be "gpio" while button.pin and leds.pin are both ${leds.pin}` : null;
  }
  const listed = SENSOR_LISTS.includes(key.field) ? (valueOf(settings, key) as readonly Sensor[] | null) : null;
  if (listed === null) return null;
  const all = PROFILE_SENSORS[board.profile];
  const foreign = listed.find((sensor) => !all.includes(sensor));
  if (foreign !== undefined) return `names ${foreign}, which the profile "${board.profile}" does not have`;
  if (key.unset === undefined) return null;
  const miscounted = all.find((sensor) => listed.filter((other) => other === sensor).length !== 1);
  if (miscounted === undefined) return null;
  const slip = listed.includes(miscounted) ? "repeats" : "lacks";
  return `${slip} ${miscounted}; it must name each of the ${all.length} sensors of "${board.profile}" once, or be []`;
}

export function readSettings(text: string): SettingsReading {
  const lines = text.split("\n");
  const problems: string[] = [];
  const lineOf = new Map<Key, number>();
  const complain = (line: number, sentence: string): unknown => problems.push(`Line ${line + 1}: ${sentence}`);
  let settings = DEFAULT_SETTINGS;

  for (const statement of splitStatements(lines)) {
    const { start, values } = statement;
    if (values === null) {
      const key = statement.isHeading ? undefined : findKey(pathOf(statement, lines));
      const advice = key ? `${titleOf(key)} must be ${key.allowed}` : "a line is a [heading] or key = value";
      complain(start, `${quoted(lines[start].trim())} is not valid TOML; ${advice}.`);
    }
    for (const [path, given] of values ?? []) {
      const key = findKey(path);
      const value = key?.schema.safeParse(given);
      if (key === undefined) complain(start, unknownKey(path));
      else if (!value?.success)
        complain(start, `${titleOf(key)} cannot be ${shown(given)}; it must be ${key.allowed}.`);
      else if (lineOf.has(key)) complain(start, `${titleOf(key)} is set twice; the first counts.`);
      else {
        lineOf.set(key, start);
        settings = withValue(settings, key, value.data);
      }
    }
  }

  for (const [key, line] of lineOf) {
    const clash = clashOf(key, settings);
    if (clash === null) continue;
    complain(line, `${titleOf(key)} ${clash}.`);
    settings = withValue(settings, key, valueOf(DEFAULT_SETTINGS, key));
  }
  return { settings, problems };
}
