import { hostname } from "node:os";
import type { Plan } from "./plan.js";

export function summary({ user, settings: { page } }: Plan, data: string): string {
  const host = page.listen === "home" ? (page.hosts[0] ?? `${hostname()}.local`) : "localhost";
  return [
    `Casilla now starts with the system, as ${user}, with its data in ${data}.`,
    ...(page.port === 0 ? [] : [`The page is at http://${host}${page.port === 80 ? "" : `:${page.port}`}/.`]),
    "To follow its log: journalctl --unit casilla --follow\n",
  ].join("\n");
}
