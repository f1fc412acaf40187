import type { GameDraft } from "../kit/define-game.js";
import type { ProfileName, Sensor } from "./board.js";
import type { RunningBox } from "./box.js";
import type { BoxEvent } from "./events.js";
import type { Player } from "./opponent.js";
import type { View } from "./view.js";

export interface EmulatedBoxOptions {
  /** The set-up to start, a game's id and its options. Without it the box resumes, or shows its menu. */
  readonly game?: string;
  readonly seats?: readonly Player[];
  readonly names?: readonly string[];
  readonly coach?: boolean;
  readonly profile?: ProfileName;
  /** Games of the program's own. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each has its own type of position
  readonly games?: readonly GameDraft<any>[];
  /** Files of further games. */
  readonly plugins?: readonly string[];
  /** Where matches are kept. Without it they last until the box stops. */
  readonly data?: string;
  /** Serves the page on this port; 0 takes a free one. */
  readonly port?: number;
  /** Makes the die and the computer's choices repeatable. */
  readonly seed?: number;
  /** Hears also what happens while the box starts. */
  readonly onEvent?: (event: BoxEvent) => void;
}

/** A whole box, with the real firmware in an emulator. Its board starts empty. */
export interface EmulatedBox extends Pick<
  RunningBox,
  "view" | "lights" | "command" | "onView" | "onEvent" | "onLights"
> {
  /** The page's address, where a port was given. */
  readonly url: string | null;
  setSensor(sensor: Sensor, occupied: boolean): void;
  setButton(pressed: boolean): void;
  /** Resolves once the box has felt the release. */
  press(kind: "tap" | "hold" | "long-hold"): Promise<void>;
  /** Resolves with the first View, from the present one on, that passes. */
  until(isReached: (view: View) => unknown): Promise<View>;
  stop(): Promise<void>;
}
