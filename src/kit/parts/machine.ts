import type { AnyStateMachine } from "xstate";

export interface GameMachineModule {
  readonly default: unknown | AnyStateMachine;
}
