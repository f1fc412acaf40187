import { existsSync } from "node:fs";

/** systemd-timesyncd makes it once a time server has answered. */
const SYNCHRONISED = "/run/systemd/timesync/synchronized";
/** A phone's clock may be this far out, too. */
const TOLERANCE_MS = 60_000;

export interface Clocks {
  wall(): number;
  /** Never jumps. */
  steady(): number;
  isSynchronised(): boolean;
}

const SYSTEM: Clocks = {
  wall: () => Date.now(),
  steady: () => performance.now(),
  isSynchronised: () => existsSync(SYNCHRONISED),
};

/** The date for the records. A Pi has no battery clock, and setting the system's would need rights that a box lacks. */
export class Calendar {
  private told: { readonly aheadMs: number; readonly bootedAt: number } | null = null;

  constructor(private readonly clocks: Clocks = SYSTEM) {}

  tell(time: number): void {
    const aheadMs = time - this.clocks.wall();
    const isNews = Math.abs(aheadMs) > TOLERANCE_MS && !this.clocks.isSynchronised();
    this.told = isNews ? { aheadMs, bootedAt: this.bootedAt() } : null;
  }

  now(): Date {
    // Once the system's clock has been set, it knows better.
    if (this.told && Math.abs(this.bootedAt() - this.told.bootedAt) > TOLERANCE_MS) this.told = null;
    return new Date(this.clocks.wall() + (this.told?.aheadMs ?? 0));
  }

  private bootedAt(): number {
    return this.clocks.wall() - this.clocks.steady();
  }
}
