import { type Sound, TUNES } from "../../contracts/voice.js";
import { lastSpeech, type Speech, welcome } from "./link/connection.js";
import { keptStore } from "./store.js";

/** "on" or "off" once the user has chosen. Until then the page speaks for an emulated box that has no speaker. */
export const pageSpeaks = keptStore("speaks");

/** A pure tone at full strength is far louder than speech. */
const TONE_LEVEL = 0.25;

let audio: AudioContext | undefined;

export function speaksHere(boxSpeaks: boolean): boolean {
  const isUsual = !boxSpeaks && welcome.value?.emulated === true && welcome.value.role === "player";
  return pageSpeaks.value === "" ? isUsual : pageSpeaks.value === "on";
}

function play(sound: Sound, volume: number): void {
  // A browser is silent until its user has touched the page, and would save the sounds up until then.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const context = (audio ??= new AudioContext());
  let start = context.currentTime;
  for (const [ms, from, to = from] of TUNES[sound]) {
    const end = start + ms / 1000;
    const [tone, level] = [new OscillatorNode(context), new GainNode(context)];
    tone.frequency.setValueAtTime(from, start).linearRampToValueAtTime(to, end);
    level.gain.setValueAtTime(TONE_LEVEL * volume, start).linearRampToValueAtTime(0, end);
    tone.connect(level).connect(context.destination);
    tone.start(start);
    tone.stop(end);
    start = end;
  }
}

function speak({ utterance: { sound, sentences, language, replaces }, volume, boxSpeaks }: Speech): void {
  if (document.hidden || !speaksHere(boxSpeaks)) return;
  if (sound !== null) play(sound, volume / 100);
  if (!("speechSynthesis" in window)) return;
  if (replaces) speechSynthesis.cancel();
  const own = speechSynthesis.getVoices().find(({ lang, localService }) => localService && lang.startsWith(language));
  for (const sentence of sentences) {
    const spoken = new SpeechSynthesisUtterance(sentence);
    speechSynthesis.speak(Object.assign(spoken, { lang: language, volume: volume / 100, voice: own ?? null }));
  }
}

/** Says what the box says, with the browser's own voice. */
export function speakForTheBox(): void {
  lastSpeech.listen(() => lastSpeech.value && speak(lastSpeech.value));
}
