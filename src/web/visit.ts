import type { WebSocket } from "ws";
import { PROFILE_SENSORS } from "../contracts/board.js";
import type { RunningBox } from "../contracts/box.js";
import type { MatchRecord } from "../contracts/records.js";
import type { Game } from "../kit/game.js";
import { message, type Message, messageOf } from "../words/message.js";
import { describeLine } from "./describe.js";
import type { ListedGame } from "./descriptions.js";
import type { EmulatedHand } from "./emulated-hand.js";
import { answerFromHistory } from "./history-requests.js";
import type { Pair } from "./pairing.js";
import { type Answers, type BoxMessage, LIMITS, type PageRequest, Refusal, type Role } from "./protocol.js";
import { parseMessage } from "./schema.js";

/** A page that leaves this much unread has stopped reading. */
const MAX_UNREAD_BYTES = 1 << 20;
/** WebSocket close codes, from RFC 6455 and the IANA registry. */
const CLOSE_CODES = { "too-fast": 1008, "too-large": 1009, "too-many-pages": 1013 } as const;

export interface Services {
  readonly box: RunningBox;
  readonly games: readonly ListedGame[];
  readonly pair: Pair;
  readonly hand: EmulatedHand | null;
}

function send(socket: WebSocket, message: BoxMessage): void {
  if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
  else socket.send(JSON.stringify(message));
}

export function turnAway(socket: WebSocket, code: keyof typeof CLOSE_CODES, reason: Message): void {
  send(socket, { type: "refusal", id: null, code, message: reason.message, reason });
  socket.close(CLOSE_CODES[code], reason.message);
}

/** One open page: what it may ask, and the answers. */
export class Visit {
  readonly #gone = new AbortController();
  #review = new AbortController();
  #allowance: number = LIMITS.messageBurst;
  #allowanceAt = performance.now();
  #openRequests = 0;
  #holdsButton = false;
  #stopFollowing: (() => void) | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly services: Services,
    readonly address: string | undefined,
    public role: Role,
  ) {
    socket.on("message", (data: Buffer) => void this.#receive(data));
    // Pings cost the box a pong each, so they count as messages.
    socket.on("ping", () => this.#isWithinRate());
    socket.on("close", () => {
      this.#gone.abort();
      this.#stopFollowing?.();
      this.#review.abort();
      if (this.#holdsButton) void services.hand?.setButton(false);
    });
    this.#welcome();
  }

  tellOfHistory(news: BoxMessage): void {
    if (this.#stopFollowing !== undefined && this.role === "player") send(this.socket, news);
  }

  #welcome(): void {
    const { brightness, maxMilliamps } = this.services.box.settings.leds;
    const { hand, games } = this.services;
    send(this.socket, {
      type: "welcome",
      role: this.role,
      emulated: hand !== null,
      leds: { brightness, maxMilliamps },
      games,
    });
  }

  #isWithinRate(): boolean {
    if (this.socket.readyState !== this.socket.OPEN) return false;
    const now = performance.now();
    const earned = ((now - this.#allowanceAt) / 1000) * LIMITS.messagesPerSecond;
    this.#allowance = Math.min(LIMITS.messageBurst, this.#allowance + earned) - 1;
    this.#allowanceAt = now;
    if (this.#allowance >= 0) return true;
    turnAway(this.socket, "too-fast", message("messages-too-fast", { most: LIMITS.messagesPerSecond }));
    return false;
  }

  async #receive(data: Buffer): Promise<void> {
    if (!this.#isWithinRate()) return;
    if (data.length > LIMITS.messageBytes) {
      return turnAway(this.socket, "too-large", message("message-too-large", { bytes: LIMITS.messageBytes }));
    }
    const parsed = parseMessage(data.toString());
    this.#openRequests++;
    try {
      if (!parsed.ok) throw new Refusal("malformed", parsed.reason);
      if (this.#openRequests > LIMITS.openRequests) throw new Refusal("busy", message("requests-still-open"));
      send(this.socket, { type: "answer", id: parsed.value.id, value: await this.#answer(parsed.value.request) });
    } catch (error) {
      const code = error instanceof Refusal ? error.code : "declined";
      const reason = messageOf(error);
      send(this.socket, { type: "refusal", id: parsed.id, code, message: reason.message, reason });
    } finally {
      this.#openRequests--;
    }
  }

  async #answer(request: PageRequest): Promise<Answers[keyof Answers]> {
    const { box } = this.services;
    if (request.type === "pair") return this.#pair();
    if (this.role === "watcher") throw new Refusal("watching", message("only-watching"));
    switch (request.type) {
      case "command": {
        const objection = box.command(request.command);
        if (objection !== null) throw new Refusal("declined", objection);
        return null;
      }
      case "gesture": {
        const { profile } = box.view();
        const absent = request.steps.find(({ sensor }) => !PROFILE_SENSORS[profile].includes(sensor));
        if (absent) throw new Refusal("malformed", message("no-such-sensor", { profile, sensor: absent.sensor }));
        await this.#hand().perform(request.steps, request.once);
        return null;
      }
      case "button":
        this.#holdsButton = request.pressed;
        await this.#hand().setButton(request.pressed);
        return null;
      case "record":
        return this.#record(request.match);
      case "review": {
        // A page shows one match at a time, so the thinking about the one before is dropped.
        this.#review.abort();
        const { signal } = (this.#review = new AbortController());
        const { setup, moves } = await this.#record(request.match);
        return box.coach.review({ setup, moves }, signal);
      }
      case "positions": {
        const { setup, moves } = await this.#record(request.match);
        return describeLine(this.#open(setup), moves);
      }
      case "setup":
        return describeLine(this.#open(request.setup), []);
      case "wiring":
        return { health: box.health(), settings: box.settings };
      default:
        this.#stopFollowing ??= box.history.onChange(() => this.tellOfHistory({ type: "history-changed" }));
        return answerFromHistory(box, request);
    }
  }

  async #pair(): Promise<string> {
    const key = await this.services.pair(this.address, this.#gone.signal);
    this.role = "player";
    this.#welcome();
    return key;
  }

  async #record(id: string): Promise<MatchRecord> {
    const record = await this.services.box.history.read(id);
    if (record === null) throw new Refusal("no-such-match", message("match-not-in-history", { id }));
    return record;
  }

  #open(text: string): Game {
    const { games } = this.services.box;
    const setup = games.parseSetup(text);
    if (!setup.ok) throw new Refusal("declined", setup.cause);
    return games.createGame(setup.value);
  }

  #hand(): EmulatedHand {
    if (this.services.hand === null) throw new Refusal("real-box", message("real-box"));
    return this.services.hand;
  }
}
