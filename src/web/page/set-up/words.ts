import { setUp as en } from "../../../words/en/set-up.js";
import { setUp as es } from "../../../words/es/set-up.js";
import { useText } from "../text/index.js";

export function useSetUpWords(): typeof en {
  return { en, es }[useText().code];
}
