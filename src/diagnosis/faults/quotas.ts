import { quantityOf } from "../../kubernetes/quantities.ts";
import { shortName } from "../../kubernetes/workload.ts";
import { type ClusterView, type Fault, objectRefOf } from "../cluster-view.ts";
import { claimsOf } from "../pod-health.ts";
import { brokenAddresses, lacksItsService } from "./addresses.ts";

const NEARLY_FULL = 0.9;

export function quotaFaults(view: ClusterView): Fault[] {
  return view.all("ResourceQuota").flatMap((quota) =>
    Object.entries(quota.status?.hard ?? quota.spec?.hard ?? {}).flatMap(([resource, hard]): Fault[] => {
      const used = quota.status?.used?.[resource] ?? 0;
      // A limit of zero forbids a resource on purpose.
      const share = quantityOf(hard) > 0 ? quantityOf(used) / quantityOf(hard) : 0;
      const blocked = neverCreated(quota.metadata.namespace, resource, share, view);
      if (blocked)
        return [
          {
            category: "quota",
            severity: "critical",
            reason: "likely",
            subject: objectRefOf("ResourceQuota", quota),
            summary: `This quota on ${resource}, with ${used} of ${hard} used, probably refused ${blocked.what}, which does not exist`,
            fix: `Raise the quota, and then create ${blocked.what} again.`,
            affects: blocked.affects,
          },
        ];
      if (!(share >= NEARLY_FULL)) return [];
      const summary = `${resource} is at ${Math.floor(share * 100)}%: ${used} of ${hard}`;
      const fix = "Raise the quota or free some of it. A rollout needs room for its extra pods.";
      return [
        {
          category: "quota",
          severity: "warning",
          subject: objectRefOf("ResourceQuota", quota),
          summary,
          fix,
          affects: [],
        },
      ];
    }),
  );
}

/** A refused Service or claim leaves no event: only whoever applied it saw the error. */
function neverCreated(
  namespace: string,
  resource: string,
  share: number,
  view: ClusterView,
): { what: string; affects: string[] } | undefined {
  if (resource.endsWith("services") && share >= 1) {
    const calls = brokenAddresses(view).filter(
      ({ caller, unserved }) => caller.namespace === namespace && unserved,
    );
    const unserved =
      calls[0]?.unserved ??
      view.workloads.find((one) => one.ref.namespace === namespace && lacksItsService(one, view))?.ref;
    return (
      unserved && {
        what: `the Service ${unserved.name}`,
        affects: [...calls.map(({ caller }) => caller), unserved].map(shortName),
      }
    );
  }
  const mayRefuse =
    resource.endsWith("requests.storage") || (resource.endsWith("persistentvolumeclaims") && share >= 1);
  for (const { pod, owner } of mayRefuse && view.isWhole("PersistentVolumeClaim")
    ? view.podsMatching(namespace, {})
    : []) {
    const missing = claimsOf(pod).find((name) => !view.find("PersistentVolumeClaim", namespace, name));
    if (missing && !pod.spec.nodeName) return { what: `the claim ${missing}`, affects: [shortName(owner)] };
  }
  return undefined;
}
