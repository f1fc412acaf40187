import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { fileOf, isTraySlot, PROFILE_SENSORS, rankOf, type Sensor, TRAY_SLOTS } from "../../../contracts/board.js";
import type { LinkHealth } from "../../../contracts/hardware.js";
import type { View } from "../../../contracts/view.js";
import { Box } from "../board/box.js";
import { boxView } from "../link/connection.js";
import { command } from "../link/requests.js";
import { useAnswer, useTicks } from "../link/use-answer.js";
import { GuidanceCard } from "../panels/guidance-card.js";
import { type Text, useText } from "../text/index.js";

const REFRESH_MS = 1000;

function shown(text: Text, value: unknown): string {
  if (Array.isArray(value)) return value.join(" ") || "–";
  if (typeof value === "number") return String(Math.round(10 * value) / 10);
  return typeof value === "boolean" ? text.wiring[value ? "yes" : "no"] : String(value ?? "–");
}

function Facts({ facts }: { readonly facts: readonly (readonly [string, unknown])[] }): VNode {
  const text = useText();
  return (
    <dl class="facts">
      {facts.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{shown(text, value)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Each sensor as the bridge reports it, with nothing read into it. */
function Sensors({ view: { profile, occupied } }: { readonly view: View }): VNode {
  const words = useText().wiring;
  const size = profile === "draughts" ? 10 : 4;
  const placeOf = (sensor: Sensor): string => {
    if (!isTraySlot(sensor)) return `${size - rankOf(sensor)} / ${fileOf(sensor) + 1}`;
    const slot = TRAY_SLOTS.indexOf(sensor);
    return `${1 + Math.floor(slot / size)} / ${1 + (slot % size)}`;
  };
  const sensors = PROFILE_SENSORS[profile];
  const groups = [sensors.filter((sensor) => !isTraySlot(sensor)), sensors.filter(isTraySlot)];
  return (
    <div class="matrices">
      {groups.map(
        (group) =>
          group.length > 0 && (
            <ul class="matrix" style={{ "--files": size }}>
              {group.map((sensor) => (
                <li
                  class={occupied.includes(sensor) ? "on" : ""}
                  style={{ gridArea: placeOf(sensor) }}
                  data-sensor={sensor}
                >
                  {sensor}
                  <span class="unseen"> {occupied.includes(sensor) ? words.occupied : words.free}</span>
                </li>
              ))}
            </ul>
          ),
      )}
    </div>
  );
}

export function WiringScreen({ view }: { readonly view: View }): VNode {
  const words = useText().wiring;
  const { value } = useAnswer({ type: "wiring" }, useTicks(REFRESH_MS));
  const isTesting = view.ledTest !== null;
  // The test would cover the game, so it ends with this screen.
  useEffect(() => () => void (boxView.value?.ledTest && command({ type: "led-test", on: false })), []);
  const health = Object.entries(words.health).map(
    ([key, name]) => [name, value?.health[key as keyof LinkHealth]] as const,
  );
  const settings = Object.entries(value?.settings ?? {}).flatMap(([section, own]) =>
    Object.entries(own).map(([key, setting]) => [`${section}.${key}`, setting] as const),
  );
  return (
    <div class="layout">
      <GuidanceCard view={view} />
      <div class="stage">
        <Box view={view} withTray />
      </div>
      <div class="side">
        <section class="card">
          <h2 class="rubric">{words.sensors}</h2>
          <Sensors view={view} />
          <Facts facts={[[words.button, view.pressedSince === null ? words.up : words.down]]} />
          <button class="primary" onClick={() => command({ type: "led-test", on: !isTesting })}>
            {isTesting ? words.stopLedTest : words.ledTest}
          </button>
        </section>
        <section class="card">
          <h2 class="rubric">{words.link}</h2>
          <Facts facts={health} />
        </section>
        <section class="card">
          <h2 class="rubric">{words.settings}</h2>
          <Facts facts={settings} />
          <p class="note">{words.settingsNote}</p>
        </section>
      </div>
    </div>
  );
}
