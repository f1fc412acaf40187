import { spawn } from "node:child_process";

/** Opens the page for someone at a desktop's terminal. The address is printed too, so a failure needs no word. */
export function offerInBrowser(url: string): void {
  const desktop = process.platform === "darwin" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  if (!desktop || !process.stdout.isTTY) return;
  spawn(process.platform === "darwin" ? "open" : "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => undefined)
    .unref();
}
