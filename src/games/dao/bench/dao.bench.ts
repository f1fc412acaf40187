import type { Figure } from "../../../../bench/figure.js";
import { countPositions, longestWin } from "../../../opponent/solved/facts.js";
import { solveModel } from "../../../opponent/solved/retrograde.js";
import { daoModel } from "../opponent/model.js";

/** Against the published figures. */
export async function measure(): Promise<Figure[]> {
  const table = solveModel(daoModel(true));
  const exactly = (figure: number): Partial<Figure> => ({ atLeast: figure, atMost: figure });
  return [
    { name: "commercial Dao, solved afresh", value: countPositions(table), unit: "positions", ...exactly(1_768_108) },
    { name: "commercial Dao, longest win", value: longestWin(table), unit: "plies", ...exactly(11) },
  ];
}
