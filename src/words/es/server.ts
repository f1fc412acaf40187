import type { server as english } from "../en/server.js";

export const server: typeof english = {};
