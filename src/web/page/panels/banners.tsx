import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ask, boxView, deviceKey, online, turnedAway, welcome } from "../link/connection.js";
import { explain, showToast, toast } from "../link/requests.js";
import { useStore } from "../store.js";
import { warningsOf } from "../text/guidance.js";
import { useText } from "../text/index.js";

function Pairing(): VNode {
  const text = useText();
  const [isAsking, setAsking] = useState(false);

  async function pair(): Promise<void> {
    setAsking(true);
    await ask({ type: "pair" }).then(
      (key) => deviceKey.set(key),
      (error: unknown) => showToast(explain(error)),
    );
    setAsking(false);
  }

  if (isAsking) return <p class="banner">{text.link.confirm}</p>;
  return (
    <p class="banner">
      {text.link.watching}
      <button class="primary" onClick={pair}>
        {text.link.pair}
      </button>
    </p>
  );
}

/** What stands between the user and play: no link, no pairing, or trouble in the box. */
export function Banners(): VNode {
  const text = useText();
  const [isOnline, refusal, view, greeting] = [
    useStore(online),
    useStore(turnedAway),
    useStore(boxView),
    useStore(welcome),
  ];
  const outage = refusal ? text.say(refusal.reason) : view ? text.link.lost : text.link.connecting;
  const warnings = isOnline && view ? warningsOf(text, view) : [outage];
  return (
    <div class="banners" role="status">
      {warnings.map((warning) => (
        <p class="banner warning">{warning}</p>
      ))}
      {isOnline && greeting?.role === "watcher" && <Pairing />}
    </div>
  );
}

export function Toast(): VNode {
  const [text, sentence] = [useText(), useStore(toast)];
  return (
    <div role="alert">
      {sentence !== null && (
        <p class="toast">
          {sentence}
          <button class="quiet" onClick={() => toast.set(null)}>
            {text.close}
          </button>
        </p>
      )}
    </div>
  );
}
