export type GameWords = object;
