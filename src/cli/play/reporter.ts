import { matchOf } from "../../../machines/line.js";
import type { MatchState } from "../../../machines/orders.js";
import type { Box, Observer } from "../../box/box.js";
import type { Frame } from "../../core/board.js";
import type { BoxEvent } from "../../core/events.js";
import type { Outcome } from "../../core/game.js";
import type { GameList } from "../../core/game-list.js";
import type { SensorFault } from "../../core/hand.js";
import type { HardwareEvent } from "../../core/hardware-event.js";
import { hasNoResult } from "../../core/match.js";
import type { View } from "../../core/view.js";
import type { Utterance } from "../../core/voice.js";
import type { Host } from "../../players/remote/host.js";
import type { Invitation } from "../../protocol/guests.js";
import type { PageServer } from "../../server/server.js";
import { lightsEvent } from "../lights-event.js";
import { print, warn } from "../output.js";

function positionEvent({ id, line, seats, outcome }: MatchState, games: GameList): object {
  const { game, position } = matchOf(line, games);
  return {
    event: "position",
    game: game.id,
    moves: line.moves,
    result: outcome && { winner: outcome.winner, scores: outcome.scores },
    reason: outcome?.reason,
    setup: game.setup.text,
    seats,
    turn: outcome ? null : game.turn(position),
    id,
  };
}

function resultInWords(outcome: Outcome, seats: number): string {
  const { winner, reason, scores } = outcome;
  const verdict = winner !== null ? `Player ${winner + 1} wins` : hasNoResult(outcome, seats) ? "No winner" : "A draw";
  const why = {
    rules: scores?.join(" to "),
    repetition: "repetition",
    kings: "kings alone",
    clock: "time",
    "gave-up": "given up",
    agreed: "by agreement",
    abandoned: "abandoned",
    "both-lost": "lost by both",
  };
  return why[reason] ? `${verdict} (${why[reason]}).` : `${verdict}.`;
}

function positionInWords({ line: { setup, moves }, kept, outcome, seats }: MatchState): string[] {
  const lines: string[] = [];
  const added = moves.slice(kept ?? moves.length);
  if (kept === null)
    lines.push(`${setup}: ${seats.join(", ")}${moves.length > 0 ? `; resumed after move ${moves.length}` : ""}`);
  else if (added.length === 0 && !outcome && moves.length > 0) lines.push(`Back to move ${moves.length}.`);
  lines.push(...added.map((move, index) => `${(kept ?? 0) + index + 1}. ${move}`));
  return outcome ? [...lines, resultInWords(outcome, seats.length)] : lines;
}

function faultInWords({ sensor, kind, ignored }: SensorFault): string {
  return ignored ? `Play goes on without the sensor of ${sensor}.` : `The sensor of ${sensor} seems to be ${kind}.`;
}

/** What `play` prints: events for a program with `json`, and otherwise a short log for a person. */
export class Reporter implements Observer {
  private url: string | null = null;
  private connected: boolean | null = null;
  private wasReady = false;
  /** Output waits for the bridge's first answer or failure, so that `ready` comes first where it can. */
  private held: string[] | null = [];
  /** Keeps positions in order across matches, whose journals are written apart. */
  private announced: Promise<void> = Promise.resolve();
  private trainingPlace?: string | null;
  private readonly faultsTold = new Set<string>();

  constructor(
    private readonly games: GameList,
    private readonly json: boolean,
  ) {}

  follow(box: Box): void {
    box.onEvent((event) => this.event(event));
    box.onSpeech((utterance) => this.speech(utterance));
    box.onView((view) => this.training(view.training));
    box.onLights((frame) => this.lights(frame));
    box.onView((view) => this.faults(view.match?.hand?.faults ?? []));
  }

  /** Prints each invitation's link once. */
  followGuests(guests: Host, linkTo: (invitation: Invitation) => string): void {
    const told = new Set<string>();
    guests.onChange(() => {
      for (const invitation of guests.list().filter(({ key }) => !told.has(key))) {
        const { key, seat, name } = invitation;
        const url = linkTo(invitation);
        told.add(key);
        this.print({ event: "invitation", seat, name, url }, [`${name} is invited to seat ${seat + 1}: ${url}`]);
      }
    });
  }

  served({ url, homeUrls }: Pick<PageServer, "url" | "homeUrls">): void {
    this.url = url;
    if (!this.json) print(`The page is at ${homeUrls.join(" and ") || url}`);
    this.reportReady();
  }

  hardware(event: HardwareEvent): void {
    if (event.type !== "found" && event.type !== "lost") return;
    const connected = event.type === "found";
    if (event.type === "lost") warn(event.message);
    else if (this.connected === false) warn("The bridge is connected.");
    // The first answer is told by `ready`.
    const isNews = this.connected === null ? !connected : this.connected !== connected;
    if (isNews) this.print({ event: "bridge", connected }, []);
    this.connected = connected;
    this.reportReady();
  }

  match(state: MatchState, saved: Promise<void>): void {
    this.announced = this.announced
      .then(() => saved)
      .then(() => this.print(positionEvent(state, this.games), positionInWords(state)));
  }

  private event(event: BoxEvent): void {
    if (event.type === "menu")
      this.print({ event: "menu", game: event.game }, [`Menu: ${this.games.get(event.game).name}`]);
    // Plug-ins that were left out have been named already.
    if (event.type === "notice" && event.source !== "plugins") {
      warn(event.notice?.message ?? `The trouble with the ${event.source} is over.`);
    }
  }

  private speech({ sentences, language }: Utterance): void {
    for (const text of sentences) this.print({ event: "say", text, language }, []);
  }

  private training(training: View["training"]): void {
    const place = training && `${training.kind} ${training.game} ${training.step} ${training.stage}`;
    if (training && place !== this.trainingPlace) {
      const { kind, game, stage, step, steps, winIn, task } = training;
      const words = stage === "trying" ? [task?.en ?? `Win in ${winIn}.`] : [];
      this.print({ event: kind, game, stage, step, steps, winIn: winIn ?? undefined }, words);
    }
    this.trainingPlace = place;
  }

  private lights(frame: Frame): void {
    // What the LEDs showed before the bridge answered is stale by the time it could be printed.
    if (this.json && !this.held) this.print(lightsEvent(frame), []);
  }

  /** Each is told once, so that a sensor that keeps failing does not fill the log. */
  private faults(faults: readonly SensorFault[]): void {
    for (const message of faults.map(faultInWords)) {
      if (!this.faultsTold.has(message)) warn(message);
      this.faultsTold.add(message);
    }
  }

  private reportReady(): void {
    if (this.wasReady || this.connected === null || this.url === null) return;
    const held = this.held ?? [];
    this.held = null;
    this.wasReady = this.connected;
    if (this.connected) this.print({ event: "ready", url: this.url }, []);
    process.stdout.write(held.join(""));
  }

  private print(event: object, words: readonly string[]): void {
    const text = (this.json ? [JSON.stringify(event)] : words).map((line) => `${line}\n`).join("");
    if (this.held) this.held.push(text);
    else process.stdout.write(text);
  }
}
