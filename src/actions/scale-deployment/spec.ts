import { z } from "zod";
import { ServiceArguments } from "../../domain/target.ts";
import { kindsWith, ListedRef } from "../../kubernetes/workload.ts";
import { actionSpec, grammar, replicasBroken, rightsToPatch } from "../spec.ts";

const replicas = z.number().int().min(0);

export const scaleDeployment = actionSpec({
  schema: z.object({ name: z.literal("scale_deployment"), target: ListedRef, replicas }),
  on: kindsWith("scale"),
  risk: ({ target, replicas }, { destroys }) =>
    destroys && target.kind === "StatefulSet"
      ? "irreversible"
      : replicas === 0
        ? "significant"
        : "reversible",
  words: ({ target, replicas }, name) => ({
    title: `Scale ${name} to ${replicas}`,
    done: `The ${target.kind} was scaled`,
  }),
  rights: rightsToPatch,
  probe: (given) => ({ replicas: given.replicas() }),
  boundBroken: ({ replicas }, bounds) => replicasBroken([replicas], bounds),
  command: {
    kind: "scale",
    help: { usage: "scale NAME N", does: "proposes that many replicas" },
    parse: grammar<{ replicas: number }>(
      /scale NAME (?:to |--replicas[= ])?(\d{1,6})(?: replicas?| pods?)?/,
      (count) => ({
        replicas: Number(count),
      }),
    ),
    rest: ({ replicas }) => replicas,
    resolve: async ({ name, replicas }, find) => ({
      target: await find.workload({ service: name }),
      replicas,
    }),
  },
  tool: {
    name: "propose_scale",
    description: "Proposes a number of replicas. It helps saturation, not a bad deploy.",
    parameters: ServiceArguments.extend({ replicas: replicas.max(999) }),
    resolve: async ({ replicas, ...where }, find) => ({ target: await find.workload(where), replicas }),
  },
});
