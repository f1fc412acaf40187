import type { MatchRecord } from "../../contracts/records.js";
import { quote, wrap } from "./fields.js";

export const TEXT_FORMAT = 1;
export const TEXT_HEADING = `casilla-records ${TEXT_FORMAT}\n`;

const MOVES_WIDTH = 74;

export function writeText(record: MatchRecord): string {
  const { setup, startedAt, seats, names, coach, tags = [], notes = [], rollOff, moves, clockUsedMs, outcome } = record;
  const lines = [`game ${setup}`, ...(startedAt === "" ? [] : [`started ${startedAt}`]), `seats ${seats.join(" ")}`];
  lines.push(...names.flatMap((name, seat) => (name === "" ? [] : [`name ${seat} ${quote(name)}`])));
  if (coach) lines.push("coach on");
  lines.push(...tags.map(([name, value]) => `tag ${name} ${quote(value)}`));
  if (rollOff.length > 0) lines.push(`roll-off ${rollOff.join(" ")}`);
  for (const line of wrap(moves, MOVES_WIDTH)) lines.push(`moves ${line}`);
  for (const { ply, kind, text } of notes) lines.push(`note ${ply} ${kind} ${quote(text)}`);
  if (clockUsedMs > 0) lines.push(`clock ${clockUsedMs}`);
  if (outcome !== null) {
    lines.push(`result ${outcome.winner === null ? "draw" : `winner ${outcome.winner}`} ${outcome.reason}`);
  }
  return `${lines.join("\n")}\n`;
}
