import type { WebSocket } from "ws";
import { PROFILE_SENSORS } from "../contracts/board.js";
import type { Command, RunningBox } from "../contracts/box.js";
import { message, type Message, messageOf } from "../words/message.js";
import { addressOf } from "./addresses.js";
import { Analysis } from "./analysis-requests.js";
import type { ListedGame } from "./descriptions.js";
import type { Devices } from "./devices.js";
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
  readonly devices: Devices;
  readonly pair: Pair;
  readonly hand: EmulatedHand | null;
  readonly visits: ReadonlySet<Visit>;
}

/** Who has opened a page. */
export interface Visitor {
  readonly address: string | undefined;
  readonly port: number;
  readonly userAgent: string | undefined;
  readonly isOnThisMachine: boolean;
  /** The key that it has shown or been given. */
  key: string | null;
}

/** What covers the match for as long as a page wants it. */
type Cover = "led-test" | "wiring";

function send(socket: WebSocket, message: BoxMessage): void {
  if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
  else socket.send(JSON.stringify(message));
}

export function turnAway(socket: WebSocket, code: keyof typeof CLOSE_CODES, reason: Message): void {
  send(socket, { type: "refusal", id: null, code, message: reason.message, reason });
  socket.close(CLOSE_CODES[code], reason.message);
}

export function roleOf({ isOnThisMachine, key }: Pick<Visitor, "isOnThisMachine" | "key">, devices: Devices): Role {
  return isOnThisMachine || devices.idOf(key) !== null ? "player" : "watcher";
}

/** One open page: what it may ask, and the answers. */
export class Visit {
  role: Role;
  readonly #gone = new AbortController();
  readonly #analysis: Analysis;
  readonly #covers = new Set<Cover>();
  #allowance: number = LIMITS.messageBurst;
  #allowanceAt = performance.now();
  #openRequests = 0;
  #holdsButton = false;
  #stopFollowing: (() => void) | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly services: Services,
    readonly visitor: Visitor,
  ) {
    this.role = roleOf(visitor, services.devices);
    this.#analysis = new Analysis(services.box);
    socket.on("message", (data: Buffer) => void this.#receive(data));
    // Pings cost the box a pong each, so they count as messages.
    socket.on("ping", () => this.#isWithinRate());
    const { box } = services;
    const stopHearing = box.onSpeech((utterance) =>
      send(socket, { type: "speech", utterance, volume: box.settings.voice.volume, boxSpeaks: box.speaks() }),
    );
    socket.on("close", () => {
      stopHearing();
      this.#gone.abort();
      this.#letGo();
    });
    this.#welcome();
  }

  tellOfHistory(news: BoxMessage): void {
    if (this.#stopFollowing !== undefined) send(this.socket, news);
  }

  /** After a change of the settings or the paired devices. */
  tellOfSettings(): void {
    const role = roleOf(this.visitor, this.services.devices);
    if (role === "watcher") this.#letGo();
    if (role !== this.role) {
      this.role = role;
      this.#welcome();
    }
    const { brightness, maxMilliamps } = this.services.box.settings.leds;
    send(this.socket, { type: "settings-changed", leds: { brightness, maxMilliamps } });
  }

  /** Ends all that the box does for this page. */
  #letGo(): void {
    this.#analysis.stop();
    this.#stopFollowing?.();
    this.#stopFollowing = undefined;
    if (this.#holdsButton) void this.services.hand?.setButton(false);
    for (const type of [...this.#covers]) this.#cover(type, false);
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
    const { box, devices } = this.services;
    if (request.type === "pair") return this.#pair();
    if (this.role === "watcher") throw new Refusal("watching", message("only-watching"));
    switch (request.type) {
      case "command":
        return this.#command(request.command);
      case "gesture":
        return this.#gesture(request);
      case "button":
        this.#holdsButton = request.pressed;
        await this.#hand().setButton(request.pressed);
        return null;
      case "last-choice":
        return box.lastChoice(request.game);
      case "wiring":
        return { health: box.health(), settings: box.settings };
      case "settings": {
        const { port, key, isOnThisMachine } = this.visitor;
        const ownDevice = devices.idOf(key);
        return {
          settings: box.settings,
          address: addressOf(port),
          devices: devices.list(),
          ownDevice,
          isOnThisMachine,
          boxSpeaks: box.speaks(),
        };
      }
      case "change-settings":
        if (request.change.page && !this.visitor.isOnThisMachine)
          throw new Refusal("declined", message("only-on-the-box"));
        await box.changeSettings(request.change);
        return null;
      case "unpair":
        await devices.remove(request.device).finally(() => this.#tellAllOfSettings());
        return null;
      case "record":
      case "review":
      case "solve":
      case "positions":
      case "setup":
        return this.#analysis.answer(request);
      default:
        this.#stopFollowing ??= box.history.onChange(() => this.tellOfHistory({ type: "history-changed" }));
        return answerFromHistory(box, request);
    }
  }

  #command(command: Command): null {
    const { box } = this.services;
    if (command.type === "led-test" || command.type === "wiring") return this.#cover(command.type, command.on);
    const objection = box.command(command);
    if (objection !== null) throw new Refusal("declined", objection);
    const id = box.view().match?.id;
    if (command.type === "start" && command.names.some(Boolean) && id !== undefined) {
      // The match has begun whatever comes of this, and the history names its own troubles.
      box.history.meet(command.names, id).catch(() => undefined);
    }
    return null;
  }

  /** Any page may stop the LED test, but the match goes on only when the last has left Wiring. */
  #cover(type: Cover, on: boolean): null {
    const { box, visits } = this.services;
    this.#covers[on ? "add" : "delete"](type);
    const isWanted = on || (type === "wiring" && [...visits].some((visit) => visit.#covers.has(type)));
    if (type === "led-test") for (const other of visits) if (other !== this) other.#covers.delete(type);
    if (on || !isWanted) box.command({ type, on });
    return null;
  }

  async #gesture({ steps, once, seen }: Extract<PageRequest, { type: "gesture" }>): Promise<null> {
    const { box } = this.services;
    const { profile } = box.view();
    const absent = steps.find(({ sensor }) => !PROFILE_SENSORS[profile].includes(sensor));
    if (absent) throw new Refusal("malformed", message("no-such-sensor", { profile, sensor: absent.sensor }));
    await this.#hand().perform(steps, once, () => {
      const { match } = box.view();
      const isStale = seen !== undefined && (match?.id !== seen.match || match.moves.length > seen.plies);
      if (isStale) throw new Refusal("declined", message("position-changed"));
    });
    return null;
  }

  async #pair(): Promise<string> {
    const { pair, devices } = this.services;
    await pair(this.visitor.address, this.#gone.signal, () => send(this.socket, { type: "asking" }));
    const key = await devices.add(this.visitor.userAgent);
    this.visitor.key = key;
    this.#tellAllOfSettings();
    return key;
  }

  #tellAllOfSettings(): void {
    for (const visit of this.services.visits) visit.tellOfSettings();
  }

  #hand(): EmulatedHand {
    if (this.services.hand === null) throw new Refusal("real-box", message("real-box"));
    return this.services.hand;
  }
}
