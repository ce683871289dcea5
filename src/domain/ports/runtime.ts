type LogMethod = (fields: Record<string, unknown>, message: string) => void;

/** `audit` is written whatever the level. */
export type Log = Record<"debug" | "info" | "warn" | "error" | "audit", LogMethod>;

/** What an operator's dashboards count. */
export interface Meter {
  jobStarted(queue: string, waitedMs: number): void;
  jobFailed(queue: string): void;
  answered(by: string, tookMs: number): void;
  modelCalled(outcome: string, tokens: number): void;
  toolCalled(tool: string, outcome: string): void;
  audited(event: string): void;
  deliveryFailed(platform: string, kind: string): void;
}

/** What the core takes from its surroundings, passed in so that tests can steer it. */
export interface Runtime {
  nowMs(): number;
  newId(): string;
  log: Log;
  /** Only a server has one. */
  meter?: Meter;
}
