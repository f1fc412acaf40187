import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Duplex } from "node:stream";
import type { RunningBox } from "../contracts/box.js";
import { message, messageOf } from "../words/message.js";
import { isFromThisMachine, LOOPBACK, objectionTo } from "./admission.js";
import { cookieFor, keyShown } from "./credentials.js";
import { openDevices } from "./devices.js";
import type { Pages } from "./pages.js";
import { COOKIE_PATH, SOCKET_PATH } from "./protocol.js";
import { refuseRequest, respond } from "./respond.js";
import { serveFile } from "./static-files.js";
import { TRANSFER_PATHS, transfersOf } from "./transfers.js";

/** A browser opens up to six connections while it loads, besides its socket. */
const MAX_CONNECTIONS = 192;
/** A request that has not even sent its headers by then only holds a connection. */
const HEADERS_TIMEOUT_MS = 10_000;
/** IPv4 alone: a home's IPv6 addresses are often reachable from the internet. */
const HOSTS = { local: LOOPBACK, home: "0.0.0.0" };

export interface PageOptions {
  /** 0 takes a free one. */
  readonly port: number;
  /** Where paired devices are remembered. Without it they must pair again after a restart. */
  readonly devicesFile?: string;
}

export interface PageServer {
  readonly url: string;
  close(): Promise<void>;
}

function urlOf(request: IncomingMessage): URL {
  const target = request.url?.startsWith("/") ? request.url : "/*";
  return new URL(`http://box${target}`);
}

function refuseUpgrade(socket: Duplex, status: string, why: string): void {
  const head = `HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: ${Buffer.byteLength(why)}`;
  socket.end(`${head}\r\nContent-Type: text/plain\r\n\r\n${why}`, () => socket.destroy());
}

async function listen(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const causes: Record<string, string> = { EADDRINUSE: "another program is using it", EACCES: "it needs root" };
    const cause = causes[code ?? ""] ?? messageOf(error).message;
    const advice = "Choose another with --http PORT, or with page.port in the settings.";
    throw new Error(`The page cannot be served on port ${port}: ${cause}. ${advice}`, { cause: error });
  }
}

/** Serves the page and keeps every open copy of it up to date. Rejects with a sentence if the port cannot be had. */
export async function servePage(box: RunningBox, { port, devicesFile }: PageOptions): Promise<PageServer> {
  const devices = await openDevices(devicesFile);
  let pages: Promise<Pages> | undefined;
  const transfer = transfersOf(box.history, (progress) => void pages?.then((open) => open.tellProgress(progress)));

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const objection = objectionTo(request, box.settings.page);
    if (objection !== null) return respond(response, 403, objection, { connection: "close" });
    const url = urlOf(request);
    const isPost = [...TRANSFER_PATHS, COOKIE_PATH].includes(url.pathname);
    const methods = isPost ? ["POST"] : ["GET", "HEAD"];
    if (!methods.includes(request.method ?? "")) {
      return respond(response, 405, `Use ${methods[0]} here.`, { allow: methods.join(", "), connection: "close" });
    }
    const key = keyShown(request, url, devices);
    if (key !== null && ["/", COOKIE_PATH].includes(url.pathname)) response.setHeader("set-cookie", cookieFor(key));
    if (!isPost) return serveFile(url.pathname, request, response);
    if (key !== null || isFromThisMachine(request, box.settings.page)) {
      return url.pathname === COOKIE_PATH ? respond(response, 200, "") : transfer(url, request, response);
    }
    refuseRequest(response, 403, message("only-watching"));
  }

  async function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const objection = objectionTo(request, box.settings.page);
    if (objection !== null) return refuseUpgrade(socket, "403 Forbidden", objection);
    const url = urlOf(request);
    if (url.pathname !== SOCKET_PATH) return refuseUpgrade(socket, "404 Not Found", "There is no such socket.");
    // Loaded for the first page, so that a box that nobody looks at pays neither the time nor the memory.
    pages ??= import("./pages.js").then(({ openPages }) => openPages(box, devices));
    (await pages).admit(request, socket, head, {
      address: request.socket.remoteAddress,
      port: request.socket.localPort ?? port,
      userAgent: request.headers["user-agent"],
      isOnThisMachine: isFromThisMachine(request, box.settings.page),
      key: keyShown(request, url, devices),
    });
  }

  const server = createServer({ headersTimeout: HEADERS_TIMEOUT_MS }, (request, response) => {
    route(request, response).catch(() => response.destroy());
  });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    upgrade(request, socket, head).catch(() => socket.destroy());
  });
  server.maxConnections = MAX_CONNECTIONS;
  let listening = box.settings.page.listen;
  const bound = await listen(server, port, HOSTS[listening]);
  const connections = new Set<Socket>();
  server.on("connection", (socket) => connections.add(socket.on("close", () => connections.delete(socket))));
  const stopListening = box.onSettings(({ page }) => {
    if (page.listen === listening) return;
    listening = page.listen;
    for (const socket of connections) if (socket.remoteAddress !== LOOPBACK) socket.destroy();
    // Where another program has the port on the home network, the box's own machine keeps its page.
    listen(server.close(), bound, HOSTS[listening])
      .catch(() => listen(server, bound, LOOPBACK))
      .catch(() => undefined);
  });
  // A connection that could not be accepted must not end the game.
  server.on("error", () => undefined);

  return {
    url: `http://${LOOPBACK}:${bound}/`,
    async close() {
      stopListening();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      (await pages)?.close();
      await closed;
    },
  };
}
