import type { BoxEvent } from "../contracts/events.js";
import type { View } from "../contracts/view.js";
import type { Speaker, Utterance } from "../contracts/voice.js";
import { Narrator, type NarratorParts } from "../voice/narrator.js";
import { Listeners } from "./listeners.js";

/** Takes what the narrator says to the speaker, if there is one, and to whoever else listens. */
export class Voice {
  private readonly listeners = new Listeners<Utterance>();
  readonly onSpeech = this.listeners.add;
  private readonly narrator: Narrator;

  constructor(
    parts: Omit<NarratorParts, "say">,
    private readonly speaker: Speaker | undefined,
  ) {
    const say = (utterance: Utterance): void => {
      speaker?.say(utterance, parts.voice().volume);
      this.listeners.tell(utterance);
    };
    this.narrator = new Narrator({ ...parts, say });
  }

  get speaks(): boolean {
    return this.speaker?.speaks ?? false;
  }

  acted(): void {
    this.narrator.acted();
  }

  follow(view: View, events: readonly BoxEvent[]): void {
    this.narrator.follow(view, events);
  }

  async stop(): Promise<void> {
    this.narrator.stop();
    await this.speaker?.close();
  }
}
