import { z } from "zod";
import { NodeRef } from "../../domain/target.ts";
import { findNamed, nodeTool } from "../cordon-node/spec.ts";
import { actionSpec, grammar, RIGHT_TO_EVICT, rightsToPatch } from "../spec.ts";

export const drainNode = actionSpec({
  schema: z.object({ name: z.literal("drain_node"), target: NodeRef }),
  on: "Node",
  risk: () => "significant",
  words: (_action, name) => ({ title: `Drain node ${name}`, done: "The node was drained" }),
  rights: (target) => [...rightsToPatch(target), RIGHT_TO_EVICT],
  command: {
    kind: "drain",
    help: { usage: "drain NODE", does: "proposes cordoning a node and evicting its pods" },
    parse: grammar(/drain NAME/),
    resolve: findNamed,
  },
  tool: {
    name: "propose_drain",
    description: "Proposes cordoning a bad node and evicting its pods.",
    ...nodeTool,
  },
});
