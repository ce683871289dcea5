import { COPY_OF } from "../src/diagnosis/faults/jobs.ts";
import { listed } from "../src/domain/allow-list.ts";
import { ReadError } from "../src/domain/errors.ts";
import type { Runtime } from "../src/domain/ports/runtime.ts";
import type { Store } from "../src/domain/ports/store.ts";
import { PlanDocument } from "../src/domain/ports/terraform-plan.ts";
import type { KubernetesWrite, Write, WriteResult, Writer } from "../src/domain/ports/writer.ts";
import { asWorkload } from "../src/domain/target.ts";
import { Document, KINDS, type Kind, type ObjectOf } from "../src/kubernetes/known-kinds.ts";
import { LAST_PROPOSAL, type WorkloadObject } from "../src/kubernetes/objects.ts";
import { findIn, isListedKind } from "../src/kubernetes/workload.ts";
import { documentsIn, named, wholeOf } from "./documents.ts";
import { patched } from "./objects.ts";
import { RecordedWrite } from "./recorded-write.ts";
import { budgetsOf } from "./scheduler.ts";
import { refIn } from "./template-ref.ts";
import type { Timeline } from "./timeline.ts";
import type { Scenario, World } from "./world.ts";

const CHANGED = "the target has changed";

/** Changes the simulated world by recording the write, under the same preconditions as a real one. */
export function simulatedWriter(
  { space, present }: Timeline,
  scenario: Scenario,
  store: Store,
  runtime: Runtime,
): Writer {
  return {
    dryRun: async (write) => attempt((await present()).world, write, scenario),

    async write(write) {
      for (;;) {
        const { world, writes } = await present();
        const result = attempt(world, write, scenario);
        if (result.kind !== "applied") return result;
        const recorded = RecordedWrite.parse({
          ...recordOf(world, write, result.object),
          atMs: runtime.nowMs(),
        });
        const changes = [{ space, expectLength: writes, append: [recorded] }];
        if ((await store.commit({ id: runtime.newId(), changes })) !== "conflict") return result;
      }
    },

    async planTerraform(name) {
      const directory = listed(scenario.terraform, name);
      if (!directory) throw new ReadError(`The scenario holds no Terraform directory "${name}".`);
      const changes = (await present()).world.applied.includes(name) ? [] : directory.changes;
      const resource_changes = changes.map(({ address, ...change }) => ({ address, change }));
      return {
        workspace: "default",
        document: PlanDocument.parse({ resource_changes }),
        file: new Uint8Array(),
      };
    },
  };
}

function attempt(world: World, write: Write, scenario: Scenario): WriteResult {
  if ("target" in write) return attemptOn(world, write, scenario);
  return write.kind === "terraform" && world.applied.includes(write.name)
    ? { kind: "refused", reason: CHANGED }
    : { kind: "applied" };
}

/** A template and annotations can hold secrets, so only references to them are stored. */
function recordOf(world: World, write: Write, answer: Document | undefined): object {
  if (write.kind === "silence") return { ...write, forMs: write.untilMs - write.fromMs };
  if (write.kind !== "patch" && write.kind !== "create") return write;
  const target = asWorkload(write.target);
  const after: WorkloadObject | undefined =
    target && isListedKind(target.kind) ? KINDS[target.kind].schema.parse(answer) : undefined;
  const { annotations = {}, ownerReferences: [owner] = [] } = after?.metadata ?? {};
  const proposalId = annotations[LAST_PROPOSAL];
  if (write.kind === "create") {
    if (target?.kind !== "Job") return write;
    const from = { ...target, kind: owner?.kind ?? target.kind, name: owner?.name ?? annotations[COPY_OF] };
    return { kind: "job", from, name: target.name, proposalId };
  }

  const changes = write.operations.filter(({ op }) => op !== "test");
  const paths = changes.map(({ path }) => path);
  const workload = target && findIn(world.objects, target);
  if (!workload || !after || write.subresource) return { ...write, operations: changes };
  if (paths.includes("/spec/restartAt"))
    return { kind: "restart_at", target, restartAt: after.spec.restartAt, proposalId };
  return {
    kind: "workload",
    target,
    template: refIn(world, workload, after.spec.template),
    replicas: paths.includes("/spec/replicas") ? after.spec.replicas : undefined,
    restored: paths.flatMap(
      (path) => /^\/metadata\/annotations\/(.+)/.exec(path)?.[1]?.replace("~1", "/") ?? [],
    ),
    proposalId,
  };
}

/** What the API server would answer. */
function attemptOn(world: World, write: KubernetesWrite, scenario: Scenario): WriteResult {
  const { target } = write;
  const refused = (reason: string): WriteResult => ({ kind: "refused", reason });
  if (write.kind === "eviction") {
    const pod = named(world.objects.Pod, target);
    if (!pod || pod.metadata.uid !== write.uid) return refused(CHANGED);
    const budget = budgetsOf(world, pod).find(({ status }) => !status?.disruptionsAllowed);
    return budget
      ? {
          kind: "refused",
          reason: `it would violate the disruption budget ${budget.metadata.name}`,
          isPassing: true,
        }
      : { kind: "applied" };
  }
  if ("group" in target) {
    const document = write.kind === "patch" && named(documentsIn(world, scenario, target), target);
    const object = document && patched(document, write.operations);
    return object ? { kind: "applied", object } : refused(CHANGED);
  }
  const object = named<ObjectOf[Kind]>(world.objects[target.kind], target);
  if (write.kind === "create")
    return object ? refused("it exists already") : { kind: "applied", object: Document.parse(write.object) };
  const after = object && patched(object, write.operations);
  return after
    ? { kind: "applied", object: structuredClone(wholeOf(scenario, target.kind, after)) }
    : refused(CHANGED);
}
