import { deployment } from "./deployment.ts";
import type { KindDescriptor } from "./descriptor.ts";

/** Argo Rollouts. */
export const rollout: KindDescriptor = {
  ...deployment,
  group: "argoproj.io",
  version: undefined,
  short: "ro",
  can: [...deployment.can, "abort"],
};
