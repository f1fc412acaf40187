import { type Actor, type ActorRefFrom, type InspectionEvent, createActor } from "xstate";
import type { HardwareEvent } from "../src/contracts/hardware.js";
import type { MatchHeader } from "../src/contracts/records.js";
import type { Command, MatchCommand } from "../src/contracts/box.js";
import type { View } from "../src/contracts/view.js";
import type { Match, Parsed } from "../src/kit/game.js";
import { type BoxEvent, type BoxInput, boxMachine } from "./box-machine.js";
import type { OpenedMatch } from "./match/context.js";
import { beginMatch, reopenMatch } from "./match/opening.js";
import { refusalOf } from "./match/refusal.js";
import { matchView } from "./match/view.js";
import { firstPlan, gamesOn, headerOf } from "./menu/choices.js";
import { type menuMachine, menuView } from "./menu/machine.js";

const NO_MATCH = "No game is being played.";

export type BoxMessage = HardwareEvent | Extract<BoxEvent, { type: "notice" | "reply" | "roll" }>;

function inPrintedSpelling({ game, position }: Match, command: MatchCommand): MatchCommand {
  if (command.type !== "move") return command;
  const move = game.parse(position, command.move);
  return move.ok ? { ...command, move: move.value } : command;
}

/** The machines as the rest of the program sees them. The live box and a replay both run this. */
export class Box {
  private readonly actor: Actor<typeof boxMachine>;

  /** `onStep` is called whenever any machine has taken a step, perhaps in the middle of others. */
  constructor(
    private readonly input: BoxInput,
    onStep?: (event: InspectionEvent) => void,
  ) {
    this.actor = createActor(boxMachine, { input, clock: input.ports.clock, inspect: onStep });
  }

  /** Begins the given match; without one, resumes an unfinished match or shows the menu. */
  start(header: MatchHeader | null): void {
    this.actor.start();
    const { profile, ports } = this.input;
    const problem = header ? this.open(beginMatch(ports.store, header)) : this.resumeCurrent();
    if (problem) this.actor.send({ type: "notice", source: "files", message: problem });
    if (this.actor.getSnapshot().context.match) return;
    const [only, ...others] = gamesOn(profile);
    if (others.length > 0) this.actor.send({ type: "menu" });
    else this.open(beginMatch(ports.store, headerOf(firstPlan(only, ports.store.lastChoice(only), profile))));
  }

  stop(): void {
    this.actor.stop();
  }

  send(message: BoxMessage): void {
    if (message.type === "change") return this.sense(message);
    if (message.type === "found") this.actor.getSnapshot().context.board.occupied = message.occupied;
    this.actor.send(message);
  }

  /** Null when it was done; otherwise why not. */
  command(command: Command): string | null {
    const { store } = this.input.ports;
    switch (command.type) {
      case "start":
        return this.open(beginMatch(store, command));
      case "resume":
        return this.open(reopenMatch(store, command.id));
      case "rematch":
        if (!this.actor.getSnapshot().context.match) return NO_MATCH;
        this.actor.send(command);
        return null;
      case "led-test":
        this.actor.send(command);
        return null;
      default:
        return this.commandMatch(command);
    }
  }

  askToPair(signal: AbortSignal): Promise<boolean> {
    if (signal.aborted || this.actor.getSnapshot().matches({ overlay: "pairing" })) return Promise.resolve(false);
    return new Promise((resolve) => {
      const cancel = (): void => this.actor.send({ type: "cancel-pairing" });
      signal.addEventListener("abort", cancel);
      const answer = (paired: boolean): void => {
        signal.removeEventListener("abort", cancel);
        resolve(paired);
      };
      this.actor.send({ type: "pair", answer });
    });
  }

  view(): View {
    const snapshot = this.actor.getSnapshot();
    const { profile, link, board, pressedSince, notices, match, overlaySince: since } = snapshot.context;
    const menu = snapshot.children.menu as ActorRefFrom<typeof menuMachine> | undefined;
    return {
      ...{ profile, link, pressedSince, notices },
      occupied: board.occupied,
      touch: board.touch,
      dimmed: snapshot.matches({ attention: "dimmed" }),
      pairing: snapshot.matches({ overlay: "pairing" }) ? { since } : null,
      ledTest: snapshot.matches({ overlay: "ledTest" }) ? { since } : null,
      menu: menu ? menuView(menu.getSnapshot()) : null,
      match: match && matchView(match.getSnapshot()),
    };
  }

  private sense(change: Extract<HardwareEvent, { type: "change" }>): void {
    const { value, context } = this.actor.getSnapshot();
    const { board, match, ports } = context;
    board.change(change.sensor, change.occupied, ports.clock.now());
    ports.witness.sensed?.();
    if (value.attention === "dimmed") this.actor.send(change);
    if (value.screen !== "playing" || !match) return;
    const { hands } = match.getSnapshot().context;
    if (hands) hands.hear(change);
    else match.send(change);
  }

  private resumeCurrent(): string | null {
    const { store } = this.input.ports;
    const record = store.current();
    return record && !record.outcome ? this.open(reopenMatch(store, record.id)) : null;
  }

  private open(opened: Parsed<OpenedMatch>): string | null {
    if (!opened.ok) return opened.error;
    this.actor.send({ type: "open", opened: opened.value });
    return null;
  }

  private commandMatch(command: MatchCommand): string | null {
    const { match } = this.actor.getSnapshot().context;
    if (!match) return NO_MATCH;
    const { witness } = this.input.ports;
    const overMenu = this.actor.getSnapshot().matches({ screen: "menu" });
    // Whoever acts on the match from a page has left the menu.
    if (overMenu) this.actor.send({ type: "menu-action", action: "continue" });
    const { context } = match.getSnapshot();
    const refusal = refusalOf(context, command);
    if (refusal) {
      // Leaving the menu was all that it did, and so does a command that changes nothing.
      if (overMenu) witness.command?.({ type: "coach", on: context.coach });
      return refusal;
    }
    witness.command?.(inPrintedSpelling(context.match, command));
    this.actor.send({ type: "command", command });
    return null;
  }
}
