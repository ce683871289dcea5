import { plural } from "../../domain/phrases.ts";
import { findMark } from "../kubernetes-change.ts";
import { NotPossibleError, onlyPresent, type Performer } from "../plan.ts";
import type { ActionOf } from "../specs.ts";
import { cordoning, signsOf, surroundingsOf, troubleOf, watch } from "./node-state.ts";

export const performCordonNode: Performer<ActionOf<"cordon_node">> = {
  async plan({ target }, context) {
    const { node, others, here } = await surroundingsOf(target, context);
    if (node.spec?.unschedulable) throw new NotPossibleError(`Node ${target.name} is already cordoned.`);
    return {
      ...cordoning(target, node, context, true),
      effects: ["No new pod will be placed on it. The pods that already run there stay."],
      warnings: onlyPresent(
        others.length === 0 && "No other node is schedulable, so no new pod could start.",
      ),
      blastRadius: [`It runs ${plural(here.length, "pod")}. Other schedulable nodes: ${others.length}.`],
      command: ["kubectl", "cordon", target.name],
      undo: { words: "Uncordon it.", action: { name: "uncordon_node", target } },
    };
  },
  findWrite: findMark,
  leavesMark: true,
  vitalSigns: async ({ target }, context, { before }) =>
    signsOf(await watch(target, context), before && true),
};

export const performUncordonNode: Performer<ActionOf<"uncordon_node">> = {
  async plan({ target }, context) {
    const { node, waiting } = await surroundingsOf(target, context);
    if (!node.spec?.unschedulable) throw new NotPossibleError(`Node ${target.name} is not cordoned.`);
    const trouble = troubleOf(node);
    return {
      ...cordoning(target, node, context, false),
      effects: ["New pods may be placed on it again."],
      warnings: onlyPresent(
        trouble && `The node is not healthy: ${trouble}.`,
        "Make sure that whoever cordoned it is done with it.",
      ),
      blastRadius: [`Any new pod may land on it. Pods that wait for a node: ${waiting.length}.`],
      command: ["kubectl", "uncordon", target.name],
      undo: { words: "Cordon it again.", action: { name: "cordon_node", target } },
    };
  },
  findWrite: findMark,
  leavesMark: true,
  vitalSigns: async ({ target }, context, { before }) =>
    signsOf(await watch(target, context), before && false),
};
