import type { BoxRequest } from "../box/kit.js";
import type { GameEvent } from "../games/situation.js";
import type { Emitted, ReaderOrder } from "../orders.js";
import type { MatchContext, MatchEvent, Play } from "./context.js";

/** All that the match can do in a step. Each only describes an effect, which XState carries out afterwards. */
export interface Doing {
  assign(change: Partial<MatchContext>): void;
  raise(event: MatchEvent): void;
  emit(event: Emitted): void;
  tellReader(order: ReaderOrder): void;
  tellGame(event: GameEvent): void;
  tellBox(request: BoxRequest): void;
}

export type MatchAction = (play: Play, doing: Doing, event: MatchEvent) => void;
export type MatchGuard = (play: Play, event: MatchEvent) => boolean;

/** An action for one type of event. */
export function on<Type extends MatchEvent["type"]>(
  type: Type,
  act: (play: Play, doing: Doing, event: MatchEvent & { readonly type: Type }) => void,
): MatchAction {
  return (play, doing, event) => {
    if (event.type === type) act(play, doing, event as MatchEvent & { readonly type: Type });
  };
}
