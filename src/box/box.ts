import { type AnyActorRef, type InspectionEvent, createActor } from "xstate";
import type { BoxInput, BoxMachineEvent, OutsideEvent } from "../../machines/box/kit.js";
import { type PlayableGames, createMachines } from "../../machines/index.js";
import { choosesForcedMove, refusalOf, showsUnacceptedMove } from "../../machines/match/refusal.js";
import { type MatchSnapshot, stampOf } from "../../machines/match/view.js";
import { type LastChoices, NO_ACTIONS, firstPlan, gamesOn, headerOf } from "../../machines/menu/choices.js";
import type { Emitted, MatchState } from "../../machines/orders.js";
import type { ProfileName, Sensor } from "../contracts/board.js";
import type { Again, Command, MatchCommand } from "../contracts/box.js";
import type { Clock } from "../contracts/clock.js";
import type { BoxEvent } from "../contracts/events.js";
import type { HardwareEvent } from "../contracts/hardware.js";
import type { Opponent } from "../contracts/opponent.js";
import type { Journal, MatchHeader, MatchStore } from "../contracts/records.js";
import type { View } from "../contracts/view.js";
import type { GameList } from "../kit/game-list.js";
import type { Match, Parsed } from "../kit/game.js";
import { wasImported } from "../records/journal/ids.js";
import { isReadable } from "../sensing/reader.js";
import { type Message, MessageError, message } from "../words/message.js";
import { Board } from "./board.js";
import { Hands } from "./hands.js";
import { type Opening, beginMatch, copyMatch, reopenMatch } from "./opening.js";
import { matchIn, viewOf } from "./snapshots.js";

export interface BoxParts extends Pick<BoxInput, "dimAfterMs" | "firstFormat"> {
  readonly playable: PlayableGames;
  readonly clock: Clock;
  readonly store: MatchStore;
  readonly opponent: Opponent;
  readonly profile: ProfileName;
  readonly ignored: readonly Sensor[];
  /** From 1 to `sides`, and `again` where that is given. Null where the roll will be sent instead, as in a replay. */
  throwDie(sides: number, again: number | null): number | null;
}

/** Told of things as they happen, perhaps while other machines are still in their step. */
export interface BoxListener {
  step?(event: InspectionEvent): void;
  event?(event: BoxEvent): void;
  /** `saved` resolves once all of the state is on disk. */
  match?(state: MatchState, saved: Promise<void>): void;
  /** A command that is about to be done. */
  command?(command: MatchCommand): void;
}

/** What one match has outside the machines. */
interface Outfit {
  readonly journal: Journal;
  readonly hands: Hands | null;
  actor: AnyActorRef | null;
}

function inPrintedSpelling({ game, position }: Match, command: MatchCommand): MatchCommand {
  const move = command.type === "move" && game.parse(position, command.move);
  return move && move.ok ? { ...command, move: move.value } : command;
}

/** The reader and the machines, with the machines' orders carried out. The live box and a replay both run this. */
export class Box {
  private readonly games: GameList;
  private readonly board: Board;
  private readonly actor: AnyActorRef & { start(): void };
  private outfit: Outfit | null = null;
  private answerPairing: ((paired: boolean) => void) | null = null;

  constructor(
    private readonly parts: BoxParts,
    private readonly listener: BoxListener,
  ) {
    const { playable, opponent, clock, profile, ignored, dimAfterMs, firstFormat } = parts;
    this.games = playable.games;
    this.board = new Board(profile, ignored);
    const input: BoxInput = { now: clock.now(), profile, dimAfterMs, firstFormat, lastChoices: this.lastChoices() };
    const { box } = createMachines(playable, opponent, clock);
    this.actor = createActor(box, { input, clock, inspect: (event) => this.inspect(event) });
  }

  /** Begins the given match; without one, resumes an unfinished match or shows the menu. */
  start(header: MatchHeader | null, attended = false): void {
    const { store, profile } = this.parts;
    this.actor.start();
    const current = header ? null : store.current();
    const problem = header
      ? this.begin(header)
      : current && !current.outcome && this.open(() => reopenMatch(this.games, store, current.id, attended));
    if (problem) this.send({ type: "notice", source: "files", notice: problem });
    if (this.match()) return;
    const [only, ...others] = gamesOn(this.games, profile);
    if (only && others.length === 0) this.begin(headerOf(firstPlan(this.games, only, store.lastChoice(only), profile)));
    else this.tell({ type: "menu", actions: NO_ACTIONS });
  }

  stop(): void {
    this.outfit?.hands?.stop();
    this.actor.stop?.();
  }

  /** The switches come to the reader first. */
  hear(event: HardwareEvent): void {
    this.board.hear(event);
    this.survive(() => this.outfit?.hands?.hear(event));
    this.tell(event);
  }

  send(event: Exclude<OutsideEvent, HardwareEvent>): void {
    this.tell(event);
  }

  /** Null when it was done; otherwise why not. */
  command(command: Command): Message | null {
    const reason = this.survive(() => this.obey(command));
    if (reason) this.listener.event?.({ type: "refusal", by: "command", reason });
    return reason;
  }

