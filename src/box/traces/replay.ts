import { Box } from "../../../machines/box.js";
import type { Standing } from "../../../machines/ports.js";
import { VirtualClock } from "../../../machines/virtual-clock.js";
import type { Sensor } from "../../contracts/board.js";
import type { Opponent } from "../../contracts/opponent.js";
import type { Move } from "../../kit/game.js";
import { movesOf } from "../../kit/match.js";
import { quoted } from "../../kit/parsed.js";
import { PASS } from "../../kit/typed-move.js";
import { memoryStore } from "../../records/memory-store.js";
import type { TimedEvent, Trace } from "../../sensing/trace.js";
import { setUpSensors } from "./set-up-sensors.js";

/** Longer than any wait of the reader's or the machines' that can end in a move. */
const RUN_ON_MS = 60_000;
/** The lights are not replayed, so their dimming only has to come some time. */
const DIM_AFTER_MS = 600_000;

export interface Replayed {
  /** Up to the last move that somebody made, as a trace's `# meant` line lists them. */
  readonly moves: readonly Move[];
  readonly acceptedAt: readonly number[];
  readonly withdrawn: number;
  /** Set where the box then passed for a player who had no move. */
  readonly thenPassed?: true;
  /** The first line that asked for something that could not be done at its time. */
  readonly error?: string;
}

const never = (): Promise<never> => new Promise(() => undefined);

/** The computer's moves come from the trace. */
const absentOpponent: Opponent = {
  prepare: () => undefined,
  reply: never,
  marks: never,
  review: never,
  close: () => Promise.resolve(),
};

/** The box as it was first seen is written as `lost`, the differences and `found`, all at time 0. */
function opensUnseen({ events }: Trace): boolean {
  return events[0]?.type === "lost" && events.find((event) => event.type === "found")?.at === 0;
}

class Replay {
  private readonly clock = new VirtualClock();
  private readonly box: Box;
  private readonly occupied = new Set<Sensor>();
  private connected = false;
  private standing: Standing | null = null;
  private readonly acceptedAt: number[] = [];
  private withdrawn = 0;
  /** The latest `reply` line, until the box takes it: a trace need not know when the move before is announced. */
  private reply: Extract<TimedEvent, { type: "reply" }> | null = null;

  constructor(private readonly trace: Trace) {
    const { setup, seats, coach, moves, profile } = trace;
    const store = memoryStore();
    const witness = {
      standing: (standing: Standing): void => this.count(standing),
      reply: (): void => void (this.reply = null),
    };
    const opponent: Opponent = {
      ...absentOpponent,
      reply: () => {
        this.clock.setTimeout(() => this.reply && this.box.send(this.reply), 0);
        return never();
      },
    };
    const ports = { clock: this.clock, store, opponent, rollDie: (): null => null, witness };
    this.box = new Box({ ports, profile, dimAfterMs: DIM_AFTER_MS, ignored: [] });
    const header = { setup, seats, names: [], coach };
    if (moves.length > 0) void store.begin(header).append({ type: "moves", keep: 0, add: moves });
    this.box.start(moves.length > 0 ? null : header);
  }

  run(): Replayed {
    if (!opensUnseen(this.trace)) this.send({ type: "found", at: 0, line: this.trace.line });
    let error: string | undefined;
    for (const event of this.trace.events) {
      this.clock.advanceTo(event.at);
      const refusal = this.send(event);
      if (refusal) error ??= `line ${event.line}: ${refusal}`;
    }
    this.clock.advance(RUN_ON_MS);
    this.box.stop();
    if (this.reply) error ??= `line ${this.reply.line}: The computer cannot reply ${quoted(this.reply.move)} here.`;
    const moves = this.standing ? movesOf(this.standing.match) : [];
    const made = moves.findLastIndex((move) => move !== PASS) + 1;
    return {
      moves: moves.slice(0, made),
      acceptedAt: this.acceptedAt.slice(0, made),
      withdrawn: this.withdrawn,
      thenPassed: made < moves.length || undefined,
      error,
    };
  }

  private count(standing: Standing): void {
    // A trace is one match; a recording goes on with the next in a new trace.
    if (this.standing && this.standing.id !== standing.id) return;
    if (!this.standing)
      for (const sensor of setUpSensors(standing.match, this.trace.profile)) this.occupied.add(sensor);
    this.standing = standing;
    this.withdrawn += this.acceptedAt.splice(standing.kept ?? 0).length;
    while (this.acceptedAt.length < standing.match.ply) this.acceptedAt.push(Math.round(this.clock.now()));
  }

  private send(event: TimedEvent): string | null {
    const { box, occupied } = this;
    const { at } = event;
    switch (event.type) {
      case "change":
        if (occupied.has(event.sensor) === event.occupied) return null;
        occupied[event.occupied ? "add" : "delete"](event.sensor);
        if (this.connected) box.send(event);
        return null;
      case "lost":
        this.connected = false;
        box.send({ type: "lost", at, problem: "unplugged", message: "The trace lost the bridge." });
        return null;
      case "found":
        this.connected = true;
        box.send({ type: "found", at, occupied: [...occupied] });
        return null;
      case "press":
      case "release":
        box.send({ type: event.type, at });
        return null;
      case "reply":
        this.reply = event;
        box.send(event);
        return null;
      case "roll": {
        const phase = box.view().match?.phase;
        box.send(event);
        return phase === "roll-off" || phase === "rolling" ? null : "No die is to be rolled here.";
      }
      case "page": {
        const { command } = event;
        return box.command(command.type === "move" ? { ...command, ply: this.acceptedAt.length } : command);
      }
    }
  }
}

/** Runs a trace through the machines of the live box, on a virtual clock. */
export function replayTrace(trace: Trace): Replayed {
  return new Replay(trace).run();
}
