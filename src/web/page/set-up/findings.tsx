import type { VNode } from "preact";
import type { Finding } from "../../../contracts/upkeep.js";
import { useText } from "../text/index.js";
import { useSetUpWords } from "./words.js";

export function Findings({ findings = [] }: { readonly findings?: readonly Finding[] }): VNode {
  const [text, words] = [useText(), useSetUpWords()];
  return (
    <div class="findings" role="log">
      {findings.map(({ verdict, reason }) => (
        <p class={verdict}>
          <b>{words.verdicts[verdict]}.</b> {text.say(reason)}
        </p>
      ))}
    </div>
  );
}
