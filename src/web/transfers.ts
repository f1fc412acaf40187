import type { IncomingMessage, ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import type { History } from "../contracts/records.js";
import { message, type Message, messageOf } from "../words/message.js";
import { LIMITS } from "./protocol.js";
import { refuseRequest, respond } from "./respond.js";

export const TRANSFER_PATHS = ["/import", "/export"];

type Transfer = (url: URL, request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Import and export. One runs at a time, which bounds the memory that they take. */
export function transfersOf(history: History): Transfer {
  let busy = false;

  const importFile: Transfer = async ({ searchParams }, request, response) => {
    const reports = await history.import(await buffer(request), searchParams.get("rules") ?? undefined);
    const brief = reports.map(({ game, id, error, code, values, ply }) => ({ game, id, error, code, values, ply }));
    respond(response, 200, JSON.stringify(brief), { "content-type": "application/json" });
  };

  const exportFile: Transfer = async ({ searchParams }, _request, response) => {
    const format = searchParams.get("format") ?? "text";

    respond(response, 200, await history.export(searchParams.getAll("id"), format));
  };

  return async (url, request, response) => {
    const refuse = (status: number, why: Message): void => refuseRequest(response, status, why);
    if (request.headers["transfer-encoding"] !== undefined) return refuse(411, message("upload-without-length"));
    if (Number(request.headers["content-length"] ?? 0) > LIMITS.importBytes) {
      return refuse(413, message("upload-too-large"));
    }
    if (busy) return refuse(429, message("transfer-running"));
    busy = true;
    try {
      await (url.pathname === "/import" ? importFile : exportFile)(url, request, response);
    } catch (error) {
      refuse(422, messageOf(error));
    } finally {
      busy = false;
    }
  };
}
