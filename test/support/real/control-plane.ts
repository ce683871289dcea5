import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "../free-port.ts";
import { ApiClient, type Method } from "./api-client.ts";
import { prepareAuditLog, readWrites, type Write } from "./audit-log.ts";
import { createCertificates } from "./certificates.ts";
import { type ClusterUser, createUsers, type TestUser } from "./cluster-users.ts";
import {
  startApiServer,
  startControllerManager,
  startEtcd,
  startScheduler,
} from "./control-plane-services.ts";
import { grantAccess } from "./grants.ts";
import { startLogServer } from "./kubelet-log-server.ts";
import { startKubeletStandIn } from "./kubelet-stand-in.ts";
import type { LogSource } from "./pod-logs.ts";
import { type Service, waitForServices } from "./service.ts";
import { createWorkload, ensureNamespace, type WorkloadOptions } from "./workloads.ts";

export interface ControlPlane {
  /** The path of a kubeconfig whose context is named `test`. */
  kubeconfig(user: TestUser): string;
  /** Calls the API as admin and throws unless it answers 2xx. PATCH is a strategic merge patch. */
  request<T = unknown>(method: Method, path: string, body?: unknown): Promise<T>;
  /** Resolves once the pods have a status and the workload's own status agrees with them. */
  createWorkload(options: WorkloadOptions): Promise<void>;
  addNode(name: string, pool: string): Promise<void>;
  setLogs(namespace: string, workloadName: string, source: LogSource): void;
  /** The writes that the user attempted, according to the API server's own audit log. */
  writesBy(user: TestUser): Promise<Write[]>;
  close(): Promise<void>;
}

type Cleanup = () => unknown;

/** A real Kubernetes control plane on loopback. Only the kubelet is a stand-in. */
export async function startControlPlane(): Promise<ControlPlane> {
  const cleanups: Cleanup[] = [];
  async function close() {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  }

  try {
    return { ...(await bringUp((cleanup) => cleanups.push(cleanup))), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function bringUp(onClose: (cleanup: Cleanup) => void): Promise<Omit<ControlPlane, "close">> {
  const directory = await mkdtemp(join(tmpdir(), "belay-control-plane-"));
  onClose(() => rm(directory, { recursive: true, force: true }));

  const ports = { api: await freePort(), etcd: await freePort(), etcdPeer: await freePort() };
  const server = `https://127.0.0.1:${ports.api}`;
  const certificates = await createCertificates(directory);
  const users = await createUsers(directory, server, certificates.caPath);
  const audit = await prepareAuditLog(directory);
  const setup = { directory, ports, certificates, users, audit };

  const services: Service[] = [];
  function own(service: Service) {
    services.push(service);
    onClose(() => service.kill());
  }
  function connect(user: ClusterUser) {
    const client = new ApiClient(server, certificates.caPath, users.token(user));
    onClose(() => client.close());
    return client;
  }
  const wait = (what: string, condition: () => Promise<boolean>) =>
    waitForServices(services, what, condition);

  own(startEtcd(setup));
  await wait("etcd to be healthy", async () => (await fetch(`http://127.0.0.1:${ports.etcd}/health`)).ok);

  own(startApiServer(setup));
  const admin = connect("admin");
  await wait("the API server to be ready", async () => (await admin.request("GET", "/readyz")) === "ok");

  const kubeletApi = connect("system:kubelet-stand-in");
  const logServer = await startLogServer(kubeletApi, certificates);
  onClose(() => logServer.close());
  const kubelet = await startKubeletStandIn(kubeletApi, logServer.port);

  own(startControllerManager(setup));
  own(startScheduler(setup));
  await grantAccess(admin);
  await ensureNamespace(admin, wait, "default");

  // A dead service would otherwise show as a refused connection or a rollout that never ends.
  async function whileAlive<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } finally {
      for (const part of [...services, kubelet]) part.assertAlive();
    }
  }

  return {
    kubeconfig: users.kubeconfig,
    request: (method, path, body) => whileAlive(() => admin.request(method, path, body)),
    createWorkload: (options) => whileAlive(() => createWorkload(admin, wait, options)),
    addNode: kubelet.addNode,
    setLogs: logServer.setLogs,
    writesBy: (user) => whileAlive(() => readWrites(admin, audit.logPath, user)),
  };
}
