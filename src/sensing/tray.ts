import { TRAY_SLOTS, type TraySlot } from "../core/board.js";
import type { Game, Match, Piece } from "../core/game.js";
import { samePiece } from "../core/pieces.js";
import { type Board, isRead, stateOf } from "./board.js";
import { sceneOf } from "./scene.js";
import { compareTimes } from "./timing.js";

/** Pieces that are alike, and their slots. They are counted, so any of them may rest in any of these. */
interface Bin {
  readonly piece: Piece;
  readonly slots: readonly TraySlot[];
  /** Pieces in play that left no slot; below zero, pieces that left a slot and were then named as others. */
  readonly slack: number;
}

export interface Tray {
  readonly bins: readonly Bin[];
  /** A slot emptied at or before this was not seen being picked, so its piece is not given. */
  readonly since: number;
}

export interface Held {
  readonly slot: TraySlot;
  readonly piece: Piece;
  readonly leftAt: number;
}

export interface TrayDifference {
  /** Out of the tray and not in play, the latest first. */
  readonly held: readonly Held[];
  /** In play and in the tray. */
  readonly surplus: readonly Piece[];
}

export function trayOf(game: Game): Tray {
  const bins: { piece: Piece; slots: TraySlot[]; slack: number }[] = [];
  game.tray?.forEach((piece, index) => {
    const bin = bins.find((known) => samePiece(known.piece, piece));
    if (bin) bin.slots.push(TRAY_SLOTS[index]);
    else bins.push({ piece, slots: [TRAY_SLOTS[index]], slack: 0 });
  });
  return { bins, since: -Infinity };
}

function piecesInPlay(match: Match): Piece[] {
  const scene = sceneOf(match);
  const given = scene.given();
  return given === null ? [...scene.layout.values()] : [...scene.layout.values(), given];
}

function countOf(pieces: readonly Piece[], piece: Piece): number {
  return pieces.reduce((count, other) => count + Number(samePiece(other, piece)), 0);
}

function emptySlots(board: Board, { slots }: Bin): TraySlot[] {
  return slots.filter((slot) => isRead(board, slot) && !stateOf(board, slot).occupied);
}

export function trayDifference(tray: Tray, board: Board, match: Match): TrayDifference {
  const inPlay = piecesInPlay(match);
  const held: Held[] = [];
  const surplus: Piece[] = [];
  for (const bin of tray.bins) {
    const { piece, slots } = bin;
    const used = countOf(inPlay, piece);
    const empty = emptySlots(board, bin).map((slot) => ({ slot, piece, leftAt: stateOf(board, slot).leftAt }));
    const slack = Math.min(bin.slack, used);
    const inHand = Math.min(empty.length + slack, slots.length) - used;
    if (inHand > 0) held.push(...empty.sort(latestFirst).slice(0, inHand));
    const unread = slots.filter((slot) => !isRead(board, slot)).length;
    if (used > empty.length + unread + Math.max(0, slack)) surplus.push(piece);
  }
  return { held: held.sort(latestFirst), surplus };
}

function latestFirst(one: Held, other: Held): number {
  return compareTimes(other.leftAt, one.leftAt);
}

function slotsFor({ bins }: Tray, piece: Piece): readonly TraySlot[] {
  return bins.find((bin) => samePiece(bin.piece, piece))?.slots ?? [];
}

/** When such a piece last left the tray. */
export function lastPickOf(tray: Tray, board: Board, piece: Piece): number {
  return Math.max(...slotsFor(tray, piece).map((slot) => stateOf(board, slot).leftAt));
}

function filledSlots(tray: Tray, board: Board, piece: Piece): TraySlot[] {
  return slotsFor(tray, piece).filter((slot) => isRead(board, slot) && stateOf(board, slot).occupied);
}

/** The slot in which a piece still rests. */
export function slotHolding(tray: Tray, board: Board, piece: Piece): TraySlot | null {
  return filledSlots(tray, board, piece).at(0) ?? null;
}

/** Of the slots for such a piece, the one that was filled last. */
export function lastFilledWith(tray: Tray, board: Board, piece: Piece): TraySlot | null {
  const latestFirst = (one: TraySlot, other: TraySlot): number =>
    compareTimes(stateOf(board, other).landedAt, stateOf(board, one).landedAt);
  return filledSlots(tray, board, piece).sort(latestFirst).at(0) ?? null;
}

/**
 * Takes the match's word for the pieces in play. With `renamed`, each placed piece that left no slot accounts for
 * one that left a slot and is nowhere.
 */
export function reconciled(tray: Tray, board: Board, match: Match, renamed: boolean): Tray {
  const inPlay = piecesInPlay(match);
  const placed = [...sceneOf(match).layout.values()];
  const shortOf = (bin: Bin, pieces: Piece[]): number => countOf(pieces, bin.piece) - emptySlots(board, bin).length;
  let unsourced = tray.bins.reduce((sum, bin) => sum + Math.max(0, shortOf(bin, placed)), 0);
  const bins = tray.bins.map((bin) => {
    const short = shortOf(bin, inPlay);
    const forgiven = renamed ? Math.min(Math.max(0, -short), unsourced) : 0;
    unsourced -= forgiven;
    const kept = Math.max(short, Math.min(bin.slack, countOf(inPlay, bin.piece)));
    return { ...bin, slack: forgiven > 0 ? -forgiven : kept };
  });
  return { bins, since: tray.since };
}
