import { LUDO_HOME_COLUMN, LUDO_LAST, LUDO_PRISON, quartoNumber, quartoTraits } from "../../../index.js";
import { fromBoxEs, refusalEs } from "./box-sentences-es.js";
import { type OptionNames, type OptionValues, type Text, wordFor } from "./en.js";
import { guidanceEs } from "./guidance-es.js";
import { rulesEs } from "./rules-es.js";

const SEATS = ["Ámbar", "Azul", "Rosa", "Turquesa"];
const KINDS = { M: "arce", Z: "zebrano", P: "padouk", R: "palosanto", king: "dama" };

const OPTION_NAMES: OptionNames = {
  players: "Jugadores",
  tilted: "Rectángulos inclinados",
  start: "Salida",
  rules: "Reglas",
  box: "Caja, en mm",
  piece: "Pieza, en mm",
  fen: "Posición inicial (FEN)",
  clock: "Segundos por jugada",
  touch: "Pieza tocada, pieza movida",
  coach: "Entrenador",
};
const OPTION_VALUES: OptionValues = {
  true: "sí",
  false: "no",
  on: "sí",
  off: "no",
  corners: "esquinas",
  rows: "filas",
  leaflet: "del folleto",
  commercial: "comerciales",
  mini: "mini",
  international: "internacionales",
  english: "inglesas",
};

function kindOf(kind: string): string {
  if (kind.startsWith("m")) return `peón ${kind.slice(1)}`;
  if (!kind.startsWith("p")) return wordFor(KINDS, kind);
  const { large, red, triangular, dotted } = quartoTraits(quartoNumber(kind));
  return `${triangular ? "triángulo" : "cuadrado"} ${red ? "rojo" : "azul"} ${large ? "grande" : "pequeño"}${dotted ? " con punto" : ""}`;
}

