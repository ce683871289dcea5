import { type KindDescriptor, podPrefixPattern } from "./descriptor.ts";

export const daemonSet: KindDescriptor = {
  group: "apps",
  version: "v1",
  short: "ds",
  revisionsIn: "ControllerRevision",
  can: ["restart", "roll back", "resize"],
  podNamePattern: (name) => `${podPrefixPattern(name)}[a-z0-9]{5}`,
  replicasOf: ({ status }) => ({
    desired: status?.desiredNumberScheduled ?? 0,
    ready: status?.numberReady ?? 0,
  }),
};
