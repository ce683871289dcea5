import { createInterface } from "node:readline";
import { type ApiClient, ignoreStatus } from "./api-client.ts";
import { type Pod, podPath } from "./pod.ts";
import { podStatus } from "./pod-status.ts";

export interface KubeletStandIn {
  /** Another node. A taint keeps it for the pods that ask for its pool. */
  addNode(name: string, pool: string): Promise<void>;
  /** Throws what stopped it from looking after pods, if anything did. */
  assertAlive(): void;
}

/**
 * Plays the cluster's nodes, of which there is one at first. No container runs: pods get a status and deletions are finished,
 * which is all that the real controllers need to carry out a rollout. It ends when `api` is closed.
 */
export async function startKubeletStandIn(api: ApiClient, logPort: number): Promise<KubeletStandIn> {
  let failure: unknown;
  async function addNode(name: string, pool?: string) {
    await registerNode(api, logPort, name, pool);
    watchPods(api, name).catch((error) => {
      failure = error;
    });
  }
  await addNode("node-1");
  return {
    addNode,
    assertAlive() {
      if (failure) throw new Error(`The kubelet stand-in died: ${failure}`, { cause: failure });
    },
  };
}

async function registerNode(api: ApiClient, logPort: number, name: string, pool?: string): Promise<void> {
  const capacity = { cpu: "64", memory: "256Gi", pods: "1000" };
  await api.request("POST", "/api/v1/nodes", {
    metadata: { name, labels: { "kubernetes.io/hostname": name, pool } },
    spec: { taints: pool ? [{ key: "pool", value: pool, effect: "NoSchedule" }] : [] },
    status: {
      capacity,
      allocatable: capacity,
      addresses: [{ type: "InternalIP", address: "127.0.0.1" }],
      daemonEndpoints: { kubeletEndpoint: { Port: logPort } },
      conditions: [{ type: "Ready", status: "True", reason: "KubeletReady" }],
    },
  });
}

async function watchPods(api: ApiClient, node: string): Promise<never> {
  // The API server ends every watch sooner or later. A new one begins with all existing pods.
  for (;;) {
    const watch = await api.stream("GET", `/api/v1/pods?watch=1&fieldSelector=spec.nodeName=${node}`);
    // A reset after the loop has ended would otherwise be an uncaught error.
    for await (const line of createInterface({ input: watch }).on("error", () => {})) {
      const { type, object } = JSON.parse(line) as { type: string; object: Pod };
      // A pod that is gone needs nothing, and one that has changed comes round again.
      if (type === "ADDED" || type === "MODIFIED") await syncPod(api, object).catch(ignoreStatus(404, 409));
    }
  }
}

// Both writes are conditional, because a StatefulSet gives a new pod the name of the old one.
async function syncPod(api: ApiClient, pod: Pod): Promise<void> {
  const { uid, resourceVersion, deletionTimestamp } = pod.metadata;
  if (deletionTimestamp) {
    await api.request("DELETE", podPath(pod.metadata), { gracePeriodSeconds: 0, preconditions: { uid } });
  } else if (!pod.status.containerStatuses) {
    await api.request("PATCH", `${podPath(pod.metadata)}/status`, {
      metadata: { resourceVersion },
      status: podStatus(pod, new Date().toISOString()),
    });
  }
}
