import type { AnyActorRef, AnyEventObject } from "xstate";

interface Step {
  readonly self: Pick<AnyActorRef, "_parent">;
  readonly enqueue: { sendParent(event: AnyEventObject): void };
}

/** Like `sendParent`, but a machine may also be stepped by itself, as `transition` does. */
export function tellParent({ self, enqueue }: Step, event: AnyEventObject): void {
  if (self._parent) enqueue.sendParent(event);
}
