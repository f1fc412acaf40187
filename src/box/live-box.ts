import { BUILT_IN_GAMES } from "../games/list.js";
import type { InspectionEvent } from "xstate";
import { Box } from "../../machines/box.js";
import type { Ports, Witness } from "../../machines/ports.js";
import { type Frame, PROFILE_SENSORS } from "../contracts/board.js";
import type { EmulatedPanel, Hardware, HardwareEvent, LinkHealth } from "../contracts/hardware.js";
import type { Opponent } from "../contracts/opponent.js";
import type { History, MatchHeader } from "../contracts/records.js";
import type { Settings } from "../contracts/settings.js";
import type { Command, RunningBox } from "../contracts/box.js";
import type { Notice, View } from "../contracts/view.js";
import { Recorder } from "./traces/recorder.js";
import { Listeners } from "./listeners.js";
import { Painter } from "./painter.js";

export interface Observer extends Witness {
  hardware?(event: HardwareEvent): void;
  lights?(frame: Frame): void;
  step?(event: InspectionEvent): void;
}

export interface Parts extends Omit<Ports, "witness"> {
  readonly settings: Settings;
  readonly hardware: Hardware;
  /** Null on a real box. */
  readonly panel: EmulatedPanel | null;
  readonly history: History;
  readonly observer: Observer;
  /** Takes the text of the traces, where they are wanted. */
  readonly record?: (text: string) => void;
}

/** Hardware, machines and lights, wired together. */
export class LiveBox implements RunningBox {
  readonly games = BUILT_IN_GAMES;
  readonly settings: Settings;
  readonly history: History;
  readonly coach: Opponent;
  readonly emulator: EmulatedPanel | null;
  private readonly viewListeners = new Listeners<View>();
  private readonly lightListeners = new Listeners<Frame>();
  readonly onView = this.viewListeners.add;
  readonly onLights = this.lightListeners.add;

  private readonly box: Box;
  private readonly painter: Painter;
  private readonly recorder: Recorder | null;
  private latestView: View | null = null;
  private latestLights: Frame;
  private publishing = false;
  private stopped = false;

  constructor(private readonly parts: Parts) {
    const { settings, clock, hardware, panel, observer, record } = parts;
    const { profile, ignored } = settings.board;
    this.settings = settings;
    this.history = parts.history;
    this.coach = parts.opponent;
    this.emulator = panel;
    this.latestLights = PROFILE_SENSORS[profile].map(() => 0);
    this.recorder = record ? new Recorder(record, profile, clock) : null;
    this.painter = new Painter(clock, settings.leds, (frame) => {
      hardware.show(frame);
      if (!panel) this.sawLights(frame);
    });
    panel?.onLights((frame) => this.sawLights(frame));
    const input = { ports: this.ports(), profile, ignored, dimAfterMs: settings.leds.dimAfterSeconds * 1000 };
    this.box = new Box(input, (event) => {
      observer.step?.(event);
      if (event.type === "@xstate.snapshot") this.publishSoon();
    });
  }

  start(header: MatchHeader | null): void {
    this.box.start(header);
    this.parts.hardware.start((event) => this.heard(event));
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.painter.stop();
    this.box.stop();
    await this.parts.hardware.close();
  }

  notice(source: Notice["source"], message: string | null): void {
    this.box.send({ type: "notice", source, message });
  }

  now(): number {
    return this.parts.clock.now();
  }

  view(): View {
    return (this.latestView ??= this.box.view());
  }

  lights(): Frame {
    return this.latestLights;
  }

  health(): LinkHealth {
    return this.parts.hardware.health();
  }

  askToPair(signal: AbortSignal): Promise<boolean> {
    return this.box.askToPair(signal);
  }

  command(command: Command): string | null {
    return this.box.command(command);
  }

  private ports(): Ports {
    const { clock, store, opponent, rollDie, observer } = this.parts;
    const witness: Witness = {
      sensed: () => this.publishSoon(),
      menu: (game) => observer.menu?.(game),
      notice: (source, message) => observer.notice?.(source, message),
      command: (command) => this.recorder?.line({ type: "page", command }),
      reply: (move) => this.recorder?.line({ type: "reply", move }),
      standing: (standing) => {
        this.recorder?.standing(standing);
        observer.standing?.(standing);
      },
    };
    const rollAndRecord = (): number | null => {
      const roll = rollDie();
      if (roll !== null) this.recorder?.line({ type: "roll", roll });
      return roll;
    };
    return { clock, store, opponent, rollDie: rollAndRecord, witness };
  }

  private heard(exact: HardwareEvent): void {
    // A trace has whole milliseconds, and its replay must see what the live box saw.
    const event = { ...exact, at: Math.floor(exact.at) };
    // A replay knows nothing of pairing or the LED test, and would take their presses for play.
    const covered = event.type === "release" && (this.view().pairing ?? this.view().ledTest);
    if (!covered) this.recorder?.hardware(event);
    this.box.send(event);
    this.parts.observer.hardware?.(event);
    // At once, or the bridge's first frame would be the one that says it is missing.
    if (event.type === "found") this.painter.paint(this.view());
  }

  private sawLights(frame: Frame): void {
    this.latestLights = frame;
    this.parts.observer.lights?.(frame);
    this.lightListeners.tell(frame);
  }

  /** Once all machines have come to rest; the LEDs come before the page. */
  private publishSoon(): void {
    this.latestView = null;
    if (this.publishing) return;
    this.publishing = true;
    queueMicrotask(() => {
      this.publishing = false;
      if (this.stopped) return;
      const view = this.view();
      this.painter.paint(view);
      this.viewListeners.tell(view);
    });
  }
}
