import { type KindDescriptor, podPrefixPattern } from "./descriptor.ts";

export const job: KindDescriptor = {
  group: "batch",
  version: "v1",
  can: ["rerun"],
  runsToCompletion: true,
  replicasOf: () => ({ desired: 0, ready: 0 }),
  podNamePattern: (name) => `${podPrefixPattern(name)}([0-9]+-)?[a-z0-9]{5}`,
};

export const cronJob: KindDescriptor = {
  ...job,
  short: "cj",
  can: ["rerun", "resize"],
  templateAt: ["spec", "jobTemplate", "spec", "template"],
  isRun: (owner, name) =>
    owner.kind === "Job" && owner.name.replace(/-(?:\d+|manual(?:-[a-z0-9]+)?)$/, "") === name,
};
