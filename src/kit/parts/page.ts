export interface GamePageModule {
  readonly default: object;
}
