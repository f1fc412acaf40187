import { z } from "zod";
import type { Command } from "../contracts/box.js";
import type { GuestListener } from "../contracts/guests.js";
import type { GuestAct } from "../contracts/seats.js";
import type { MatchView } from "../contracts/view.js";
import type { Move } from "../kit/game.js";
import { movesOf } from "../kit/match.js";
import type { Kept } from "../records/small-file.js";
import { type Message, MessageError, message } from "../words/message.js";
import { AwaitedPlayer, movesInCommon } from "./awaited-player.js";
import { stepTowards } from "./following.js";
import type { MatchPort } from "./match-port.js";

export const JOINED_FILE = z
  .object({ format: z.literal(1), url: z.string(), hostMatch: z.string(), ownMatch: z.string() })
  .nullable();
export type StoredJoining = z.infer<typeof JOINED_FILE>;

export interface HostListener extends GuestListener {
  /** The link is down, and is being tried again. */
  lost(reason: Message): void;
}

/** What is sent while the link is down is dropped: once it is up, all that still matters is worked out afresh. */
export interface HostLink {
  offer(stamp: string, moves: readonly Move[]): void;
  command(command: Command): void;
  close(): void;
}

/** Throws a `MessageError` for an address that is no invitation's. */
export type Dial = (url: string, listener: HostListener) => HostLink;

/** A restart of the other box, or a hiccup of the network, needs no word. */
const TELL_OF_LOSS_MS = 5000;

const COMMANDS: Readonly<Record<GuestAct, Command>> = {
  roll: { type: "act" },
  "take-back": { type: "take-back" },
  "give-up": { type: "give-up" },
  yes: { type: "yes" },
  no: { type: "next" },
};

/** This box as a guest of another. It keeps a match of its own, and keeps that in step with the host's. */
export class Joined {
  private link: HostLink | null = null;
  /** The host's match as last shown. While the link is down, its moves can still be made here. */
  private host: MatchView | null = null;
  private confirmed: readonly Move[] = [];
  /** What has been sent or done for the present state, so that nothing is done twice. */
  private done = { offer: "", step: "", asked: null as number | null };
  /** The own match as it stood when its people were last asked about a take-back. A move clears the question. */
  private askedAt = "";
  private lossTimer: unknown = null;
  readonly player = new AwaitedPlayer((match) => {
    const moves = this.host?.moves ?? [];
    return this.isOwn() && movesInCommon(movesOf(match), moves) === match.ply ? moves.at(match.ply) : undefined;
  });

  constructor(
    private readonly port: MatchPort,
    private readonly kept: Kept<StoredJoining>,
    private readonly loadDial: () => Promise<Dial>,
  ) {}

  follows(matchId: string): boolean {
    return this.kept.value?.ownMatch === matchId;
  }

  /** After a restart. */
  resume(): void {
    const url = this.kept.value?.url;
    if (url === undefined || this.link) return;
    if (this.isOwn()) this.join(url).catch(() => undefined);
    else void this.kept.keep(null);
  }

  /** Resolves once the other box has answered or been found absent. Rejects where it refuses the invitation. */
  async join(url: string): Promise<void> {
    const dial = await this.loadDial();
    return new Promise((resolve, reject) => {
      const link = dial(url, {
        view: ({ match }) => {
          if (this.link === link) this.heard(url, match);
          resolve();
        },
        lost: (reason) => {
          if (this.link === link) this.lost(reason);
          resolve();
        },
        ended: () => {
          if (this.link === link) this.leave(message("no-invitation"));
          reject(new MessageError(message("no-invitation")));
        },
      });
      this.stop();
      this.link = link;
    });
  }

  ask(act: GuestAct): void {
    // The same die is not asked for twice.
    this.link?.command(act === "roll" ? { ...COMMANDS.roll, stamp: this.host?.stamp } : COMMANDS[act]);
  }

  /** After every change of this box's own View. */
  follow(): void {
    const { match: own, menu, wiring } = this.port.view();
    const [{ host, done }, match] = [this, this.port.match()];
    if (!host || !own || !match) return;
    // Another game has been started here.
    if (!this.isOwn()) return this.leave(null);

    const step = stepTowards(host, own, match, this.confirmed);
    if (step.type === "wait") {
      if (step.moves.length === 0) this.confirmed = host.moves;
      this.offer(host, step.moves, own.moves.length >= host.moves.length);
      if (own.suggestion?.kind === "reply" && own.suggestion.move !== step.awaited)
        this.port.tell({ type: "reconsider" });
      this.player.lookAgain();
    } else if (!menu && !wiring && done.step !== `${own.stamp} ${JSON.stringify(step)}`) {
      done.step = `${own.stamp} ${JSON.stringify(step)}`;
      if (step.type === "roll") this.port.roll(step.roll);
      else this.port.tell(step);
    }
    const asked = host.takeBackAsked?.waiting.includes(null) ? host.takeBackAsked.keep : null;
    if (asked !== done.asked || (asked !== null && !own.takeBackAsked && own.stamp !== this.askedAt)) {
      [done.asked, this.askedAt] = [asked, own.stamp];
      this.port.tell({ type: "host-asks", keep: asked });
    }
  }

  stop(): void {
    this.link?.close();
    this.link = null;
    this.host = null;
    this.endLoss();
  }

  private isOwn(): boolean {
    return this.follows(this.port.view().match?.id ?? "");
  }

  private offer({ stamp, suggestion, seats, turn }: MatchView, moves: readonly Move[], isLevel: boolean): void {
    const withdraws = isLevel && suggestion !== null && seats[turn ?? -1] === "human";
    const offer = `${stamp} ${moves.join(" ")}`;
    if (offer === this.done.offer || (moves.length === 0 && !withdraws)) return;
    this.done.offer = offer;
    this.link?.offer(stamp, moves);
  }

  private heard(url: string, host: MatchView | null): void {
    this.endLoss();
    if (!host) return;
    const stored = this.kept.value;
    if (stored?.url !== url || stored.hostMatch !== host.id || (!this.host && !this.isOwn())) {
      const { setup, moves, names, rolledOff: rollOff = [] } = host;
      const seats = host.seats.map((player) => (player === "human" ? player : "guest"));
      const begun = this.port.beginJoined({ setup, seats, names, moves, rollOff });
      if (!begun.ok) return this.leave(begun.cause);
      void this.kept.keep({ format: 1, url, hostMatch: host.id, ownMatch: begun.value });
      this.confirmed = [];
    }
    this.host = host;
    if (movesInCommon(host.moves, this.confirmed) < host.moves.length) this.confirmed = host.moves;
    this.follow();
  }

  private lost(reason: Message): void {
    this.confirmed = [];
    this.done.offer = "";
    this.lossTimer ??= this.port.clock.setTimeout(
      () => this.port.notice(message("still-trying", { why: reason })),
      TELL_OF_LOSS_MS,
    );
  }

  private endLoss(): void {
    if (this.lossTimer === null) return;
    this.port.clock.clearTimeout(this.lossTimer);
    this.lossTimer = null;
    this.done.offer = "";
    this.port.notice(null);
  }

  private leave(reason: Message | null): void {
    const wasOwn = this.isOwn();
    this.stop();
    if (this.kept.value) void this.kept.keep(null);
    if (wasOwn) this.port.tell({ type: "host-gone" });
    if (reason) this.port.notice(reason);
  }
}
