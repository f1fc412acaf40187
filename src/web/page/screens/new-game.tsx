import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Player, PLAYERS } from "../../../contracts/opponent.js";
import type { View } from "../../../contracts/view.js";
import {
  createGame,
  GAME_IDS,
  GAME_NAMES,
  type GameId,
  openGame,
  type OptionSpec,
  optionsOf,
  type Parsed,
  type Setup,
  withOption,
} from "../../../index.js";
import { LIMITS } from "../../protocol.js";
import { commandAndTidy } from "../board/emulated-box.js";
import { Switch } from "../panels/switch.js";
import { SeatSign } from "../panels/seats.js";
import { goTo, linkTo } from "../route.js";
import { useText } from "../text/index.js";
import { Sample } from "./samples.js";

/** Options whose values may be typed as well as picked. */
const TYPED_OPTIONS = ["fen", "box", "piece", "clock"];
const FEN_LENGTH = 400;

type Values = Readonly<Record<string, string>>;

/** An empty value leaves its option at the default. */
function setupFrom(id: GameId, values: Values): Parsed<Setup> {
  return optionsOf(id).reduce<Parsed<Setup>>(
    (setup, { name }) => (setup.ok ? withOption(setup.value, name, values[name]?.trim() || null) : setup),
    { ok: true, value: openGame(id).setup },
  );
}

interface OptionFieldProps {
  readonly spec: OptionSpec;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

function OptionField({ spec: { name, choices, default: usual }, value, onChange }: OptionFieldProps): VNode {
  const { options } = useText();
  const offered = choices.map((choice) => <option value={choice}>{options.value(choice)}</option>);
  const onInput = (event: Event): void => onChange((event.currentTarget as HTMLInputElement).value);
  const shared = { id: `option-${name}`, name, value, onInput };
  return (
    <div class="labelled">
      <label for={shared.id}>{options.name(name)}</label>
      {TYPED_OPTIONS.includes(name) ? (
        <>
          <input
            {...shared}
            list={`${name}-choices`}
            maxLength={FEN_LENGTH}
            placeholder={usual ?? options.value("off")}
            autocomplete="off"
          />
          <datalist id={`${name}-choices`}>{offered}</datalist>
        </>
      ) : (
        <select {...shared} value={value || (usual ?? "")}>
          {offered}
        </select>
      )}
    </div>
  );
}

export function NewGameScreen({ view: { match }, subject }: { readonly view: View; readonly subject?: string }): VNode {
  const text = useText();
  const words = text.newGame;
  const [id, setId] = useState(GAME_IDS.find((game) => game === subject) ?? match?.game ?? "chasm");
  const [values, setValues] = useState<Values>({});
  const [players, setPlayers] = useState(match?.seats ?? []);
  const [names, setNames] = useState(match?.names ?? []);
  const [coach, setCoach] = useState(match?.coach ?? false);
  const setup = setupFrom(id, values);
  const game = setup.ok ? createGame(setup.value) : openGame(id);
  const seats = Array.from({ length: game.seats }, (_, seat): Player => players[seat] ?? "human");
  const seatNames = seats.map((_, seat) => names[seat] ?? "");

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    const tidyNames = seatNames.map((name) => name.replace(/\p{Cc}/gu, " ").trim());
    if (
      setup.ok &&
      (await commandAndTidy({ type: "start", setup: setup.value.text, seats, names: tidyNames, coach }))
    ) {
      goTo("play");
    }
  }

  function chooseGame(chosen: GameId): void {
    setId(chosen);
    setValues({});
  }

  return (
    <form class="chooser" onSubmit={start}>
      <div class="shelf" role="radiogroup" aria-label={words.game}>
        {GAME_IDS.map((own) => (
          <label key={own}>
            <input type="radio" name="game" value={own} checked={own === id} onChange={() => chooseGame(own)} />
            <Sample id={own} />
            {GAME_NAMES[own]}
          </label>
        ))}
      </div>
      <div class="card">
        <div class="title">
          <h2>{GAME_NAMES[id]}</h2>
          <a href={linkTo("rules", id)}>{text.screens.rules}</a>
        </div>
        <p class="gist">{text.rules.games[id].gist}</p>
        {optionsOf(id).map((spec) => (
          <OptionField
            key={`${id} ${spec.name}`}
            spec={spec}
            value={values[spec.name] ?? ""}
            onChange={(value) => setValues({ ...values, [spec.name]: value })}
          />
        ))}
        <p class="error" role="alert">
          {!setup.ok && text.fromBox(setup.error)}
        </p>
        <h3 class="rubric">{words.seats}</h3>
        {seats.map((player, seat) => (
          <div class="seating">
            <SeatSign {...{ game, seat }} />
            <input
              aria-label={words.name(text.seat(seat))}
              placeholder={text.seat(seat)}
              maxLength={LIMITS.nameLength}
              value={seatNames[seat]}
              onInput={({ currentTarget }) => setNames(seatNames.with(seat, currentTarget.value))}
            />
            <select
              aria-label={words.player(text.seat(seat))}
              value={player}
              onChange={({ currentTarget }) => setPlayers(seats.with(seat, currentTarget.value as Player))}
            >
              {PLAYERS.map((choice) => (
                <option value={choice}>{text.player(choice)}</option>
              ))}
            </select>
          </div>
        ))}
        <Switch label={text.match.coach} isOn={coach} onChange={setCoach} />
        <button class="primary" type="submit" disabled={!setup.ok}>
          {words.start(GAME_NAMES[id])}
        </button>
      </div>
    </form>
  );
}
