import type { Square } from "../../src/contracts/board.js";
import type { Clock } from "../../src/contracts/clock.js";
import type { HandView, ReaderEvent, ReaderSetup } from "../../src/contracts/hand.js";
import type { Proposal } from "../../src/kit/game.js";
import { type Reading, handView, startReading, stepReading, wakeAt } from "../../src/sensing/reader.js";

export interface HandNews {
  readonly proposals: readonly Proposal[];
  /** Pieces that have just been lifted in play. */
  readonly lifts: readonly Square[];
}

/**
 * The reader with its timer. Most switch changes mean nothing to the match, and a machine's step costs more than
 * the reader's, so they come here first and the match hears only of those that matter.
 */
export class Hands {
  private reading: Reading;
  private timer: unknown = null;
  private timerAt: number | null = null;
  private listener: ((news: HandNews) => void) | null = null;

  constructor(
    setup: ReaderSetup,
    private readonly clock: Clock,
  ) {
    this.reading = startReading(setup);
  }

  get view(): HandView {
    return handView(this.reading);
  }

  /** Returns the way to stop, which also stops the timer. */
  listen(listener: (news: HandNews) => void): () => void {
    this.listener = listener;
    return () => {
      this.listener = null;
      this.wakeAt(null);
    };
  }

  /** For what comes from outside the match: the listener is told what came of it. */
  hear(event: ReaderEvent): void {
    const before = this.view.lifted;
    const proposals = this.tell(event);
    const { state, lifted } = this.view;
    const lifts = state === "moving" ? lifted.filter((square) => !before.includes(square)) : [];
    this.listener?.({ proposals, lifts });
  }

  /** For the match itself, which must apply the proposals in their order. */
  tell(event: ReaderEvent): Proposal[] {
    const proposals: Proposal[] = [];
    const step = (next: ReaderEvent): void => {
      const { reading, proposal } = stepReading(this.reading, next);
      this.reading = reading;
      if (proposal) proposals.push(proposal);
    };
    // Overdue ticks come first, so that a late timer reads like a punctual one. A new match makes them void.
    let due = event.type === "match" ? null : wakeAt(this.reading);
    for (let ticked = -Infinity; due !== null && due <= event.at && due > ticked; due = wakeAt(this.reading)) {
      step({ type: "tick", at: due });
      ticked = due;
    }
    if (event.type !== "tick") step(event);
    this.wakeAt(wakeAt(this.reading));
    return proposals;
  }

  private wakeAt(at: number | null): void {
    if (at === this.timerAt) return;
    if (this.timerAt !== null) this.clock.clearTimeout(this.timer);
    this.timerAt = at;
    if (at !== null)
      this.timer = this.clock.setTimeout(() => this.hear({ type: "tick", at }), Math.max(0, at - this.clock.now()));
  }
}
