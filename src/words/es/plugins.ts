import type { plugins as english } from "../en/plugins.js";

export const plugins: typeof english = {
  "plugin-not-loaded": ({ file, why }) => `No se ha cargado el complemento ${file}: ${why}.`,
  "plugins-unreadable": ({ directory, why }) => `No se pueden leer los complementos de ${directory}: ${why}.`,
  "plugin-failed": ({ file, name, part, why }) => `El complemento ${file} (${name}) ha fallado en ${part}: ${why}.`,

  "plugin-slow": ({ seconds }) => `ha tardado más de ${seconds} segundos`,
  "plugin-no-export": () => "su exportación por defecto no es un juego",
  "plugin-bad-id": ({ id }) => `su id es ${id}, y debe tener hasta 40 minúsculas, cifras, - y _, como "three"`,
  "plugin-id-taken": ({ id, owner }) => `su id "${id}" ya es de ${owner}`,
  "plugin-bad-name": () => "su nombre debe ser una línea de hasta 80 caracteres",
  "plugin-bad-emblem": () => 'su emblema debe ser como { shape: "#..# .... .... #..#", colour: 0x00e8ff }',
  "plugin-bad-options": () =>
    'sus opciones deben ser como [{ name: "goal", default: "3", choices: ["3", "4"] }], en minúsculas',
  "plugin-bad-seats": ({ seats, most }) => `seats vale ${seats}, y debe ser un número de 1 a ${most}`,
  "plugin-lacks-start": () => "no tiene start",
  "plugin-lacks-functions": ({ names }) => `no tiene la función ${names.join(", ")}`,

  threw: ({ cause }) => `ha lanzado un error (${cause})`,
  "gave-no-position": () => "no ha devuelto ninguna posición",
  "gave-no-list": ({ given }) => `ha devuelto ${given}, y no una lista de jugadas`,
  "gave-bad-move": ({ move }) => `ha devuelto la jugada ${move}, pero una jugada es texto sin espacios ni #`,
  "gave-bad-result": ({ given, last }) =>
    `ha devuelto ${given}, y no null ni { winner } con null o un jugador de 0 a ${last}`,
  "gave-no-map": ({ given }) => `ha devuelto ${given}, y no un Map de casillas a piezas`,
  "gave-bad-square": ({ square }) => `ha devuelto la casilla ${square}, que no está en el tablero`,
  "gave-bad-piece": ({ square, piece, last }) =>
    `ha devuelto ${piece} en ${square}, y no { seat, kind } con un jugador de 0 a ${last} o null, y texto o null en kind`,
};
