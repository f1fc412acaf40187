export interface GameOpponentModule {
  readonly default: object;
}
