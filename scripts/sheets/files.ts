import { readFileSync } from "node:fs";
import { HAND_WIRED } from "../../hardware/pin-map.js";
import { BUILT_IN_GAMES } from "../../src/games/list.js";
import { packagePath } from "../../src/package-path.js";
import { LANGUAGES } from "../../src/print-kit/words.js";
import { PRINTS } from "../game-print.js";
import { gameCard } from "./game-card.js";
import { SIGNAL_LEGEND } from "./legend.js";
import { lidCard } from "./lid-card.js";
import { fieldTable, forceTable, marginTable } from "./magnets.js";
import { menuCard } from "./menu-card.js";
import { budgetTable, countedParts, powerTable } from "./power.js";
import { scadSizes } from "./scad-sizes.js";
import { markdownTable } from "./table.js";
import { piDiagram, speakerDiagram, SWITCHES, wiringDiagram } from "./wiring.js";

const MAKING = "hardware/making";

/** A page whose tables, each between `<!-- NAME -->` and `<!-- end -->`, are brought up to date. */
function withTables(path: string, tables: Readonly<Record<string, string>>): [string, string] {
  let page = readFileSync(packagePath(path), "utf8");
  for (const [name, table] of Object.entries(tables)) {
    const place = new RegExp(`<!-- ${name} -->\n[^]*?<!-- end -->`);
    if (!place.test(page)) throw new Error(`${path} has no place for the table "${name}".`);
    page = page.replace(place, () => `<!-- ${name} -->\n\n${table}\n\n<!-- end -->`);
  }
  return [path, page];
}

function signalTable(): string {
  return markdownTable(
    ["Light", "Meaning"],
    Object.values(SIGNAL_LEGEND).map(({ look, meaning }) => [look, meaning.en]),
  );
}

function cardLinks(): string {
  const link = (label: string, id: string, language: string): string => `[${label}](print/cards/${id}-${language}.svg)`;
  const others = LANGUAGES.filter((language) => language !== "en");
  return BUILT_IN_GAMES.definitions
    .map(({ id, name }) => `${link(name, id, "en")} (${others.map((other) => link(other, id, other)).join(", ")})`)
    .join(", ");
}

/** Every file that is made from the pin map, the lights' tables or the box's dimensions, by its path. */
export function generatedFiles(): ReadonlyMap<string, string> {
  const diagrams = HAND_WIRED.flatMap((profile) =>
    SWITCHES.map((kind): [string, string] => [`${MAKING}/wiring/${profile}-${kind}.svg`, wiringDiagram(profile, kind)]),
  );
  const printed = LANGUAGES.flatMap((language): [string, string][] => [
    [`${MAKING}/print/lid-card-${language}.svg`, lidCard(language)],
    [`${MAKING}/print/menu-card-${language}.svg`, menuCard(language)],
    ...[...PRINTS].map(([id, print]): [string, string] => [
      `${MAKING}/print/cards/${id}-${language}.svg`,
      gameCard(id, print, language),
    ]),
    ...[...PRINTS.values()]
      .flatMap((print) => Object.entries(print.sheets?.(language) ?? {}))
      .map(([name, sheet]): [string, string] => [`${MAKING}/print/${name}-${language}.svg`, sheet]),
  ]);
  return new Map([
    [`${MAKING}/box/sizes.scad`, scadSizes()],
    ...diagrams,
    [`${MAKING}/wiring/pi-pins.svg`, piDiagram()],
    [`${MAKING}/wiring/speaker.svg`, speakerDiagram()],
    ...printed,
    withTables(`${MAKING}/by-hand.md`, { parts: countedParts(), power: powerTable() }),
    withTables(`${MAKING}/power.md`, { budget: budgetTable() }),
    withTables(`${MAKING}/magnets.md`, { fields: fieldTable(), margins: marginTable(), forces: forceTable() }),
    withTables(`${MAKING}/README.md`, { cards: cardLinks() }),
    withTables("docs/lights.md", {
      signals: signalTable(),
    }),
  ]);
}
