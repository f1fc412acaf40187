import { accept, refuse } from "../../../kit/parsed.js";
import type { GameEngineModule } from "../../../kit/parts/engine.js";
import { DxpEngine, dxpCanPlay, parseDxpAddress } from "./engine.js";
import { said } from "./messages.js";

const openEngine: GameEngineModule["default"] = (text, game) => {
  const address = parseDxpAddress(text);
  if (!address.ok) return address;
  return dxpCanPlay(game) ? accept(new DxpEngine(address.value)) : refuse(said("dxp-rules"));
};

export default openEngine;
