import { type ApiClient, ignoreStatus } from "./api-client.ts";
import type { EnvVar, Pod } from "./pod.ts";

export interface WorkloadOptions {
  namespace: string;
  name: string;
  kind?: "Deployment" | "StatefulSet" | "DaemonSet";
  /** Ignored for a DaemonSet, which has one pod on the one node. */
  replicas?: number;
  /** The tags `:oom`, `:crash` and `:missing` make the pods fail in that way. */
  image?: string;
  env?: EnvVar[];
  resources?: object;
  podSpec?: object;
}

type Wait = (what: string, condition: () => Promise<boolean>) => Promise<void>;

export async function createWorkload(api: ApiClient, wait: Wait, options: WorkloadOptions): Promise<void> {
  const { namespace, name, kind = "Deployment", replicas = 1, image = `shop/${name}:1`, env = [] } = options;
  await ensureNamespace(api, wait, namespace);

  const labels = { app: name };
  const specByKind = {
    Deployment: { replicas },
    // In the default order, a first pod that never gets ready would keep the others from existing.
    StatefulSet: { replicas, serviceName: name, podManagementPolicy: "Parallel" },
    DaemonSet: {},
  };
  const collection = `/apis/apps/v1/namespaces/${namespace}/${kind.toLowerCase()}s`;
  await api.request("POST", collection, {
    metadata: { name, labels },
    spec: {
      ...specByKind[kind],
      selector: { matchLabels: labels },
      template: {
        metadata: { labels },
        spec: { containers: [{ name: "app", image, env, resources: options.resources }], ...options.podSpec },
      },
    },
  });

  const podCount = kind === "DaemonSet" ? 1 : replicas;
  await wait(`the pods of ${kind} ${namespace}/${name}`, async () => {
    const podsPath = `/api/v1/namespaces/${namespace}/pods?labelSelector=app=${name}`;
    const { items } = await api.request<{ items: Pod[] }>("GET", podsPath);
    const statuses = items.flatMap((pod) => pod.status.containerStatuses ?? []);
    if (statuses.length < podCount) return false;

    // The workload's own status trails that of its pods, and tests read both.
    const { status } = await api.request<{ status: WorkloadStatus }>("GET", `${collection}/${name}`);
    return (
      status.observedGeneration !== undefined &&
      (status.replicas ?? status.currentNumberScheduled ?? 0) === podCount &&
      (status.readyReplicas ?? status.numberReady ?? 0) === statuses.filter(({ ready }) => ready).length
    );
  });
}

interface WorkloadStatus {
  observedGeneration?: number;
  replicas?: number;
  readyReplicas?: number;
  currentNumberScheduled?: number;
  numberReady?: number;
}

export async function ensureNamespace(api: ApiClient, wait: Wait, name: string): Promise<void> {
  await api.request("POST", "/api/v1/namespaces", { metadata: { name } }).catch(ignoreStatus(409));
  // Pods are refused until a controller has made this account.
  await wait(`the default service account of ${name}`, () =>
    api.request("GET", `/api/v1/namespaces/${name}/serviceaccounts/default`).then(Boolean),
  );
}
