import type { Parsed } from "../../kit/game.js";
import { accept, quoted, refuse } from "../../kit/parsed.js";
import { squeeze } from "../../kit/typed-move.js";
import { holds, cellOf, numbersFrom, numbersIn, setOf } from "./cells.js";
import { readSquare } from "./moves.js";
import type { DamasPosition, DamasRules } from "./rules.js";

/** The move counters that some programs add, as in `:H0:F1`. */
const COUNTER = /^[hf]\d+$/;
const ITEM = /^(k?)([a-j]?\d+)(?:-k?(\d+))?$/;

/** A PDN FEN such as `W:W31-50:BK1,7`, in any case, with or without spaces and a closing full stop. */
export function parseDamasFen(text: string, rules: DamasRules): Parsed<DamasPosition> {
  const broken = (why: string): Parsed<never> => refuse(`The FEN ${quoted(text)} ${why}.`);
  const seatOf = (colour: string): number => (colour === "w" ? rules.white : 1 - rules.white);
  const [turn, ...fields] = squeeze(text).replace(/\.$/, "").split(":");
  const sides = fields.filter((field) => field !== "" && !COUNTER.test(field));
  if (!/^[wb]$/.test(turn) || sides.length === 0 || !sides.every((side) => /^[wb]/.test(side))) {
    return broken("must give the colour to move and each colour's squares, as in W:W7,K8:B1-2");
  }
  const pieces = [new Set<number>(), new Set<number>()];
  const kings: number[] = [];
  for (const side of sides) {
    for (const item of side.slice(1).split(",").filter(Boolean)) {
      const [, king, start = "", end = start] = ITEM.exec(item) ?? [];
      const [first, last] = [readSquare(start, rules), readSquare(end, rules)];
      if (first === 0 || last < first) {
        return broken(
          `has ${quoted(item)}, but under rules=${rules.name} the squares are 1 to ${rules.squares.length}`,
        );
      }
      for (const number of numbersFrom(first, last)) {
        if (pieces.some((numbers) => numbers.has(number))) return broken(`puts two pieces on ${number}`);
        pieces[seatOf(side[0])].add(number);
        if (king) kings.push(number);
      }
    }
  }
  if (pieces.every((numbers) => numbers.size === 0)) return broken("has no pieces");
  const { size } = rules;
  return accept({
    turn: seatOf(turn),
    pieces: [setOf(pieces[0], size), setOf(pieces[1], size)],
    kings: setOf(kings, size),
  });
}

export function formatDamasFen({ turn, pieces, kings }: DamasPosition, { size, white }: DamasRules): string {
  const squaresOf = (seat: number): string =>
    numbersIn(pieces[seat], size)
      .map((number) => (holds(...kings, cellOf(number, size)) ? `K${number}` : number))
      .join(",");
  return `${turn === white ? "W" : "B"}:W${squaresOf(white)}:B${squaresOf(1 - white)}`;
}
