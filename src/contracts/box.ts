import type { Move } from "../kit/game.js";
import type { GameList } from "../kit/game-list.js";
import type { Message } from "../words/message.js";
import type { Frame, Square } from "./board.js";
import type { BoxEvent } from "./events.js";
import type { EmulatedPanel, LinkHealth } from "./hardware.js";
import type { Opponent, Player } from "./opponent.js";
import type { History } from "./history.js";
import type { Settings } from "./settings.js";
import type { View } from "./view.js";

/** What a page may ask of the match in progress. */
export type MatchCommand =
  /** `ply` is the number of moves that the page had seen, so that two pages cannot both make one turn's move. */
  | { readonly type: "move"; readonly move: Move; readonly ply: number }
  /** Roll the die, or count a real Fullend piece. */
  | { readonly type: "act" }
  | { readonly type: "hint" }
  | { readonly type: "take-back" }
  | { readonly type: "give-up" }
  | { readonly type: "coach"; readonly on: boolean }
  /** Name the wood or Quarto piece that stands on `square`, or with null the one that is asked about or comes next. */
  | { readonly type: "name"; readonly kind: string; readonly square: Square | null }
  /** Step to the question's next choice, or say yes to the one on show. */
  | { readonly type: "next" | "yes" };

type PlainCommand =
  | MatchCommand
  | {
      readonly type: "start";
      readonly setup: string;
      readonly seats: readonly Player[];
      readonly names: readonly string[];
      readonly coach: boolean;
    }
  | { readonly type: "rematch" }
  | { readonly type: "resume"; readonly id: string }
  | { readonly type: "led-test"; readonly on: boolean };

/** `stamp` is that of the match which its maker saw, or null if they saw none. Without it, any will do. */
export type Command = PlainCommand & { readonly stamp?: string | null };

/** The running box, as the page's server sees it. Each `on…` returns the way to stop listening. */
export interface RunningBox {
  /** Box time. */
  now(): number;
  view(): View;
  onView(listener: (view: View) => void): () => void;
  onEvent(listener: (event: BoxEvent) => void): () => void;
  /** LED levels, after gamma and the current cap; from an emulated box, as decoded from its pin. */
  lights(): Frame;
  onLights(listener: (frame: Frame) => void): () => void;
  /** Null when it was done; otherwise why not. */
  command(command: Command): Message | null;
  /** Asks at the button. False on a refusal, a time-out, an abort, or while another device is asking. */
  askToPair(signal: AbortSignal): Promise<boolean>;
  health(): LinkHealth;
  readonly games: GameList;
  readonly settings: Settings;
  readonly history: History;
  readonly coach: Pick<Opponent, "review">;
  /** Null on a real box. */
  readonly emulator: Pick<EmulatedPanel, "setSensor" | "setButton"> | null;
}