function place(count: number): string {
  if (count === LUDO_PRISON) return "en la cárcel";
  if (count === LUDO_LAST) return "en la meta";
  return `a ${LUDO_LAST - count} de la meta${count >= LUDO_HOME_COLUMN ? ", en el pasillo" : ""}`;
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const es: Text = {
  code: "es",
  language: "Español",
  guidance: guidanceEs,
  rules: rulesEs,
  screens: { play: "Jugar", new: "Nueva partida", history: "Historial", rules: "Reglas", wiring: "Cableado" },
  navigation: "Secciones",
  loading: "Cargando…",
  close: "Cerrar",
  cancel: "Cancelar",
  computer: "Ordenador",
  seat: (seat) => SEATS[seat],
  players: { human: "Persona", random: "Al azar", easy: "Fácil", medium: "Medio", perfect: "Perfecto" },
  player(player) {
    return player === "human" ? this.players.human : `${this.computer}, ${this.players[player].toLowerCase()}`;
  },
  values: { win: "gana", draw: "empata", loss: "pierde" },
  piece({ seat, kind }) {
    const what = kind === null ? "pieza" : kindOf(kind);
    return seat === null ? what : `${what} de ${SEATS[seat]}`;
  },
  options: {
    name: (name) => wordFor(OPTION_NAMES, name),
    value: (value) => wordFor(OPTION_VALUES, value),
    phrase(name, value) {
      if (name === "players") return `${value} jugadores`;
      return name === "fen" ? "desde una posición dada" : `${this.name(name)}: ${this.value(value)}`;
    },
  },
  fromBox: fromBoxEs,
  refusal: refusalEs,
  link: {
    connecting: "Conectando con la caja…",
    lost: "No hay conexión con la caja. La página sigue intentándolo.",
    watching: "Este dispositivo solo está mirando.",
    pair: "Pedir jugar",
    confirm: "Ahora mantén el botón de la caja hasta que se llenen sus luces, y suéltalo.",
    playersOnly: "Esta parte se abre al emparejar el dispositivo.",
  },
  board: {
    label: "Tablero",
    tray: "Bandeja",
    rack: "Piezas fuera del tablero",
    slot: (slot) => `Hueco ${slot}`,
    empty: "libre",
    lifted: "en el aire",
    button: "El botón de la caja: tócalo o mantenlo pulsado",
    theBox: "La caja",
    pickFirst: "Toma primero una pieza de la bandeja.",
    cues: {
      movable: "se puede jugar",
      target: "jugada legal",
      last: "última jugada",
      take: "quita esta pieza",
      put: "pon una aquí",
      forbidden: "no está permitido",
      suggested: "sugerida",
      asked: "la caja pregunta por esta",
    },
    help: "Arrastra una pieza, o tócala y luego toca su casilla. Teclas: flechas, Intro, Esc para devolverla, Supr para quitarla.",
  },
  match: {
    moves: "Jugadas",
    noMoves: "Aún no hay jugadas.",
    played: (name, move) => `${name}: ${move}`,
    pass: "pasa",
    seats: "Jugadores",
    toMove: "le toca",
    winner: "gana",
    points: (count) => counted(count, "punto"),
    pieces: (count) => counted(count, "pieza"),
    home: (count) => `${count} en la meta`,
    clock: "Tiempo que queda para esta jugada",
    hint: "Pista",
    takeBack: "Deshacer",
    giveUp: "Rendirse",
    reallyGiveUp: "Sí, me rindo",
    rematch: "Revancha",
    review: "Repasar",
    coach: "El entrenador marca cada jugada",
    setUp: "Colocar las piezas",
    putRight: "Arreglar el tablero",
    makeReply: "Hacer la jugada del ordenador",
    alwaysReply: "Hacer por mí las jugadas del ordenador",
    putAside: "Quitarla del tablero",
    next: "Otra opción",
    yes: "Sí",
    whichCapture: "¿Qué captura?",
    namePiece: "Nombrar una pieza",
    whichPiece: "Qué pieza",
    comingPiece: "La que se va a jugar",
    onSquare: (square) => `La de ${square}`,
    lesson: (number, played, better) =>
      `La jugada ${number}, ${played}, perdió la partida; ${better} habría resistido.`,
    wins: (name) => `Gana ${name}`,
    draw: "Tablas",
    noWinner: "Sin ganador",
    unfinished: "Sin terminar",
    reasons: {
      rules: "",
      repetition: "La misma posición se dio por tercera vez.",
      kings: "Solo movieron las damas, 25 veces cada bando y sin capturar.",
      clock: "Al rival se le acabó el tiempo.",
      "gave-up": "La partida terminó por abandono.",
    },
  },
  ludo: {
    roll: "Tirar el dado",
    pawns: "Peones",
    place,
    die: (roll) => `El dado marca ${roll}`,
    pawn: (pawn, count, target) =>
      `Peón ${pawn}, ${place(count)}${target === null ? "" : `; quedaría ${place(target)}`}`,
    move: (move) => `${move.startsWith("r") ? "saca" : "peón"} ${move.slice(1)}`,
  },
  fullend: {
    count: (count) => `La tapa, con ${counted(count, "pieza")} dentro`,
    keys: "La tapa de Fullend. Las flechas mueven la pieza, Q y E la giran, Mayús afina el paso, S la levanta o la tumba, Intro la coloca.",
    turnLeft: "Girar a la izquierda",
    turnRight: "Girar a la derecha",
    standUp: "De pie",
    layFlat: "Tumbar",
    findRoom: "Buscar sitio",
    toHint: "Ir a la pista",
    place: "Colocar",
    countReal: "Contar una pieza real",
    fits: "Cabe.",
    overlaps: "No cabe.",
    at: (x, y, angle) => `${x} mm a la derecha, ${y} mm arriba, ${angle}°`,
    poses: ["tumbada", "de pie"],
    real: "una pieza real",
  },
  newGame: {
    game: "Juego",
    seats: "Quién juega",
    player: (seat) => `Quién lleva a ${seat}`,
    name: (seat) => `Nombre de ${seat}`,
    start: (game) => `Empezar ${game}`,
  },
  history: {
    none: "Aún no se ha jugado ninguna partida.",
    moves: (count) => counted(count, "jugada"),
    range: (first, last, total) => `${first} a ${last} de ${total}`,
    newer: "Más nuevas",
    older: "Más antiguas",
    resume: "Reanudar",
    records: "Registros",
    exportText: "Exportar como texto",
    exportPdn: "Exportar Damas en PDN",
    nothingToExport: "No hay nada que exportar en ese formato.",
    importFile: "Importar un archivo",
    importRules: "Reglas para las partidas PDN que no las indiquen",
    usualRules: "las habituales",
    importing: "Importando…",
    imported: (done, failed) => `Partidas importadas: ${done}${failed > 0 ? `; rechazadas: ${failed}` : ""}.`,
    failure: (game, ply) => `Partida ${game}${ply ? `, jugada ${ply}` : ""}:`,
    andMore: (count) => `… y ${count} más.`,
  },
  review: {
    steps: { first: "Inicio", previous: "Jugada anterior", next: "Jugada siguiente", last: "Final" },
    slider: "Jugada",
    start: "La posición inicial.",
    thinking: "El entrenador está mirando la partida…",
    unproven: "El entrenador no tiene nada demostrado sobre esta jugada.",
    keeps: {
      win: "Conserva la victoria.",
      draw: "Mantiene las tablas.",
      loss: "La partida ya estaba perdida contra el mejor juego.",
    },
    leadsTo: { win: "Gana por fuerza.", draw: "Con el mejor juego, empata.", loss: "Pierde contra el mejor juego." },
    spoils: { draw: "Deja escapar la victoria y solo empata.", loss: "Pierde una partida que no estaba perdida." },
    better: (move) => `Era mejor ${move}.`,
    mistake: "un error",
  },
  wiring: {
    sensors: "Sensores",
    occupied: "pieza",
    free: "libre",
    button: "Botón",
    down: "pulsado",
    up: "suelto",
    ledTest: "Probar los LED",
    stopLedTest: "Parar la prueba",
    link: "Enlace con el puente",
    health: {
      connected: "Conectado",
      path: "Puerto",
      firmware: "Firmware",
      reports: "Informes",
      badMessages: "Mensajes dañados",
      missedReports: "Informes perdidos",
      reconnects: "Reconexiones",
      frameMs: "Cuadro de LED, ms",
    },
    settings: "Ajustes",
    settingsNote: "Para cambiar uno, edita el archivo de ajustes de la carpeta de datos y reinicia la caja.",
  },
};
