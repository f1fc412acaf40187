import type { MenuAction } from "../../src/contracts/view.js";
import type { MenuActions } from "../menu/choices.js";
import { type Play, outcomeOf } from "./context.js";
import { latestNaming } from "./renaming.js";
import { beforeLastDecision } from "./retreat.js";

/** What the menu offers about this match. */
export function menuActions(play: Play): MenuActions {
  const rename: MenuAction[] = latestNaming(play.match, play.seating) ? ["rename"] : [];
  if (!outcomeOf(play)) return { first: ["continue", "take-back", "give-up"], last: rename };
  const takeBack: MenuAction[] = play.ending || beforeLastDecision(play) ? ["take-back"] : [];
  return { first: [], last: [...takeBack, ...rename] };
}
