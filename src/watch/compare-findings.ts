import type { Checkup } from "../agent/check-health.ts";
import type { Ailment, HealthChange } from "../domain/health.ts";
import { workloadKey } from "../domain/workload.ts";

/** A finding stays exactly as it was unless the part of the check that found it could see it again. */
export function compareFindings(
  open: Ailment[],
  sightings: Checkup["sightings"],
  isGone: Checkup["isGone"],
): HealthChange {
  const found = new Map(
    Object.values(sightings).flatMap((sighting) => sighting.found.map((one) => [one.fingerprint, one])),
  );
  const known = new Set(open.map(({ fingerprint }) => fingerprint));
  const change: HealthChange = {
    fresh: [...found.values()].filter(({ fingerprint }) => !known.has(fingerprint)),
    stillOpen: [],
    resolved: [],
  };
  for (const earlier of open) {
    const sighting = sightings[earlier.source];
    const couldSee = sighting ? sighting.couldSee(earlier) : isGone(earlier);
    const now = found.get(earlier.fingerprint);
    if (!couldSee) change.stillOpen.push({ ...earlier, isUnseen: sighting ? !now : earlier.isUnseen });
    else if (now) change.stillOpen.push({ ...now, sinceMs: earlier.sinceMs });
    else change.resolved.push({ ...earlier, isUnseen: undefined });
  }
  // With less to see, a known fault can look like another: a crash loop like a workload that is merely unavailable.
  const obscured = new Set(change.stillOpen.filter(({ isUnseen }) => isUnseen).map(subjectOf));
  change.fresh = change.fresh.filter((one) => !obscured.has(subjectOf(one)));
  const worstFirst = (a: Ailment, b: Ailment): number =>
    Number(a.severity === "warning") - Number(b.severity === "warning");
  return { ...change, fresh: change.fresh.sort(worstFirst), stillOpen: change.stillOpen.sort(worstFirst) };
}

function subjectOf(ailment: Ailment): string {
  return `${ailment.source}/${workloadKey(ailment)}`;
}
