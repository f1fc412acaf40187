import { z } from "zod";
import { PLAYERS } from "../contracts/opponent.js";
import type { Dial } from "../guests/joined.js";
import { quoted } from "../kit/parsed.js";
import { LIMITS } from "../web/protocol.js";
import { MessageError, message } from "../words/message.js";
import { Connection, socketAddress } from "./connection.js";

const seat = z.int().min(0).max(3);

/** All that a joined box reads of the other's match. It is somebody else's machine, and may be another version. */
const HOST_MATCH = z
  .looseObject({
    id: z.string().max(100),
    stamp: z.string().max(200),
    setup: z.string(),
    seats: z.array(z.enum(PLAYERS).catch("guest")).max(4),
    names: z.array(z.string().transform((name) => name.replace(/\p{Cc}/gu, " ").slice(0, LIMITS.nameLength))).max(4),
    moves: z.array(z.string()),
    turn: seat.nullable(),
    rolledOff: z.array(z.int().min(1).max(6)).optional(),
    suggestion: z.looseObject({ move: z.string() }).nullable(),
    takeBackAsked: z.object({ keep: z.int().min(0), waiting: z.array(seat.nullable()) }).nullish(),
    outcome: z.object({ winner: seat.nullable(), reason: z.string() }).nullable(),
  })
  .nullable();

/** The link from a joined box to its host. */
export const dial: Dial = (url, listener) => {
  const { socket, isInvitation } = socketAddress(url);
  if (!isInvitation) throw new MessageError(message("not-an-invitation", { text: quoted(url) }));
  const connection = new Connection(socket, {
    ...listener,
    message(told) {
      if (told.type !== "state" || !told.view) return;
      // Compiling the schema would hold up the lights, and a few views a minute never earn that back.
      const match = HOST_MATCH.safeParse(told.view.match, { jitless: true });
      if (match.success) listener.view({ ...told.view, match: match.data as never });
      else listener.lost(message("box-unreachable", { address: socket.host, cause: "not a box" }));
    },
  });
  // A refusal means that the host has moved on, and its next state says how.
  const send = (request: Parameters<Connection["ask"]>[0]): void => void connection.ask(request).catch(() => undefined);
  return {
    offer: (stamp, moves) => send({ type: "offer", stamp, moves }),
    command: (command) => send({ type: "command", command }),
    close: () => connection.close(),
  };
};
