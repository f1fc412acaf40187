import type { GameDraft } from "../kit/define-game.js";
import type { Move, Seat } from "../kit/game.js";
import type { Sensor } from "./board.js";
import type { Command } from "./box.js";
import type { BoxEvent } from "./events.js";
import type { Bot } from "./seats.js";
import type { View } from "./view.js";

export interface ConnectOptions {
  /** A paired device's key. Without one, a program on another machine can only watch. */
  readonly key?: string;
  /** The rules of any plug-in in which it is to take a seat. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each has its own type of position
  readonly games?: readonly GameDraft<any>[];
}

export interface TakenSeat {
  /** Resolves when the invitation ends or the connection is closed. Rejects where the bot throws or plays illegally. */
  readonly done: Promise<void>;
}

/** A running box, over its socket. A connection that drops is made again. Each `on…` returns the way to stop. */
export interface RemoteBox {
  view(): View;
  /** Those of the match in progress. */
  moves(): readonly Move[];
  /** The sensors on which a piece stands. A guest is shown none, and no events. */
  sensors(): readonly Sensor[];
  onView(listener: (view: View) => void): () => void;
  onEvent(listener: (event: BoxEvent) => void): () => void;
  /** Resolves with the first View, from the present one on, that passes. */
  until(isReached: (view: View) => unknown): Promise<View>;
  /** Rejects with the box's reason. */
  command(command: Command): Promise<void>;
  /** Invites a guest to a seat of the match in progress, and gives the link. */
  invite(seat: Seat, name?: string): Promise<string>;
  /** Lets `bot` play that seat, also in rematches. Connected by an invitation's link, it plays the invitation's. */
  takeSeat(bot: Bot, seat?: Seat): Promise<TakenSeat>;
  close(): void;
}
