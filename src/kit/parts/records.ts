export interface GameRecordsModule {
  readonly default: object;
}
