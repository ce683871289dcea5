import { z } from "zod";
import { NodeRef, placeArguments } from "../../domain/target.ts";
import { actionSpec, type Finder, grammar, RIGHT_TO_EVICT, rightsToPatch, textArgument } from "../spec.ts";

const parameters = z.strictObject({ node: textArgument(600), cluster: placeArguments.cluster });

async function asked(where: z.infer<typeof parameters>, find: Finder): Promise<{ target: NodeRef }> {
  return { target: await find.node(where) };
}

function typed({ name }: { name: string }, find: Finder): Promise<{ target: NodeRef }> {
  return asked({ node: name }, find);
}

export const cordonNode = actionSpec({
  schema: z.object({ name: z.literal("cordon_node"), target: NodeRef }),
  on: "Node",
  risk: () => "reversible",
  words: (_action, name) => ({ title: `Cordon node ${name}`, done: "The node was cordoned" }),
  rights: rightsToPatch,
  command: {
    kind: "cordon",
    help: { usage: "cordon NODE", does: "proposes keeping new pods off a node" },
    parse: grammar(/cordon NAME/),
    resolve: typed,
  },
  tool: {
    name: "propose_cordon",
    description: "Proposes keeping new pods off a node.",
    parameters,
    resolve: asked,
  },
});

export const uncordonNode = actionSpec({
  schema: z.object({ name: z.literal("uncordon_node"), target: NodeRef }),
  on: "Node",
  risk: () => "reversible",
  words: (_action, name) => ({ title: `Uncordon node ${name}`, done: "The node was uncordoned" }),
  rights: rightsToPatch,
  command: {
    kind: "uncordon",
    help: { usage: "uncordon NODE", does: "proposes letting a node take pods again" },
    parse: grammar(/uncordon NAME/),
    resolve: typed,
  },
  tool: {
    name: "propose_uncordon",
    description: "Proposes letting a cordoned node take pods again.",
    parameters,
    resolve: asked,
  },
});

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
    resolve: typed,
  },
  tool: {
    name: "propose_drain",
    description: "Proposes cordoning a bad node and evicting its pods.",
    parameters,
    resolve: asked,
  },
});
