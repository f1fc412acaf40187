// Three in a row: take turns to place a piece. Three of yours in a line win, but the first piece may not take the centre.
const SQUARES = [..."1234"].flatMap((rank) => [..."abcd"].map((file) => file + rank));
const CENTRE = ["b2", "c2", "b3", "c3"];

/** The square so many files across and ranks up from another. */
const shifted = (square, across, up) => String.fromCharCode(square.charCodeAt(0) + across) + (Number(square[1]) + up);

// prettier-ignore
const LINES = SQUARES.flatMap((square) =>
  [[1, 0], [0, 1], [1, 1], [1, -1]].map(([across, up]) => [0, 1, 2].map((n) => shifted(square, n * across, n * up))),
).filter((line) => line.every((square) => SQUARES.includes(square)));

function result({ cells, turn }) {
  const mover = 1 - turn;
  if (LINES.some((line) => line.every((square) => cells[square] === mover))) return { winner: mover };
  return SQUARES.every((square) => square in cells) ? { winner: null } : null;
}

export default {
  id: "three",
  name: "Three in a row",
  start: { cells: {}, turn: 0 },
  turn: (position) => position.turn,
  legal(position) {
    if (result(position) !== null) return [];
    const isFirst = Object.keys(position.cells).length === 0;
    return SQUARES.filter((square) => !(square in position.cells) && !(isFirst && CENTRE.includes(square)));
  },
  play: ({ cells, turn }, square) => ({ cells: { ...cells, [square]: turn }, turn: 1 - turn }),
  result,
  pieces: ({ cells }) => new Map(Object.entries(cells).map(([square, seat]) => [square, { seat, kind: null }])),
};
