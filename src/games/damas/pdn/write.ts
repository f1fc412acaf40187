import type { MatchRecord, Tag } from "../../../contracts/records.js";
import { type DamasPosition, type DamasRules, damasRulesOf, formatDamasFen } from "../index.js";
import type { Game, Move, Outcome } from "../../../kit/game.js";
import { quote, wrap } from "../../../records/exchange/fields.js";
import { GAME_TYPES, KNOWN_TAG, OWN_EVENT, pdnDate } from "./tags.js";

const LINE_WIDTH = 80;

function resultOf(outcome: Outcome | null, rules: DamasRules): string {
  if (outcome === null) return "*";
  const spellings = rules.name === "english" ? ["1-0", "0-1", "1/2-1/2"] : ["2-0", "0-2", "1-1"];
  return spellings[outcome.winner ?? 2];
}

/** Each number stays on a line with its move. */
function numbered(moves: readonly Move[], firstSeat: number): string[] {
  return moves.map((move, index) => {
    const ply = index + firstSeat;
    if (ply % 2 === 0) return `${ply / 2 + 1}. ${move}`;
    return index === 0 ? `1... ${move}` : move;
  });
}

/** `record` is a match of Damas. */
export function writePdn(record: MatchRecord, game: Game): string {
  const { startedAt, seats, names, coach, moves, clockUsedMs, outcome } = record;
  const { options } = game.setup;
  const rules = damasRulesOf(options);
  const start = game.start as DamasPosition;
  const gameType = GAME_TYPES[rules.name];
  const result = resultOf(outcome, rules);
  // Other programs know nothing of the leaflet's start, so they are given it.
  const needsFen = "fen" in options || gameType === undefined;
  const ownOptions = [
    gameType === undefined ? [`rules=${rules.name}`] : [],
    record.setup.split(" ").filter((word) => word.includes("=") && !/^(rules|fen)=/.test(word)),
  ].flat();

  const kept = (record.tags ?? []).filter(([name]) => !KNOWN_TAG.test(name.toLowerCase()));
  const isNamed = ([name]: Tag, wanted: string): boolean => name.toLowerCase() === wanted.toLowerCase();
  const keptOr = (name: string, value: string): Tag => kept.find((tag) => isNamed(tag, name)) ?? [name, value];
  const tags: (Tag | false)[] = [
    keptOr("Event", OWN_EVENT),
    keptOr("Date", pdnDate(startedAt)),
    ...kept.filter((tag) => !isNamed(tag, "Event") && !isNamed(tag, "Date")),
    ["White", names[rules.white] ?? ""],
    ["Black", names[1 - rules.white] ?? ""],
    ["Result", result],
    gameType !== undefined && ["GameType", gameType],
    needsFen && ["SetUp", "1"],
    needsFen && ["FEN", formatDamasFen(start, rules)],
    ownOptions.length > 0 && ["CasillaOptions", ownOptions.join(" ")],
    ["CasillaStarted", startedAt],
    seats.some((seat) => seat !== "human") && ["CasillaSeats", seats.join(" ")],
    coach && ["CasillaCoach", "on"],
    clockUsedMs > 0 && ["CasillaClock", String(clockUsedMs)],
    outcome !== null && !["rules", "gave-up"].includes(outcome.reason) && ["CasillaEnding", outcome.reason],
  ];
  const header = tags.flatMap((tag) => (tag ? [`[${tag[0]} ${quote(tag[1])}]`] : []));
  return `${[...header, "", ...wrap([...numbered(moves, start.turn), result], LINE_WIDTH)].join("\n")}\n`;
}
