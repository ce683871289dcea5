import { z } from "zod";
import { NodeRef, placeArguments } from "../../domain/target.ts";
import { actionSpec, type Finder, grammar, rightsToPatch, textArgument } from "../spec.ts";

const parameters = z.strictObject({ node: textArgument(600), cluster: placeArguments.cluster });

/** For the actions that take nothing but a node. */
export const nodeTool = {
  parameters,
  resolve: async (where: z.infer<typeof parameters>, find: Finder) => ({ target: await find.node(where) }),
};

export function findNamed({ name }: { name: string }, find: Finder): Promise<{ target: NodeRef }> {
  return nodeTool.resolve({ node: name }, find);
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
    resolve: findNamed,
  },
  tool: {
    name: "propose_cordon",
    description: "Proposes keeping new pods off a node.",
    ...nodeTool,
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
    resolve: findNamed,
  },
  tool: {
    name: "propose_uncordon",
    description: "Proposes letting a cordoned node take pods again.",
    ...nodeTool,
  },
});
