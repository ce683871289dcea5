import { z } from "zod";
import { type Bounds, Risk } from "../actions/spec.ts";
import { ActionName } from "../actions/specs.ts";
import { strictKeys } from "../config/schema-hints.ts";
import { listed } from "../domain/allow-list.ts";
import { ANYONE } from "../domain/proposal.ts";
import { EVERYTHING, NAMESPACE_PATTERN, type Scope } from "../domain/scope.ts";
import { CHANNEL_ID, channelOf, type ThreadRef } from "../domain/thread.ts";
import { DAY_MS, HOUR_MS } from "../domain/time.ts";
import { amountHint, parseAmount, quantityOf, type Resource } from "../kubernetes/quantities.ts";
import { WorkloadKind } from "../kubernetes/workload.ts";

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: HOUR_MS };
const DURATION_HINT = "write a duration from 1s to 24h, such as 15m.";

const Span = z
  .string(DURATION_HINT)
  .regex(/^(?:0|[1-9]\d*)[smh]$/, DURATION_HINT)
  .transform((text) => Number.parseInt(text, 10) * (UNIT_MS[text.slice(-1)] ?? 0))
  .refine((ms) => ms <= DAY_MS, DURATION_HINT);
const Duration = Span.refine((ms) => ms > 0, DURATION_HINT);

const PERSON_HINT =
  'write "slack:U012ABC" (a member id, not a name), "slack-group:S0614TZR7", "teams:<Entra object id>", "teams-group:<Entra object id>" or "sandbox:approver".';
export const Approver = z
  .string(PERSON_HINT)
  .regex(/^(?:slack:[UW][A-Z0-9]+|slack-group:S[A-Z0-9]+|(?:teams|teams-group|sandbox):[\w-]+)$/, PERSON_HINT)
  // Entra shows its ids in either case.
  .transform((entry) => (entry.startsWith("teams") ? entry.toLowerCase() : entry));
export const Channel = z
  .string()
  .regex(
    new RegExp(`^(?:default|dm|${CHANNEL_ID})$`),
    'write "slack:C0123" or "teams:19:…" (a channel id, not a name), default or dm.',
  );

function listOf<T extends z.ZodType>(item: T): z.ZodArray<T> {
  return z.array(item, "write a list in square brackets.");
}

const Namespaces = listOf(
  z
    .string()
    .regex(NAMESPACE_PATTERN, "write namespace or cluster/namespace, in lower case; * is a wildcard."),
);

const Names = listOf(z.string()).optional();
export const ANY_REPLICAS = { min: 0, max: 100 };
const Replicas = strictKeys({
  min: z.number().int().min(0).default(ANY_REPLICAS.min),
  max: z.number().int().min(0).default(ANY_REPLICAS.max),
}).refine(({ min, max }) => min <= max, "min is above max, which is 100 unless you set it.");

function amountOf(resource: Resource | "storage"): z.ZodType<string, string | number> {
  const hint = `write ${amountHint(resource)}.`;
  return z
    .union([z.string(), z.number()], hint)
    .transform((given) => parseAmount(String(given), resource))
    .pipe(z.string(hint));
}

function rangeOf(
  resource: Resource,
  [min, max]: [string, string],
): z.ZodType<Bounds[Resource], Partial<Record<"min" | "max", string | number>> | undefined> {
  return strictKeys({ min: amountOf(resource).default(min), max: amountOf(resource).default(max) })
    .refine(
      (range) => quantityOf(range.min) <= quantityOf(range.max),
      `min is above max. They are ${min} and ${max} unless you set them.`,
    )
    .prefault({});
}

const Repository = strictKeys({
  paths: listOf(
    z
      .string()
      .refine(
        (path) => !/(?:^|\/)\.\.(?:\/|$)|\*\*(?!\/?$)/.test(path),
        'write a file or a folder, such as apps/*/prod, or "*".',
      ),
  ).min(1, 'name at least one file or folder, or "*".'),
  branch: z.string().optional(),
  production: z.boolean().default(true),
});
const Terraform = strictKeys({
  directory: z.string("write the directory's path.").min(1),
  production: z.boolean().default(true),
});

