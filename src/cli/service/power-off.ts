/** The unit sets this variable, and powers the machine off when the box ends with this status. So the box needs no right to. */
export const POWER_OFF = { variable: "CASILLA_CAN_POWER_OFF", status: 80 } as const;

/** With what a box ends when it has been told to shut down. */
export function shutDownStatus(): number {
  return process.env[POWER_OFF.variable] ? POWER_OFF.status : 0;
}
