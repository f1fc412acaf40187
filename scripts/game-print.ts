import { GAME_IDS } from "../src/built-in.js";
import type { GameId, Piece } from "../src/kit/game.js";
import type { Language } from "../src/words/message.js";
import type { Panel, Point } from "./rule-pictures/drawing.js";
import type { Pictured } from "./sheets/legend.js";

/** What is printed of one game: the default export of `print/index.ts` in its folder. */
export interface GamePrint {
  /** The pictures on its rules page. */
  panels(): Panel[];
  readonly chequered?: boolean;
  /** For pieces that are more than a disc in their owner's colour. */
  piece?(centre: Point, radius: number, piece: Piece): string[];
  /** A winning figure is drawn under the pieces, where it would hide their marks. */
  readonly tracesBeneath?: boolean;
  /** A piece in the lid card's map of the tray. */
  trayPiece?(piece: Piece, language: Language): string;
  /** Pictures that it shows across the whole board. */
  readonly signs?: readonly Pictured[];
  /** Its own sheets to print, by name. */
  sheets?(language: Language): Readonly<Record<string, string>>;
}

export const PRINTS: ReadonlyMap<GameId, GamePrint> = new Map(
  await Promise.all(
    GAME_IDS.map(async (id) => {
      const path = `../src/games/${id}/print/index.js`;
      return [id, ((await import(/* @vite-ignore */ path)) as { default: GamePrint }).default] as const;
    }),
  ),
);
