import type { Document } from "../../kubernetes/known-kinds.ts";
import type { CustomRef, KnownRef, PatchOperation } from "../../kubernetes/patch.ts";
import type { TerraformPlan } from "./terraform-plan.ts";

export type KubernetesWrite = { target: KnownRef | CustomRef } & (
  | { kind: "patch"; operations: PatchOperation[]; subresource?: "status" }
  | { kind: "create"; object: object }
  | { kind: "eviction"; uid: string | undefined }
);

export function evictionOf(
  cluster: string,
  { namespace, name, uid }: { namespace: string; name: string; uid?: string },
): KubernetesWrite {
  return { kind: "eviction", target: { cluster, namespace, kind: "Pod", name }, uid };
}

export type SilenceWrite = { cluster: string } & (
  | { kind: "silence"; matchers: Record<string, string>; fromMs: number; untilMs: number; comment: string }
  | { kind: "end_silence"; id: string }
);

export type RepositoryWrite = { repository: string } & (
  | {
      kind: "pull_request";
      base: { branch: string; commit: string };
      branch: string;
      title: string;
      body: string;
      /** A file without content is deleted. */
      files: { path: string; isExecutable: boolean; content?: string }[];
    }
  | { kind: "close_pull_request"; number: number }
);

export interface TerraformApply {
  kind: "terraform";
  name: string;
  plan: TerraformPlan;
}

export type Write = KubernetesWrite | SilenceWrite | RepositoryWrite | TerraformApply;

export type WriteResult =
  /** `object` is as the API server has it after the write, admission webhooks included. */
  | { kind: "applied"; object?: Document; url?: string }
  /** Nothing changed, for certain. `isPassing`: it may be accepted later, as when a disruption budget refused. */
  | { kind: "refused"; reason: string; isPassing?: boolean }
  /** It failed after it had begun, and may have left something behind. */
  | { kind: "partial"; reason: string }
  /** It may or may not have been applied. */
  | { kind: "unknown"; reason: string };

export interface WriterOf<W extends Write> {
  /** Asks whether the write would be accepted, as far as its system can say, and changes nothing. */
  dryRun(write: W, signal: AbortSignal): Promise<WriteResult>;
  /** Sends the write once, and never again after it may have been applied. */
  write(write: W, signal: AbortSignal): Promise<WriteResult>;
  /** What this writer's own settings add to the write, as more arguments for the command that a person would type. */
  aimOf?(write: W): string[];
}

export interface Planner {
  /** It changes nothing, but needs the credentials that can. Throws when there is no plan. */
  planTerraform(name: string, signal: AbortSignal): Promise<TerraformPlan>;
}

export interface Writer extends WriterOf<Write>, Planner {}
