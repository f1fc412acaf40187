import type { MatchCommand } from "../../src/contracts/box.js";
import { quoted } from "../../src/kit/parsed.js";
import { isOfKind } from "../asking.js";
import { phaseOf } from "../games/game-machine.js";
import { gameSnapshot, personHasChoice } from "./actions.js";
import { type MatchContext, isReady, outcomeOf } from "./context.js";
import { namingOn, renamings } from "./renaming.js";
import { beforeLastDecision } from "./retreat.js";

const OVER = "The game is over.";

function noChoice(context: MatchContext): string | null {
  if (personHasChoice(context)) return null;
  if (outcomeOf(context)) return OVER;
  const rolling = ["roll-off", "rolling"].includes(phaseOf(gameSnapshot(context)));
  return rolling ? "The die is rolled first." : "It is the computer's turn.";
}

function badMove(context: MatchContext, move: string, ply: number): string | null {
  const { match, allowed } = context;
  if (ply !== match.ply) return "The position has changed since that move was chosen.";
  const parsed = match.game.parse(match.position, move);
  if (!parsed.ok) return parsed.error;
  return allowed && !allowed.includes(parsed.value)
    ? `The piece that was touched must move: ${allowed.join(", ")}.`
    : null;
}

function badName(context: MatchContext, command: Extract<MatchCommand, { type: "name" }>): string | null {
  const { match, asking } = context;
  const naming = command.square && namingOn(match, command.square);
  const choices = asking?.choices ?? (naming ? renamings(match, naming) : null);
  const fits = choices ? choices.some(isOfKind(command.kind)) : !command.square && gameSnapshot(context).can(command);
  return fits ? null : `${quoted(command.kind)} is not a piece that can be meant there.`;
}

/** Why the match cannot do what a page asks; null where it can. */
export function refusalOf(context: MatchContext, command: MatchCommand): string | null {
  const game = gameSnapshot(context);
  switch (command.type) {
    case "move":
      return noChoice(context) ?? badMove(context, command.move, command.ply);
    case "hint":
      return noChoice(context) ?? (isReady(context) ? null : "The pieces are set up first.");
    case "act":
      return game.can({ type: "act" }) ? null : "There is no die to roll and no piece to count now.";
    case "take-back":
      return context.ending || beforeLastDecision(context.match, context.seating)
        ? null
        : "There is no move to take back.";
    case "give-up":
      return outcomeOf(context) ? OVER : null;
    case "name":
      return badName(context, command);
    case "next":
    case "yes":
      return (context.asking ?? game.context.asking) ? null : "The box is not asking anything.";
    case "coach":
      return null;
  }
}
