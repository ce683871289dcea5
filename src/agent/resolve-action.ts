import type { Action, Edit } from "../domain/action.ts";
import { AmbiguousNameError, MistakeError, ReadError } from "../domain/errors.ts";
import { groupBy } from "../domain/group-by.ts";
import type { Command } from "../domain/message.ts";
import { hasLabels, namespaceOf } from "../domain/metrics.ts";
import { mask } from "../guard/mask.ts";
import { maskFile } from "../guard/mask-file.ts";
import { findPod, placeOf } from "../tools/find-pods.ts";
import { clustersOf, findWorkload, splitName, type Where } from "../tools/find-workload.ts";
import { nearestNames } from "../tools/nearest-names.ts";
import type { ToolContext } from "../tools/read-tool.ts";

// From the names that a person or a model gave, to an action. Each throws unless they mean exactly one thing.

export type ActionCommand = Exclude<Extract<Command, { name: string }>, { kind: "logs" }>;

export async function resolveAction(command: ActionCommand, context: ToolContext): Promise<Action> {
  const { name } = command;
  if (command.kind === "delete pod") return podDeletion({ pod: name }, context);
  if (command.kind === "silence") return silence({ alert: name, minutes: command.minutes }, context);
  if (command.kind === "terraform apply") return terraformApply(name, context);
  const { ref: target } = await findWorkload(context, { service: name });
  if (command.kind === "scale") return { name: "scale_deployment", target, replicas: command.replicas };
  return command.kind === "restart"
    ? { name: "rollout_restart", target }
    : { name: "rollback_deployment", target, revision: command.revision };
}

export async function podDeletion(where: Where & { pod: string }, context: ToolContext): Promise<Action> {
  const pod = await findPod(context, where);
  return { name: "delete_pod", target: { ...placeOf(pod), kind: "Pod", name: pod.metadata.name } };
}

/** Its matchers are all the labels that the firing alerts of that name share. */
export async function silence(
  {
    alert,
    minutes,
    labels: wanted = {},
    ...where
  }: Where & { alert: string; minutes: number; labels?: Record<string, string> },
  context: ToolContext,
): Promise<Action> {
  const { sources, access } = context;
  const { name, namespace, cluster: named } = splitName(alert, where);
  const clusters = clustersOf(context, named).filter((cluster) => named || sources.has(cluster, "alerts"));
  if (clusters.length === 0) throw new ReadError("No Alertmanager is connected. Set ALERTMANAGER_URL.");
  const all = (
    await Promise.all(
      clusters.map(async (cluster) =>
        (
          await sources.alerts(access, cluster)
        ).map((one) => ({ ...one, cluster, namespace: namespaceOf(one) })),
      ),
    )
  ).flat();
  const fitting = all.filter(
    (one) =>
      one.name.toLowerCase() === name &&
      one.namespace === (namespace ?? one.namespace) &&
      hasLabels(one, wanted),
  );
  const groups = groupBy(
    fitting.filter(({ state }) => state === "firing"),
    (one) => [clusters.length > 1 && one.cluster, one.namespace, one.name].filter(Boolean).join("/"),
  );
  if (groups.size > 1) throw new AmbiguousNameError(alert, [...groups.keys()]);
  const [[first, ...rest] = []] = groups.values();
  if (!first)
    throw new MistakeError(
      fitting.length > 0
        ? `${alert} is already silenced or inhibited.`
        : `No alert "${alert}" is firing. ${nearestNames(name, all)}`,
    );
  const shared = Object.entries(first.labels).filter(([label, value]) =>
    rest.every(({ labels }) => labels[label] === value),
  );
  const [secret] = shared.find(([, value]) => mask(value) !== value) ?? [];
  if (secret)
    throw new MistakeError(
      `Its label ${secret} holds a credential, which I can neither show nor store. Silence it in Alertmanager.`,
    );
  const target = {
    cluster: first.cluster,
    namespace: first.namespace,
    kind: "Alert" as const,
    name: first.name,
  };
  return { name: "silence_alert", target, labels: Object.fromEntries(shared), minutes };
}

export function terraformApply(name: string, { sources, access }: ToolContext): Action {
  const directories = sources.terraform(access);
  const directory = directories.find((candidate) => candidate.name === name);
  if (directory)
    return { name: "terraform_apply", target: { kind: "Terraform", name }, production: directory.production };
  throw new MistakeError(
    `The policy gives this channel no Terraform directory "${name}". Directories: ${directories.map((one) => one.name).join(", ") || "none"}.`,
  );
}

/** The gate checks the edits in full. This much lets a model correct itself. */
export async function pullRequest(
  { repository: name, title, edits }: { repository: string; title: string; edits: Edit[] },
  { sources, access }: ToolContext,
): Promise<Action> {
  const { files } = await sources.repository(access, name).tree();
  for (const { path, find } of edits) {
    const file = files.find((candidate) => candidate.path === path);
    if (!file)
      throw new MistakeError(
        `There is no file ${path} that the policy allows. List them with read_repository.`,
      );
    const count =
      maskFile(await file.read())
        .replaceAll("\r\n", "\n")
        .split(find).length - 1;
    if (count !== 1)
      throw new MistakeError(
        `${JSON.stringify(find)} stands in ${path} ${count} times. Copy a text that stands there once.`,
      );
  }
  return { name: "open_pr", target: { kind: "Repository", name }, title, edits };
}
