import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { darkSquares, fileOf, rankOf, type Square, squareAt } from "../../../contracts/board.js";
import type { Figure, Game, Motion } from "../../../kit/game.js";
import { pageOf } from "../games/known-games.js";
import { useText } from "../text/index.js";
import { type Cell, type Cue, Field } from "./field.js";
import type { Handling } from "./handling.js";
import type { Picture } from "./picture.js";
import type { Spot } from "./play-state.js";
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

function allSquares(size: number): Square[] {
  return Array.from({ length: size * size }, (_, index) => squareAt(index % size, Math.floor(index / size)));
}

function pathOf(motion: Motion): readonly Square[] {
  if (motion.kind === "carry") return [motion.from, ...motion.routes[0], motion.to];
  if (motion.kind === "push") return motion.to === null ? motion.line : [...motion.line, motion.to];
  return [];
}

interface Place {
  readonly file: number;
  readonly rank: number;
}

interface TracingProps extends Pick<SquaresProps, "size" | "pointed" | "figures"> {
  readonly placeOf: (square: Square) => Place;
}

function Tracing({ size, pointed, figures = [], placeOf }: TracingProps): VNode {
  const through = (squares: readonly Square[]): string =>
    `M${squares
      .map(placeOf)
      .map(({ file, rank }) => `${file + 0.5} ${size - rank - 0.55}`)
      .join("L")}`;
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
  const numbered = game ? pageOf(game.id).numberedSquares?.(game) : undefined;
  // A lit board is the wood itself, and stays as it lies.
  const isTurned = !isLit && game !== null && pageOf(game.id).isTurned?.(game);
  const drawn = <T extends Place>(at: T): T => (isTurned ? { ...at, file: size - 1 - at.rank, rank: at.file } : at);
  const placeOf = (square: Square): Place => drawn({ file: fileOf(square), rank: rankOf(square) });
  // The sensors of a large box lie under its dark squares.
  const isChequered = size > 4 && (isLit || numbered !== undefined);
  const cells = (isChequered ? darkSquares(size) : allSquares(size)).map((square): Cell => {
    const number = (numbered ?? []).indexOf(square) + 1 || undefined;
    const name = number === undefined ? square : `${number} (${square})`;
    return { spot: square, ...placeOf(square), name, number, ...cues?.get(square) };
  });
  const kind = isChequered ? "chequered" : "small";
  const lines = Array.from({ length: size }, (_, line) => line);
  return (
    <div class="squares">
      <Field
        {...{ game, kind, cells, isLit, handling }}
        label={text.board.label}
        files={size}
        ranks={size}
        tokens={tokens.current.tokens.map(drawn)}
      >
        <Tracing {...{ size, pointed, figures, placeOf }} />
      </Field>
      <div class="engraved files" aria-hidden="true">
        {lines.map((line) => (
          <span data-label={isTurned ? size - line : "abcdefghij"[line]} />
        ))}
      </div>
      <div class="engraved ranks" aria-hidden="true">
        {lines.map((line) => (
          <span data-label={isTurned ? "abcdefghij"[size - 1 - line] : size - line} />
        ))}
      </div>
    </div>
  );
}
