import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { darkSquares, fileOf, rankOf, SMALL_SQUARES, type Square } from "../../../contracts/board.js";
import type { Figure, Game, Motion } from "../../../index.js";
import { useText } from "../text/index.js";
import { type Cell, type Cue, Field } from "./field.js";
import type { Handling } from "./handling.js";
import type { Picture } from "./picture.js";
import type { Spot } from "./table-state.js";
import { followPicture, NO_TOKENS } from "./tokens.js";

interface SquaresProps {
  readonly game: Game | null;
  readonly size: number;
  readonly picture: Picture;
  readonly cues?: ReadonlyMap<Spot, Cue>;
  /** Drawn as an arrow. */
  readonly pointed?: Motion | null;
  readonly figures?: readonly Figure[];
  readonly isLit?: boolean;
  readonly handling?: Handling;
}

const CLOSED_FIGURES: readonly Figure["kind"][] = ["rectangle", "block", "corners"];
const OPEN_FIGURES: readonly Figure["kind"][] = ["line", "trio", "pincer"];

function pathOf(motion: Motion): readonly Square[] {
  if (motion.kind === "carry") return [motion.from, ...motion.routes[0], motion.to];
  if (motion.kind === "push") return motion.to === null ? motion.line : [...motion.line, motion.to];
  return [];
}

function Tracing({ size, pointed, figures = [] }: Pick<SquaresProps, "size" | "pointed" | "figures">): VNode {
  const through = (squares: readonly Square[]): string =>
    `M${squares.map((square) => `${fileOf(square) + 0.5} ${size - rankOf(square) - 0.55}`).join("L")}`;
  const path = pointed ? pathOf(pointed) : [];
  return (
    <svg class="tracing" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {figures.map(({ kind, seat, squares }) => {
        const isClosed = CLOSED_FIGURES.includes(kind);
        const d = through(squares) + (isClosed ? "Z" : "");
        return (isClosed || OPEN_FIGURES.includes(kind)) && <path class={`figure seat-${seat}`} d={d} pathLength={1} />;
      })}
      {path.length > 1 && <path class="pointer" d={through(path)} marker-end="url(#arrowhead)" />}
    </svg>
  );
}

/** The squares of a board with its pieces, which slide from one picture to the next. */
export function Squares({ game, size, picture, cues, pointed, figures, isLit, handling }: SquaresProps): VNode {
  const text = useText();
  const tokens = useRef(NO_TOKENS);
  tokens.current = followPicture(tokens.current, picture);
  const numbered = game?.id === "damas" ? darkSquares(game.size) : [];
  const cells = (size === 4 ? SMALL_SQUARES : darkSquares(size)).map((square): Cell => {
    const number = numbered.indexOf(square) + 1 || undefined;
    const name = number === undefined ? square : `${number} (${square})`;
    return { spot: square, file: fileOf(square), rank: rankOf(square), name, number, ...cues?.get(square) };
  });
  const kind = size === 4 ? "small" : "chequered";
  const lines = Array.from({ length: size }, (_, line) => line);
  return (
    <div class="squares">
      <Field
        {...{ game, kind, cells, isLit, handling }}
        label={text.board.label}
        files={size}
        ranks={size}
        tokens={tokens.current.tokens}
      >
        <Tracing {...{ size, pointed, figures }} />
      </Field>
      <div class="engraved files" aria-hidden="true">
        {lines.map((line) => (
          <span data-label={"abcdefghij"[line]} />
        ))}
      </div>
      <div class="engraved ranks" aria-hidden="true">
        {lines.map((line) => (
          <span data-label={size - line} />
        ))}
      </div>
    </div>
  );
}
