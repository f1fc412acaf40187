import { useEffect, useState } from "preact/hooks";
import { type Message, messageOf } from "../../../words/message.js";
import type { Answers, PageRequest } from "../../protocol.js";
import { useStore } from "../store.js";
import { ask, online } from "./connection.js";

export interface Answer<T> {
  readonly value?: T;
  readonly error?: Message;
}

/** Asks the box, and again after a reconnect or when `version` changes. The last answer stays until the next comes. */
export function useAnswer<R extends PageRequest>(
  request: R | null,
  version: unknown = null,
): Answer<Answers[R["type"]]> {
  const isOnline = useStore(online);
  const [answer, setAnswer] = useState<Answer<Answers[R["type"]]>>({});
  useEffect(() => {
    let wanted = true;
    if (isOnline && request !== null) {
      ask(request).then(
        (value) => wanted && setAnswer({ value }),
        (error: unknown) => wanted && setAnswer({ error: messageOf(error) }),
      );
    }
    return () => void (wanted = false);
  }, [JSON.stringify(request), version, isOnline]);
  return answer;
}

/** A count that goes up every `ms`, or stands still with null. */
export function useTicks(ms: number | null): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    if (ms === null) return;
    const timer = setInterval(() => setTicks((count) => count + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return ticks;
}
