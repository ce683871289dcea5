import { z } from "zod";
import { listWorkloads } from "../domain/list-workloads.ts";
import { plural } from "../domain/phrases.ts";
import { placeArguments } from "../domain/target.ts";
import { kindOf, replicasOf, type WorkloadRef, withoutGroup } from "../kubernetes/workload.ts";
import { assertKnownNamespace, displayName, orFail } from "./find-workload.ts";
import { readTool } from "./read-tool.ts";

/** A longer list would take too much of the store. */
const MAX_KEPT = 2500;

export interface Listed {
  ref: WorkloadRef;
  isShort: boolean;
  line: string;
}

export const listServices = readTool({
  name: "list_services",
  description: "Lists workloads with their ready and desired pods, those short of pods first.",
  parameters: z.strictObject(placeArguments),
  async read(args, context) {
    const { items, gaps } = orFail(await listWorkloads(context, args));
    if (items.length === 0) await assertKnownNamespace(context, args);
    const data = items
      .map((workload): Listed => {
        const { ready, desired } = replicasOf(workload);
        // In a stuck rollout the old pods make up the count, while the new ones fail beside them.
        const failing = ready < desired ? 0 : (workload.object.status?.unavailableReplicas ?? 0);
        const rollout = failing > 0 ? `${plural(failing, "new pod")} of a rollout not available` : undefined;
        const line = `${displayName(workload.ref, context.sources)}: ${withoutGroup(workload.ref.kind)}${kindOf(workload.ref).runsToCompletion ? "" : `, ${ready}/${desired} ready`}${rollout ? `, ${rollout}` : ""}`;
        return { ref: workload.ref, isShort: ready < desired || failing > 0, line };
      })
      .sort((a, b) => Number(b.isShort) - Number(a.isShort) || a.line.localeCompare(b.line));
    const lines = data.length > 0 ? data.map(({ line }) => line) : ["There are no workloads here."];
    const refs = data.map(({ ref }) => ref);
    const isKept = gaps.length === 0 && refs.length <= MAX_KEPT;
    return { lines, data, gaps, searched: args, places: refs, workloads: isKept ? refs : undefined };
  },
});
