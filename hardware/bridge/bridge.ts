import { SerialPortStream } from "@serialport/stream";
import type { Frame } from "../../src/core/board.js";
import type { Clock } from "../../src/core/clock.js";
import type { LinkProblem, Trouble } from "../../src/core/hardware-event.js";
import type { LinkHealth } from "../hardware.js";
import type { BindingInterface } from "./binding.js";
import { Connection, type ConnectionListener, type Ending } from "./connection.js";
import { FrameSender } from "./frame-sender.js";
import { PortFinder } from "./port-finder.js";
import { BAUD_RATE, type Report, type Strengths } from "./protocol.js";
import * as troubles from "./troubles.js";

/** Soon enough that a replugged cable seems to work at once, and rare enough to cost nothing. */
const RETRY_MS = 500;
/** A noisy line damages many messages a second; the log needs to hear of it only now and then. */
const NOISE_WARNING_MS = 10_000;

export interface BridgeListener {
  found(report: Report, at: number): void;
  changed(report: Report, at: number): void;
  lost(trouble: Trouble): void;
  measured(strengths: Strengths): void;
  noisy(): void;
}

/** Keeps a link to the bridge up: finds its port, and after any fault finds it again. */
export class Bridge {
  private readonly finder: PortFinder;
  private readonly frames: FrameSender;
  private readonly counts = { reports: 0, badMessages: 0, missedReports: 0, sessions: 0 };
  private connection: Connection | null = null;
  /** The port that has answered as a bridge since it was last plugged in. */
  private provenPath: string | null = null;
  private firmware: string | null = null;
  private state: "new" | "up" | LinkProblem = "new";
  private warnedAt = -Infinity;
  private round: Promise<void> | null = null;
  private retryTimer: unknown;
  private closed = false;

  constructor(
    private readonly ports: BindingInterface,
    private readonly namedPort: string | null,
    private readonly clock: Clock,
    private readonly listener: BridgeListener,
  ) {
    this.finder = new PortFinder(ports, namedPort, clock);
    this.frames = new FrameSender(clock);
  }

  start(): void {
    this.round = this.tryEveryPort().then(() => {
      if (!this.closed) this.retryTimer = this.clock.setTimeout(() => this.start(), RETRY_MS);
    });
  }

  /** `chain` is in the order of the LED chain. */
  show(chain: Frame): void {
    this.frames.show(chain);
  }

  health(): LinkHealth {
    const { sessions, ...counts } = this.counts;
    return {
      connected: this.state === "up" && !this.closed,
      path: this.provenPath,
      firmware: this.firmware,
      ...counts,
      reconnects: Math.max(0, sessions - 1),
      frameMs: this.frames.roundTripMs,
    };
  }

  async close(): Promise<void> {
    this.closed = true;
    this.clock.clearTimeout(this.retryTimer);
    await this.connection?.close();
    await this.round;
  }

  private async tryEveryPort(): Promise<void> {
    let anyPresent = false;
    for (const path of await this.finder.candidates()) {
      if (this.closed) return;
      const trouble = await this.use(path);
      const isTooSoon = trouble?.problem === "cannot-open" && this.finder.isSettling(path);
      if (trouble && !isTooSoon) this.lose(trouble);
      anyPresent ||= trouble !== null;
      // The bridge's own port is tried again before any other device is disturbed.
      if (trouble && (path === this.provenPath || trouble.problem === "unplugged")) return;
    }
    if (anyPresent || this.finder.hasResting || this.state === "unplugged") return;
    this.lose(this.provenPath === null ? troubles.notFound(this.namedPort) : troubles.unplugged(this.provenPath));
    this.provenPath = null;
  }

  /** Speaks to the port for as long as that works. Null when it is not there, or was closed on purpose. */
  private async use(path: string): Promise<Trouble | null> {
    const port = new SerialPortStream({ binding: this.ports, path, baudRate: BAUD_RATE, autoOpen: false });
    const error = await new Promise<Error | null>((settle) => port.open(settle));
    if (error) return troubles.cannotOpen(path, error);
    // Without this an FTDI adapter holds input back for 16 ms. Other ports refuse it, which does no harm.
    const lowLatency = { dtr: true, lowLatency: true };
    await new Promise((settle) => port.set(lowLatency, settle));
    this.connection = new Connection(port, this.clock, this.frames, this.listenerFor(path));
    if (this.closed) await this.connection.close();
    return this.explain(await this.connection.ending, path);
  }

  private explain(ending: Ending, path: string): Trouble | null {
    if (ending.cause === "closed") return null;
    if (ending.cause === "unplugged") {
      this.provenPath = null;
      return troubles.unplugged(path);
    }
    const proven = path === this.provenPath;
    if (!proven) this.finder.noteStranger(path);
    if (ending.cause === "stranger") return troubles.wrongFirmware(path, ending.firmware);
    if (ending.cause === "silent") return proven ? troubles.wentSilent(path) : troubles.neverSpoke(path);
    return proven ? troubles.tooNoisy(path) : troubles.gibberish(path);
  }

  private listenerFor(path: string): ConnectionListener {
    return {
      identified: (firmware): void => {
        this.firmware = troubles.firmwareLabel(firmware);
        this.provenPath = path;
        this.finder.noteBridge(path);
      },
      began: (report, at): void => {
        this.state = "up";
        this.counts.sessions++;
        this.listener.found(report, at);
      },
      changed: (report, at) => this.listener.changed(report, at),
      ended: (cause) => this.lose(cause === "reset" ? troubles.restarted(path) : troubles.tooNoisy(path)),
      reported: (): void => void this.counts.reports++,
      measured: (strengths) => this.listener.measured(strengths),
      missed: (count) => this.noteDamage("missedReports", count),
      noise: () => this.noteDamage("badMessages", 1),
    };
  }

  private noteDamage(counter: "missedReports" | "badMessages", count: number): void {
    this.counts[counter] += count;
    if (this.clock.now() - this.warnedAt < NOISE_WARNING_MS) return;
    this.warnedAt = this.clock.now();
    this.listener.noisy();
  }

  private lose(trouble: Trouble): void {
    if (this.state === trouble.problem) return;
    this.state = trouble.problem;
    this.listener.lost(trouble);
  }
}
