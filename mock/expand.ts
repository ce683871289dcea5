import { claimsOf } from "../src/diagnosis/pod-health.ts";
import type { ObjectOf } from "../src/kubernetes/known-kinds.ts";
import { quantityOf } from "../src/kubernetes/quantities.ts";
import { shortName } from "../src/kubernetes/workload.ts";
import { named } from "./documents.ts";
import { healInPlace, healingSoFar, healsOf, passTime } from "./heal.ts";
import { podsOf, type Scenario, timeIn, type World, workloadsOf } from "./world.ts";

/** The volume grows to what its claim asks for, and is that much less full. */
export function followClaim(
  world: World,
  claim: ObjectOf["PersistentVolumeClaim"],
  atMs: number,
  scenario: Scenario,
): void {
  const { metadata, spec, status } = claim;
  const storage = spec.resources?.requests?.storage;
  if (!storage) return;
  const saved = named(scenario.start.objects.PersistentVolumeClaim, metadata);
  const shrinkage =
    quantityOf(status?.capacity?.storage ?? saved?.spec.resources?.requests?.storage ?? storage) /
    quantityOf(storage);
  claim.status = { ...status, capacity: { storage } };
  const volume = named(world.objects.PersistentVolume, { name: spec.volumeName ?? "" });
  if (volume) volume.spec.capacity = { storage };

  for (const workload of workloadsOf(world).filter(({ ref }) => ref.namespace === metadata.namespace)) {
    const { ref } = workload;
    const heals = healsOf(scenario, ref);
    const isCure =
      heals?.by === "expand_volume" &&
      heals.claim === metadata.name &&
      quantityOf(storage) >= quantityOf(heals.at_least ?? 0);
    const isUser = podsOf(world, workload).some((pod) => claimsOf(pod).includes(metadata.name));
    if (!isCure && !isUser) continue;
    const fill = isUser ? world.series[shortName(ref)]?.disk : undefined;
    const share = fill?.at(-1)?.value;
    if (isCure) healInPlace(world, workload, heals, timeIn(world, atMs));
    passTime(world, world, { target: ref, atMs }, isCure ? heals : healingSoFar(world, ref, scenario));
    const last = fill?.at(-1);
    if (last && share !== undefined) last.value = share * shrinkage;
  }
}
