// Pawns: a pawn steps straight ahead, or captures diagonally ahead by landing on its victim.
// Reach the far rank, or leave the other player with no move, and you win.
const FILES = "abcd";
const FAR_RANK = ["4", "1"];

function moves({ cells, turn }) {
  return Object.keys(cells)
    .filter((from) => cells[from] === turn)
    .sort()
    .flatMap((from) => {
      const ahead = (across) => FILES[FILES.indexOf(from[0]) + across] + (Number(from[1]) + (turn === 0 ? 1 : -1));
      const steps = ahead(0) in cells ? [] : [`${from}-${ahead(0)}`];
      const victims = [ahead(-1), ahead(1)].filter((square) => cells[square] === 1 - turn);
      return [...steps, ...victims.map((square) => `${from}x${square}`)];
    });
}

function result(position) {
  const mover = 1 - position.turn;
  const hasArrived = [...FILES].some((file) => position.cells[file + FAR_RANK[mover]] === mover);
  return hasArrived || moves(position).length === 0 ? { winner: mover } : null;
}

export default {
  id: "pawns",
  name: "Pawns",
  start: { cells: { a1: 0, b1: 0, c1: 0, d1: 0, a4: 1, b4: 1, c4: 1, d4: 1 }, turn: 0 },
  turn: (position) => position.turn,
  legal: (position) => (result(position) === null ? moves(position) : []),
  play({ cells, turn }, move) {
    const [from, to] = move.split(/[-x]/);
    const after = { ...cells, [to]: turn };
    delete after[from];
    return { cells: after, turn: 1 - turn };
  },
  result,
  pieces: ({ cells }) => new Map(Object.entries(cells).map(([square, seat]) => [square, { seat, kind: null }])),
};
