import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Player, PLAYERS } from "../../../contracts/opponent.js";
import type { View } from "../../../contracts/view.js";
import type { GameId } from "../../../kit/game.js";
import type { GameNames } from "../../../words/game-names.js";
import type { OptionCard } from "../../descriptions.js";
import { LIMITS } from "../../protocol.js";
import { commandAndTidy } from "../board/emulated-box.js";
import { describedGame } from "../games/described-game.js";
import { findGame, type KnownGame, knownGames, openGame } from "../games/known-games.js";
import { useGame } from "../games/use-game.js";
import { EmblemArt } from "../look/emblem.js";
import { SeatSign } from "../panels/seats.js";
import { Switch } from "../panels/switch.js";
import { goTo, linkTo } from "../route.js";
import { useText } from "../text/index.js";
import { Sample } from "./samples.js";

const VALUE_LENGTH = 400;

type Values = Readonly<Record<string, string>>;

/** An empty value leaves its option at the default. */
function setupFrom({ id, options }: KnownGame, values: Values): string {
  const given = options.filter(({ name }) => values[name]?.trim()).map(({ name }) => `${name}=${values[name]}`);
  return [id, ...given].join(" ");
}

interface OptionFieldProps {
  readonly names: GameNames;
  readonly spec: OptionCard;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

function OptionField({
  names,
  spec: { name, choices, default: usual, isTyped },
  value,
  onChange,
}: OptionFieldProps): VNode {
  const offered = choices.map((choice) => <option value={choice}>{names.value(name, choice)}</option>);
  const onInput = (event: Event): void => onChange((event.currentTarget as HTMLInputElement).value);
  const shared = { id: `option-${name}`, name, value, onInput };
  return (
    <div class="labelled">
      <label for={shared.id}>{names.option(name)}</label>
      {isTyped ? (
        <>
          <input
            {...shared}
            list={`${name}-choices`}
            maxLength={VALUE_LENGTH}
            placeholder={usual ?? names.value(name, "off")}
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
  const [chosenId, setId] = useState(subject ?? match?.game);
  const chosen = findGame(chosenId) ?? knownGames.value[0];
  const { id } = chosen;
  const gameNames = text.game(id);
  const [values, setValues] = useState<Values>({});
  const [players, setPlayers] = useState(match?.seats ?? []);
  const [names, setNames] = useState(match?.names ?? []);
  const [coach, setCoach] = useState(match?.coach ?? false);
  const setup = setupFrom(chosen, values);
  const { value: setUp, error } = useGame(setup);
  const game = setUp ?? (chosen.sample ? describedGame(chosen.sample) : openGame(id));
  const seats = Array.from({ length: game.seats }, (_, seat): Player => players[seat] ?? "human");
  const seatNames = seats.map((_, seat) => names[seat] ?? "");

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    const tidyNames = seatNames.map((name) => name.replace(/\p{Cc}/gu, " ").trim());
    if (await commandAndTidy({ type: "start", setup, seats, names: tidyNames, coach })) {
      goTo("play");
    }
  }

  function chooseGame(next: GameId): void {
    setId(next);
    setValues({});
  }

  return (
    <form class="chooser" onSubmit={start}>
      <div class="shelf" role="radiogroup" aria-label={words.game}>
        {knownGames.value.map((own) => (
          <label key={own.id}>
            <input
              type="radio"
              name="game"
              value={own.id}
              checked={own === chosen}
              onChange={() => chooseGame(own.id)}
            />
            <Sample game={own} />
            {own.name}
          </label>
        ))}
      </div>
      <div class="card">
        <div class="title">
          <h2>{chosen.name}</h2>
          <EmblemArt emblem={chosen.emblem} />
          <a href={linkTo("rules", id)}>{text.screens.rules}</a>
        </div>
        <p class="gist">{gameNames.text.aim}</p>
        {chosen.options.map((spec) => (
          <OptionField
            key={`${id} ${spec.name}`}
            names={gameNames}
            spec={spec}
            value={values[spec.name] ?? ""}
            onChange={(value) => setValues({ ...values, [spec.name]: value })}
          />
        ))}
        <p class="error" role="alert">
          {error && text.say(error)}
        </p>
        <h3 class="rubric">{words.seats}</h3>
        {seats.map((player, seat) => (
          <div class="seating">
            <SeatSign {...{ game, seat }} />
            <input
              aria-label={words.name(gameNames.seat(seat))}
              placeholder={gameNames.seat(seat)}
              maxLength={LIMITS.nameLength}
              value={seatNames[seat]}
              onInput={({ currentTarget }) => setNames(seatNames.with(seat, currentTarget.value))}
            />
            <select
              aria-label={words.player(gameNames.seat(seat))}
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
        <button class="primary" type="submit" disabled={!setUp}>
          {words.start(chosen.name)}
        </button>
      </div>
    </form>
  );
}