  askToPair(signal: AbortSignal): Promise<boolean> {
    if (signal.aborted || this.answerPairing) return Promise.resolve(false);
    return new Promise((resolve) => {
      const cancel = (): void => this.tell({ type: "cancel-pairing" });
      signal.addEventListener("abort", cancel);
      this.answerPairing = (paired): void => {
        this.answerPairing = null;
        signal.removeEventListener("abort", cancel);
        resolve(paired);
      };
      this.tell({ type: "pair" });
    });
  }

  view(): View {
    return viewOf(this.actor.getSnapshot(), this.parts.playable);
  }

  /** Runs code that calls a game's rules. If they are a plug-in's and fail, their match is closed with a notice. */
  survive(run: () => Message | null | void): Message | null {
    try {
      return run() ?? null;
    } catch (error) {
      if (!(error instanceof MessageError)) throw error;
      this.tell({ type: "broken", error });
      return error.reason;
    }
  }

  private tell(event: BoxMachineEvent): void {
    this.actor.send(event);
  }

  private match(): MatchSnapshot | null {
    return matchIn(this.actor.getSnapshot(), this.games);
  }

  private lastChoices(): LastChoices {
    return Object.fromEntries(this.games.ids.map((game) => [game, this.parts.store.lastChoice(game)]));
  }

  private obey({ stamp, ...command }: Command): Message | null {
    if (command.type === "led-test" || command.type === "wiring") return this.done(command);
    // Whoever acts on the match from another page wants it to go on.
    if (this.actor.getSnapshot().matches({ wiring: "open" })) this.tell({ type: "wiring", on: false });
    const match = this.match();
    const isStale = stamp !== undefined && stamp !== (match && stampOf(match.play));
    switch (command.type) {
      case "start":
        return isStale ? message("position-changed") : this.begin(command);
      case "resume":
        return isStale ? message("position-changed") : this.resume(command.id, command.again);
    }
    if (!match) return message("no-match");
    if (command.type !== "rematch" && choosesForcedMove(match.play, command)) return null;
    if (isStale) return message("position-changed");
    if (command.type === "rematch") return this.done({ type: "rematch" });
    if (
      command.type === "take-back" &&
      !this.parts.firstFormat &&
      showsUnacceptedMove(match.play, [...(this.board.occupied ?? [])])
    ) {
      return this.obey({ type: "put-back" });
    }
    const refusal = refusalOf(match, command);
    if (refusal) return refusal;
    const printed = inPrintedSpelling(match.play.match, command);
    this.listener.command?.(printed);
    return this.done({ type: "command", command: printed });
  }

  private done(event: BoxMachineEvent): null {
    this.tell(event);
    return null;
  }

  private begin(header: MatchHeader): Message | null {
    return this.open(() => beginMatch(this.games, this.parts.store, header));
  }

  private resume(id: string, again: Again | undefined): Message | null {
    const { games, parts } = this;
    const isCopied = again !== undefined || wasImported(id);
    return this.open(() =>
      isCopied ? copyMatch(games, parts.store, id, again) : reopenMatch(games, parts.store, id, true),
    );
  }

  private open(find: () => Parsed<Opening>): Message | null {
    return this.survive(() => {
      const found = find();
      if (!found.ok) return found.cause;
      const { journal, ...opened } = found.value;
      this.outfit?.hands?.stop();
      const outfit: Outfit = { journal, hands: this.handsFor(found.value, () => outfit.actor), actor: null };
      this.outfit = outfit;
      this.tell({
        type: "open",
        opened: { ...opened, hand: outfit.hands?.view ?? null },
        lastChoices: this.lastChoices(),
      });
    });
  }

  private handsFor(opening: Opening, match: () => AnyActorRef | null): Hands | null {
    const { games, board } = this;
    if (!isReadable(games.openGame(opening.line.setup), board.profile)) return null;
    return new Hands(
      {
        ...{ games, board, clock: this.parts.clock },
        tell: (news) => match()?.send({ type: "read", ...news }),
        fail: (error) => this.tell({ type: "broken", error }),
      },
      opening,
    );
  }

  private inspect(event: InspectionEvent): void {
    if (event.type === "@xstate.actor") {
      const actor = event.actorRef as AnyActorRef;
      const { outfit } = this;
      if (actor.id === "match" && outfit) outfit.actor = actor;
      actor.on("*", (emitted: Emitted) => this.carryOut(emitted, outfit));
    }
    this.listener.step?.(event);
  }

  /** `outfit` is the one that stood when the machine was started, so a late order cannot reach the next match. */
  private carryOut(emitted: Emitted, outfit: Outfit | null): void {
    switch (emitted.type) {
      case "begin":
        return void this.begin(emitted.header);
      case "save": {
        const saved = outfit?.journal.append(...emitted.entries);
        return saved && emitted.announce ? this.listener.match?.(emitted.announce, saved) : undefined;
      }
      case "tell-reader":
        return void this.survive(() => outfit?.hands?.obey(emitted.order));
      case "forget-board":
        return this.outfit?.hands?.forget();
      case "close-match":
        return this.closeMatch();
      case "prepare-opponent":
        return this.parts.opponent.prepare(emitted.setup);
      case "throw-die": {
        const roll = this.parts.throwDie(emitted.sides, emitted.again);
        return roll === null ? undefined : this.tell({ type: "roll", roll });
      }
      case "answer-pairing":
        return this.answerPairing?.(emitted.paired);
      default:
        return this.listener.event?.(emitted);
    }
  }

  private closeMatch(): void {
    this.outfit?.hands?.stop();
    this.outfit = null;
  }
}
