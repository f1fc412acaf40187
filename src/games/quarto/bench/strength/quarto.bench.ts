import type { Figure } from "../../../../../bench/figure.js";
import { lossesIn } from "../../../../../bench/strength/solved.bench.js";
import { GameList } from "../../../../kit/game-list.js";
import { solvedSetups } from "../../../../opponent/solved/setups.js";
import { quarto } from "../../index.js";

/** Apart from the other solved games because it searches where they look up, and takes far longer. */
export async function* measure(): AsyncGenerator<Figure> {
  yield* lossesIn(await solvedSetups(new GameList([quarto])));
}
