import type { Draft, Drafts } from "../../../contracts/records.js";
import { DAMAS_RULES, type DamasRuleName, parseDamasFen } from "../index.js";
import type { Outcome, Parsed } from "../../../kit/game.js";
import { accept, quoted, refuse } from "../../../kit/parsed.js";
import { emptyDraft } from "../../../records/exchange/draft.js";
import { readEnding, readSeats, readTime } from "../../../records/exchange/fields.js";
import { type PdnGame, pdnGames } from "./games.js";
import { pdnMessage } from "./messages.js";
import { GAME_TYPES, KNOWN_TAG, OWN_EVENT, pdnDate } from "./tags.js";

const OWN_RULES = /\brules=(\S+)/i;

/** The rules that a game which names none may have, the likeliest first. */
function guessRules(fen: string | undefined): DamasRuleName[] {
  // No numbered first move is legal under two of these.
  if (!fen) return ["international", "english", "leaflet", "mini"];
  // Not the leaflet's, which would let a missed longer capture pass.
  return parseDamasFen(fen.replace("?", "W"), DAMAS_RULES.english).ok
    ? ["english", "international"]
    : ["international"];
}

function rulesOfGameType(gameType: string): Parsed<DamasRuleName> {
  const [number, , width, height] = gameType.split(",").map((part) => part.trim());
  const rules = Object.values(DAMAS_RULES).find(({ name }) => GAME_TYPES[name] === number);
  const fits = (side: string | undefined): boolean => side === undefined || Number(side) === rules?.size;
  if (rules !== undefined && fits(width) && fits(height)) return accept(rules.name);
  return refuse(pdnMessage("pdn-other-game-type", { type: quoted(gameType) }));
}

/** Null where neither the game nor the user names the rules. */
function namedRules(game: PdnGame, given: DamasRuleName | null): Parsed<string | null> {
  const own = OWN_RULES.exec(game.tag("CasillaOptions") ?? "");
  if (own !== null) return accept(own[1]);
  const gameType = game.tag("GameType")?.trim();
  return gameType ? rulesOfGameType(gameType) : accept(given);
}

function setupsOf(game: PdnGame, rules: string | null): string[] {
  const options = game.tag("CasillaOptions") ?? "";
  const fen = game.tag("FEN")?.trim();
  const fens = fen?.startsWith("?") ? [`W${fen.slice(1)}`, `B${fen.slice(1)}`] : [fen];
  return (rules === null ? guessRules(fen) : [rules]).flatMap((name) =>
    fens.map((start) => `damas rules=${name} ${options}${start ? ` fen=${start}` : ""}`),
  );
}

/** The first score is that of the side that opens the game, which in English draughts is Black. */
function outcomeOf(game: PdnGame): Outcome | null {
  const reason = readEnding(game.tag("CasillaEnding") ?? "") ?? "gave-up";
  for (const result of [game.tag("Result") ?? "", game.result ?? ""]) {
    const spelled = result.replace(/\s/g, "").replace(/1\/2|½/g, ".5");
    if (/^(\.5|=|draw)$/i.test(spelled)) return { winner: null, reason };
    const [, ...scores] = /^([\d.,]+)[-–:]([\d.,]+)$/.exec(spelled) ?? [];
    const [first, second] = scores.map((score) => Number(score.replace(",", ".")));
    if (first === second && scores.length > 0) return { winner: null, reason };
    if (first > second || first < second) return { winner: first > second ? 0 : 1, reason };
  }
  return null;
}

function draftOf(game: PdnGame, given: DamasRuleName | null): Draft {
  const rules = namedRules(game, given);
  const date = game.tag("Date")?.trim() ?? "";
  const startedAt = readTime(game.tag("CasillaStarted") ?? "") ?? readTime(date.replaceAll(".", "-"));
  // An export writes these two by itself.
  const isImplied = (name: string, value: string): boolean =>
    (name === "event" && value === OWN_EVENT) ||
    (name === "date" && startedAt !== null && value === pdnDate(startedAt));
  const seats = game.tag("CasillaSeats");
  return {
    ...emptyDraft(),
    setups: rules.ok ? setupsOf(game, rules.value) : [],
    hint: rules.ok && rules.value === null ? pdnMessage("pdn-rules-guessed") : null,
    moves: game.moves,
    seats: seats ? readSeats(seats) : null,
    names: new Map((["white", "black"] as const).map((colour) => [colour, game.tag(colour) ?? ""])),
    coach: game.tag("CasillaCoach")?.toLowerCase() === "on",
    startedAt,
    clockUsedMs: Number(/^\d{1,15}(\.\d+)?$/.exec(game.tag("CasillaClock") ?? "")?.[0] ?? 0),
    outcome: outcomeOf(game),
    tags: [...game.tags].flatMap(([name, tag]) => (KNOWN_TAG.test(name) || isImplied(name, tag[1]) ? [] : [tag])),
    error: game.error ?? (rules.ok ? null : rules.cause),
  };
}

/** `rules` stands in for a missing GameType; without either, the moves decide. */
export function* readPdn(text: string, rules: DamasRuleName | null): Drafts {
  for (const game of pdnGames(text)) yield game && draftOf(game, rules);
}
