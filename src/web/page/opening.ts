import type { Command } from "../../contracts/box.js";
import type { MatchView } from "../../contracts/view.js";
import { commandAndTidy } from "./board/emulated-box.js";
import { boxView } from "./link/connection.js";
import { showToast } from "./link/requests.js";
import { goTo } from "./route.js";
import { currentText } from "./text/index.js";
import { gameName } from "./text/names.js";

let isOpening = false;

/** The match that opening another would set aside half played. */
export function runningMatch(): MatchView | null {
  const match = boxView.value?.training ? null : (boxView.value?.match ?? null);
  return match?.outcome === null && match.moves.length > 0 ? match : null;
}

/** Opens a match on the box and goes to it. Says where the one that was running has gone. */
export async function openOnBox(wanted: Command): Promise<void> {
  if (isOpening) return;
  isOpening = true;
  const running = runningMatch();
  const isOpen = await commandAndTidy(wanted);
  isOpening = false;
  if (!isOpen) return;
  goTo("play");
  const isSame = wanted.type === "resume" && wanted.id === running?.id && wanted.again === undefined;
  // The form for a new game has said so beforehand.
  if (running && !isSame && wanted.type !== "start")
    showToast(currentText().newGame.wasSetAside(gameName(running.game)));
}
