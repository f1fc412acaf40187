/** The Event of a match that was played on the box. */
export const OWN_EVENT = "Casilla";

/** Tags that an export makes from the record, or that would go stale; in lower case. The others are kept. */
export const KNOWN_TAG = /^(white|black|p[12]|bianco|nero|risultato|gametype|setup|fen|plycount|casilla.*)$/;
