import { type KindDescriptor, podPrefixPattern } from "./descriptor.ts";

export const statefulSet: KindDescriptor = {
  group: "apps",
  version: "v1",
  short: "sts",
  revisionsIn: "ControllerRevision",
  can: ["restart", "scale", "roll back", "resize"],
  podNamePattern: (name) => `${podPrefixPattern(name, Infinity)}[0-9]+`,
  keepsPodNames: true,
};
