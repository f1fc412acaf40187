/** The page's sentences for setting a box up and looking after it.  */
export const setUp = {
  steps: { firmware: "Firmware", wiring: "Wiring", tests: "Tests", language: "Language" },
  stepOf: (step: number, steps: number): string => `${step} of ${steps}`,
  next: "Next step",
  finish: "Finish",
  verdicts: { ok: "Good", note: "Note", fault: "Fault" },

  firmware: {
    current: "The bridge has the newest firmware.",
    older: "The bridge has older firmware. Writing the new one takes some seconds.",
    missing: "A board is plugged in, and does not answer as a bridge. Write the firmware to it.",
    unknown: "No bridge answers. Plug the Nano or Uno in with a cable that carries data.",
    starting: "The bridge is starting again. If that takes more than some seconds, check its cable.",
  },
  flash: "Write the firmware",
  flashAgain: "Write it again",
  working: "Working…",

  wiring:
    "The box asks for one piece on each square in turn, and then on each light. So it learns how it is wired, and finds what is broken.",
  needsFirmware: "The bridge must answer first: see the step before.",
  profile: "This box has",
  learn: "Learn the wiring",
  learnAgain: "Learn it again",
  stopped: "It was stopped. The parts that were finished are kept.",
  parts: { button: "The button", sensors: "The sensors", leds: "The LEDs", diodes: "The diodes" },
  corner: "Sit as the first player does: a1 is the near left corner.",
  none: {
    button: "The button does nothing",
    sensors: "Nothing happens",
    leds: "Nothing is lit",
    diodes: "Nothing happens",
  },
  replies: { next: "Go on", back: "Back", skip: "Skip this part" },
  hallSwitches: "Hall switches have no diodes: skip this part.",
  lightIsUnder: "Or say where the light is",
  emulate: "Do it on the emulated box",
  stop: "Stop",

  speaker: "The box plays a tune and says a sentence. It works without a speaker too.",
  testSpeaker: "Test the speaker",
  language: "Choose the language that the box speaks. This page takes it too.",

  care: "Looking after the box",
  setUpNote: "Writes the bridge’s firmware, learns the wiring, and tests the LEDs and the speaker.",
  backup: "Back up",
  restore: "Restore…",
  backupNote: "One file holds the games, the players, the settings and the paired devices. Keep it private.",
  replaces: (file: string): string =>
    `${file} will replace the games, the players and the settings of this box. Plug-ins, bots, engines and speech commands in it are left out.`,
  reallyRestore: "Yes, restore",
  restoring: "Restoring…",
  bugReport: "Save a bug report",
  bugReportNote: "Versions, checks, the link’s health and the last match’s trace, with no names or keys.",
  shutDown: "Shut down",
  staysOff: "The game is saved. The box stays off until it is switched on again.",
  reallyShutDown: "Yes, shut down",
};
