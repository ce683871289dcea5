import { listed } from "../src/domain/allow-list.ts";
import { ReadError } from "../src/domain/errors.ts";
import type { Runtime } from "../src/domain/ports/runtime.ts";
import type { Store } from "../src/domain/ports/store.ts";
import { PlanDocument } from "../src/domain/ports/terraform-plan.ts";
import type { KubernetesWrite, Write, WriteResult, Writer } from "../src/domain/ports/writer.ts";
import { asWorkload } from "../src/domain/target.ts";
import { Document } from "../src/kubernetes/known-kinds.ts";
import { selects } from "../src/kubernetes/metadata.ts";
import { LAST_PROPOSAL, WorkloadObject } from "../src/kubernetes/objects.ts";
import { objectAt, patched } from "./objects.ts";
import { RecordedWrite } from "./recorded-write.ts";
import { refTo } from "./template-ref.ts";
import type { Timeline } from "./timeline.ts";
import type { Scenario, World } from "./world.ts";

const CHANGED = "the target has changed";

/** Changes the simulated world by recording the write, under the same preconditions as a real one. */
export function simulatedWriter(
  { space, present }: Timeline,
  { terraform }: Scenario,
  store: Store,
  runtime: Runtime,
): Writer {
  return {
    dryRun: async (write) => attempt((await present()).world, write),

    async write(write) {
      for (;;) {
        const { world, writes } = await present();
        const result = attempt(world, write);
        if (result.kind !== "applied") return result;
        const recorded = RecordedWrite.parse({
          ...recordOf(
            write,
            "target" in write && asWorkload(write.target)
              ? WorkloadObject.safeParse(result.object).data
              : undefined,
          ),
          atMs: runtime.nowMs(),
        });
        const changes = [{ space, expectLength: writes, append: [recorded] }];
        if ((await store.commit({ id: runtime.newId(), changes })) !== "conflict") return result;
      }
    },

    async planTerraform(name) {
      const directory = listed(terraform, name);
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

function attempt(world: World, write: Write): WriteResult {
  if ("target" in write) return attemptOn(world, write);
  return write.kind === "terraform" && world.applied.includes(write.name)
    ? { kind: "refused", reason: CHANGED }
    : { kind: "applied" };
}

/** A template and annotations can hold secrets, so only references to them are stored. */
function recordOf(write: Write, after: WorkloadObject | undefined): object {
  if (write.kind === "silence") return { ...write, forMs: write.untilMs - write.fromMs };
  if (write.kind !== "patch") return write;
  const changes = write.operations.filter(({ op }) => op !== "test");
  const paths = changes.map(({ path }) => path);
  if (!after || !paths.includes("/spec/template")) return { ...write, operations: changes };
  return {
    kind: "workload",
    target: write.target,
    template: refTo(after.spec.template),
    replicas: paths.includes("/spec/replicas") ? after.spec.replicas : undefined,
    restored: paths.flatMap(
      (path) => /^\/metadata\/annotations\/(.+)/.exec(path)?.[1]?.replace("~1", "/") ?? [],
    ),
    proposalId: after.metadata.annotations?.[LAST_PROPOSAL],
  };
}

/** What the API server would answer. */
function attemptOn(world: World, write: KubernetesWrite): WriteResult {
  const object = "group" in write.target ? undefined : objectAt(world, write.target);
  const refused = (reason: string): WriteResult => ({ kind: "refused", reason });
  if (write.kind === "create") return object ? refused("it exists already") : { kind: "applied" };
  if (write.kind === "eviction") {
    if (!object || object.metadata.uid !== write.uid) return refused(CHANGED);
    const budget = world.objects.PodDisruptionBudget.find(
      ({ metadata, spec, status }) =>
        metadata.namespace === write.target.namespace &&
        spec.selector &&
        selects(spec.selector, object.metadata.labels) &&
        !status?.disruptionsAllowed,
    );
    return budget
      ? refused(`it would violate the disruption budget ${budget.metadata.name}`)
      : { kind: "applied" };
  }
  const after = object && patched(object, write.operations);
  if (!after) return refused(CHANGED);
  return { kind: "applied", object: Document.parse(after) };
}
