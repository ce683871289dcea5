import { isReleasedAgain, lastChange, type Revision, revisionsOf } from "../../diagnosis/revisions.ts";
import { templateChanges } from "../../diagnosis/template-changes.ts";
import { shortRevision } from "../../domain/phrases.ts";
import { essenceOf } from "../../kubernetes/pod-template.ts";
import { type AnnotationChanges, changesToRestore } from "../../kubernetes/revision-annotations.ts";
import { kindOf, shortName } from "../../kubernetes/workload.ts";
import {
  allItems,
  findMark,
  readToChange,
  rolloutCommand,
  rolloutOf,
  workloadChange,
} from "../kubernetes-change.ts";
import { NotPossibleError, type Performer } from "../plan.ts";
import type { ActionOf } from "../specs.ts";

export const performRollbackDeployment: Performer<ActionOf<"rollback_deployment">> = {
  async plan(action, context) {
    const { target } = action;
    const name = shortName(target);
    const { sources, access } = context;
    const workload = await readToChange(context, target, "roll back", "rolled back");
    const { selector, template: current } = workload.object.spec;
    const { cluster, namespace } = target;
    const holders = await sources.list(access, kindOf(target).revisionsIn ?? "ReplicaSet", {
      cluster,
      namespace,
      labels: selector?.matchLabels,
    });

    const revisions = revisionsOf(workload, allItems(holders), await sources.nowMs());
    const wanted = revisionFor(action, revisions);
    const { currentPodHash, stableRS } = workload.object.status ?? {};
    const left =
      revisions.find(({ template }) => templateChanges(current, template).length === 0) ??
      // Kubernetes fills in defaults in a ReplicaSet's template but not in an Argo Rollout's, so those seldom look equal.
      revisions.find(({ templateHash }) => templateHash === currentPodHash);
    if (templateChanges(left?.template ?? current, wanted.template).length === 0)
      throw new NotPossibleError(`${name} already runs what revision ${wanted.number} ran.`);
    const next = revisions.findLast(({ number, changes }) => number > wanted.number && changes.length > 0);
    const { effects: usual, warnings } = rolloutOf(workload);
    const effects =
      wanted.templateHash === stableRS
        ? ["That is its stable revision, so Argo Rollouts skips the steps of its strategy."]
        : usual;
    // As with kubectl, only a Deployment gets its annotations back.
    const annotations =
      target.kind === "Deployment" ? changesToRestore(workload.object.metadata, wanted.annotations) : {};
    return {
      ...workloadChange(workload, context, {
        to: { template: wanted.template },
        annotations,
        intent: wanted.template,
      }),
      fix: [essenceOf(current), essenceOf(wanted.template)],
      effects: [`Goes back to revision ${wanted.number}.`, ...effects, ...effectsOf(annotations)],
      warnings: [...warnings, "ConfigMaps, Secrets and database migrations stay as they are."],
      command: [...rolloutCommand("undo", target), `--to-revision=${wanted.number}`],
      undo: left
        ? { words: `Go back to revision ${left.number}.`, action: { ...action, revision: left.number } }
        : { words: "Deploy it again: what runs now has no revision yet." },
      managed: {
        object: workload,
        field: "template",
        goodUntilMs: next?.atMs,
        inGit: async ({ path, revision }) =>
          revision
            ? {
                title: `Roll back ${name} to ${shortRevision(revision)}`,
                edits: [],
                restore: { path, revision },
              }
            : undefined,
      },
    };
  },
  findWrite: findMark,
  leavesMark: true,
};

function effectsOf(annotations: AnnotationChanges): string[] {
  const names = Object.keys(annotations).sort();
  const restored = names.filter((name) => annotations[name] !== null);
  const removed = names.filter((name) => annotations[name] === null);
  return [
    restored.length > 0 && `Annotations that go back to their earlier values: ${restored.join(", ")}.`,
    removed.length > 0 && `Annotations that are removed: ${removed.join(", ")}.`,
  ].filter((effect) => effect !== false);
}

function revisionFor({ target, revision }: ActionOf<"rollback_deployment">, revisions: Revision[]): Revision {
  const name = shortName(target);
  const last = lastChange(revisions);
  // Two responders who each type the command must not undo each other's fix.
  if (revision === undefined && last?.change.kind === "restored" && !isReleasedAgain(last))
    throw new NotPossibleError(
      `${name} was already rolled back (${last.change.line}). To roll back again, name the revision.`,
    );
  // Not simply the previous revision: after a restart, that one runs the same code as this.
  const wanted = revision === undefined ? last?.before : revisions.find(({ number }) => number === revision);
  if (wanted) return wanted;
  const missing =
    revision === undefined ? "earlier revision with a different pod template" : `revision ${revision}`;
  throw new NotPossibleError(
    `${name} has no ${missing}. Kubernetes still has these revisions: ${revisions.map(({ number }) => number).join(", ") || "none"}.`,
  );
}
