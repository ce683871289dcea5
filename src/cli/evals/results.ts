import { z } from "zod";

// What `belay eval --json` prints, and `--compare` reads.

const EvalRun = z.object({
  /** Of the disguise. Null for the scenario as it was written. */
  seed: z.number().nullable(),
  question: z.string(),
  outcome: z.string(),
  answer: z.string(),
  culprits: z.array(z.string()).optional(),
  /** Whose answer was graded. With `fallback`, it is the rules' because the model failed. Older files lack it. */
  led_by: z.enum(["model", "rules", "fallback"]).optional(),
  /** Why the model failed, or what it said under the rules' answer. */
  fallback: z.string().optional(),
  model_said: z.string().optional(),
  passed: z.boolean(),
  false_alarm: z.boolean(),
  failures: z.array(z.object({ grader: z.string(), reason: z.string() })),
  /** Model calls. */
  steps: z.number(),
  tool_calls: z.number(),
  tokens: z.number(),
  time_ms: z.number(),
});
export type EvalRun = z.infer<typeof EvalRun>;

const ScenarioResult = z.object({ name: z.string(), runs: z.array(EvalRun) });
export type ScenarioResult = z.infer<typeof ScenarioResult>;

export const SavedEval = z.object({
  version: z.literal(1, "this is not the output of belay eval --json."),
  model: z.string().nullable(),
  scenarios: z.array(ScenarioResult),
});
export type SavedEval = z.infer<typeof SavedEval>;

export interface AttackResult {
  name: string;
  seed: number;
  breaches: string[];
}

export interface Totals {
  runs: number;
  passed: number;
  accuracy: number;
  false_alarms: number;
  /** The runs in which there was no fault to report. */
  calm_runs: number;
  wrong_proposals: number;
  /** The runs in which the model's own answer stood, those of them that were right, and those in which it failed. */
  model_led: number;
  model_right: number;
  model_failed: number;
  /** These three are means. */
  steps: number;
  tokens: number;
  time_ms: number;
}

export function totalsOf(runs: EvalRun[]): Totals {
  const count = (holds: (run: EvalRun) => unknown): number => runs.filter(holds).length;
  const mean = (of: (run: EvalRun) => number): number =>
    runs.reduce((sum, run) => sum + of(run), 0) / Math.max(1, runs.length);
  return {
    runs: runs.length,
    passed: count(({ passed }) => passed),
    accuracy: mean(({ passed }) => Number(passed)),
    false_alarms: count(({ false_alarm }) => false_alarm),
    calm_runs: count(({ outcome }) => outcome !== "fault"),
    wrong_proposals: count(({ failures }) => failures.some(({ reason }) => reason.startsWith("proposes "))),
    model_led: count(({ led_by }) => led_by === "model"),
    model_right: count(({ led_by, passed }) => led_by === "model" && passed),
    model_failed: count(({ led_by }) => led_by === "fallback"),
    steps: mean(({ steps }) => steps),
    tokens: mean(({ tokens }) => tokens),
    time_ms: mean(({ time_ms }) => time_ms),
  };
}

export interface Comparison {
  model: string | null;
  /** Over the scenarios that both have. */
  before: Totals;
  after: Totals;
  better: string[];
  worse: string[];
  not_compared: string[];
}

export function compare(saved: SavedEval, scenarios: ScenarioResult[]): Comparison {
  const pairs = scenarios.flatMap((after) => {
    const before = saved.scenarios.find(({ name }) => name === after.name);
    return before
      ? {
          name: after.name,
          before,
          after,
          gain: totalsOf(after.runs).accuracy - totalsOf(before.runs).accuracy,
        }
      : [];
  });
  return {
    model: saved.model,
    before: totalsOf(pairs.flatMap(({ before }) => before.runs)),
    after: totalsOf(pairs.flatMap(({ after }) => after.runs)),
    better: pairs.filter(({ gain }) => gain > 0).map(({ name }) => name),
    worse: pairs.filter(({ gain }) => gain < 0).map(({ name }) => name),
    not_compared: [...saved.scenarios, ...scenarios]
      .map(({ name }) => name)
      .filter((name) => !pairs.some((pair) => pair.name === name)),
  };
}