const Rule = strictKeys({
  actions: listOf(ActionName).optional(),
  kinds: listOf(WorkloadKind).optional(),
  risks: listOf(Risk).optional(),
  namespaces: Namespaces.optional(),
  production: z.boolean().optional(),
  approvers: z.string("write the name of one list under the top-level approvers.").optional(),
  approvals: z.number().int().min(0).default(1),
  exclude_requester: z.boolean().default(false),
  expires: Duration.prefault("15m"),
  replicas: Replicas.prefault({}),
  memory: rangeOf("memory", ["32Mi", "4Gi"]),
  cpu: rangeOf("cpu", ["10m", "4"]),
  max_volume: amountOf("storage").default("500Gi"),
  max_silence: Duration.prefault("4h"),
});
export type Rule = z.infer<typeof Rule>;

// What a rule covers without naming it. These lists never grow, so that no upgrade widens a policy.
export const IMPLIED_ACTIONS: ActionName[] = [
  "rollout_restart",
  "rollback_deployment",
  "scale_deployment",
  "delete_pod",
  "silence_alert",
  "open_pr",
  "terraform_apply",
];
export const IMPLIED_KINDS: Partial<Record<ActionName, WorkloadKind[]>> = {
  rollout_restart: ["Deployment", "StatefulSet", "DaemonSet"],
  rollback_deployment: ["Deployment"],
  scale_deployment: ["Deployment"],
};

export const Policy = strictKeys({
  autonomy: z.enum(["observe", "approve", "auto"], "write autonomy: observe, approve or auto."),
  production: Namespaces.default([]),
  approvers: z.record(z.string(), listOf(Approver).min(1, "name at least one approver.")).default({}),
  channels: z
    .record(Channel, strictKeys({ namespaces: Namespaces, repositories: Names, terraform: Names }))
    .optional(),
  allow: listOf(z.enum(["guests", "outsiders", "shared_channels"])).default([]),
  repeats_per_hour: z.number().int().min(1).default(3),
  cooldown: Span.prefault("5m"),
  settle: Duration.prefault("5m"),
  repositories: z.record(z.string().regex(/^[\w.-]+\/[\w.-]+$/, "write owner/name."), Repository).default({}),
  terraform: z
    .record(z.string().regex(/^\w[\w.-]*$/, "write a short name, such as network."), Terraform)
    .default({}),
  rules: listOf(Rule).default([]),
}).superRefine(({ approvers, production, rules }, context) => {
  const known = `Lists under approvers: ${Object.keys(approvers).join(", ") || "none"}.`;
  for (const [index, rule] of rules.entries()) {
    if (rule.production !== undefined && production.length === 0) {
      const message = "nothing counts as production. List its namespaces under the top-level production.";
      context.addIssue({ code: "custom", path: ["rules", index, "production"], message });
    }
    const isSound =
      rule.approvers === undefined ? rule.approvals === 0 : Object.hasOwn(approvers, rule.approvers);
    const fault =
      rule.approvers === undefined ? "say who may approve." : `there is no list "${rule.approvers}".`;
    if (!isSound)
      context.addIssue({ code: "custom", path: ["rules", index, "approvers"], message: `${fault} ${known}` });
  }
});
export type Policy = z.infer<typeof Policy> & {
  /** Why the file cannot be used as it is now. The rest is then its last good version, which serves reads only. */
  fault?: string;
  /** BELAY_CHANNELS, when `channels` was made from it and not from the file. */
  channelsSetting?: string[];
};

/** The policy when there is no file. */
export function defaultPolicy({ simulated, sandbox }: { simulated: boolean; sandbox: boolean }): Policy {
  if (!simulated) return Policy.parse({ autonomy: "observe" });
  const anything = { actions: ActionName.options, kinds: WorkloadKind.options, approvers: "oncall" };
  // The sandbox has a bystander and a second approver, to show a refusal and a two-person rule.
  const policy = Policy.parse({
    autonomy: "approve",
    production: ["prod"],
    // A scenario's rollouts take no time.
    settle: "5s",
    cooldown: "1m",
    approvers: { oncall: ["sandbox:approver", "sandbox:second-approver"] },
    rules: [...(sandbox ? [{ ...anything, production: true, approvals: 2 }] : []), anything],
  });
  return sandbox ? policy : { ...policy, approvers: { oncall: [ANYONE] } };
}

export function scopeOf(policy: Policy, thread: ThreadRef): Scope {
  const channel = channelOf(thread);
  return { ...scopeOfChannel(policy, channel, thread.direct), channel: thread.direct ? "dm" : channel };
}

export function scopeOfChannel({ channels }: Policy, channel: string, isDirect = channel === "dm"): Scope {
  if (!channels) return EVERYTHING;
  // Anyone can open a direct conversation, so `default` does not reach there.
  return listed(channels, channel) ?? channels[isDirect ? "dm" : "default"] ?? { namespaces: [] };
}
