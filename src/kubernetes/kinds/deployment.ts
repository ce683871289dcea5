import { type KindDescriptor, MAX_PREFIX_CHARS, podPrefixPattern } from "./descriptor.ts";

const MAX_HASH_CHARS = 10;
const GENERATED = "[b-df-hj-np-tv-xz2-9]";

export const deployment: KindDescriptor = {
  group: "apps",
  version: "v1",
  short: "deploy",
  revisionsIn: "ReplicaSet",
  can: ["restart", "scale", "roll back", "resize"],
  podNamePattern(name) {
    const prefix = podPrefixPattern(name);
    const room = MAX_PREFIX_CHARS - name.length - 1;
    if (room <= 0) return `${prefix}[a-z0-9]{5}`;
    // A hash has a digit or no vowel, which a sibling's suffix seldom does.
    const uncut = "([a-z0-9]*[0-9][a-z0-9]*|[b-df-hj-np-tv-xz]+)-[a-z0-9]{5}";
    return room > MAX_HASH_CHARS ? prefix + uncut : `${prefix}(${uncut}|${GENERATED}{${room + 5}})`;
  },
};
