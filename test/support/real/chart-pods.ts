import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { parse } from "yaml";
import { belayServe } from "../belay-process.ts";
import { fileWith, folderWith } from "../files.ts";
import { freePort } from "../free-port.ts";
import { ApiClient } from "./api-client.ts";
import { run } from "./helm.ts";
import { startService } from "./service.ts";

const OPS = "/api/v1/namespaces/ops";

/** As Kubernetes does it: `$(NAME)` is an earlier variable, and `$$` is `$`. */
const expand = (text, env) =>
  text.replace(/\$\$|\$\((\w+)\)/g, (whole, name) => (name ? (env[name] ?? whole) : "$"));

/**
 * Runs the chart's pods as processes, from the specs that the API server admitted. All that differs is
 * addresses, which become loopback, mount points, and a kubeconfig in place of the mounted token.
 */
export function chartPods(cluster) {
  const get = (path) => cluster.request("GET", path);
  const { server, "certificate-authority": caPath } = parse(readFileSync(cluster.kubeconfig("admin"), "utf8"))
    .clusters[0].cluster;
  const loopbackOf = new Map();

  /** Found as the Service finds them, once the last rollout has ended. */
  async function podsBehind(service) {
    const { spec } = await get(`${OPS}/services/${service}`);
    const selector = Object.entries(spec.selector).map((label) => label.join("="));
    const list = async () => (await get(`${OPS}/pods?labelSelector=${selector}`)).items;
    if (service === "belay-redis") await expect.poll(list).toHaveLength(1);
    else
      await expect
        .poll(async () => {
          const { metadata, spec, status } = await get(`/apis/apps/v1/namespaces/ops/deployments/${service}`);
          const counts = [status.updatedReplicas, status.readyReplicas, (await list()).length];
          return (
            status.observedGeneration === metadata.generation && counts.every((n) => n === spec.replicas)
          );
        })
        .toBe(true);
    const pods = await list();
    expect(pods[0].spec.containers[0].ports[0]).toMatchObject({
      name: spec.ports[0].targetPort,
      containerPort: spec.ports[0].port,
    });
    return pods;
  }

  async function environmentOf(container) {
    const env = {};
    for (const { name, value, valueFrom } of container.env) {
      const ref = valueFrom?.secretKeyRef;
      env[name] = ref ? atob((await get(`${OPS}/secrets/${ref.name}`)).data[ref.key]) : expand(value, env);
    }
    return env;
  }

  async function mountFiles({ volumes, containers }) {
    const { name, configMap } = volumes.find((volume) => volume.configMap);
    const { data } = await get(`${OPS}/configmaps/${configMap.name}`);
    const folder = folderWith(Object.fromEntries(configMap.items.map(({ key, path }) => [path, data[key]])));
    return [containers[0].volumeMounts.find((mount) => mount.name === name).mountPath, folder];
  }

  const tokenOf = async (account) =>
    (await cluster.request("POST", `${OPS}/serviceaccounts/${account}/token`, { spec: {} })).status.token;

  async function kubeconfigOf(account) {
    const kubeconfig = {
      clusters: [{ name: "test", cluster: { server, "certificate-authority": caPath } }],
      users: [{ name: "pod", user: { token: await tokenOf(account) } }],
      contexts: [{ name: "in-cluster", context: { cluster: "test", user: "pod" } }],
    };
    return fileWith("kubeconfig", JSON.stringify(kubeconfig));
  }

  return {
    podsBehind,
    kubeconfigOf,

    /** A client that holds a service account's token. */
    async as(account) {
      const client = new ApiClient(server, caPath, await tokenOf(account));
      onTestFinished(() => client.close());
      return client;
    },

    async startRedis() {
      const [container] = (await podsBehind("belay-redis"))[0].spec.containers;
      const [env, port, data] = [await environmentOf(container), await freePort(), folderWith({})];
      const args = container.args.map((arg) =>
        arg === container.volumeMounts[0].mountPath ? data : expand(arg, env),
      );
      const address = ["-h", "127.0.0.1", "-p", String(port)];
      const [cli, ...probe] = container.readinessProbe.exec.command;
      async function start() {
        const loopback = ["--bind", "127.0.0.1", "--port", String(port)];
        const service = startService(container.command[0], [...args, ...loopback], folderWith({}));
        onTestFinished(() => service.kill());
        await expect.poll(() => run(cli, [...address, ...probe], env)).toMatchObject({ stdout: "PONG\n" });
        return service;
      }
      const service = await start();
      loopbackOf.set(`@belay-redis:${container.ports[0].containerPort}`, `@127.0.0.1:${port}`);
      return {
        ask: async (command, given = env) => (await run(cli, [...address, ...command], given)).stdout,
        crash: () => service.kill().then(start),
      };
    },

    async startBelay(service) {
      const [{ spec }] = await podsBehind(service);
      const [container] = spec.containers;
      const rendered = await environmentOf(container);
      expect(container.args).toEqual(["serve"]);
      expect(rendered).toMatchObject({ HOST: "0.0.0.0", PORT: String(container.ports[0].containerPort) });

      const swaps = [...loopbackOf, await mountFiles(spec)];
      const swapped = Object.entries(rendered).map(([name, value]) => [
        name,
        swaps.reduce((text, [from, to]) => text.replace(from, to), value),
      ]);
      const env = {
        ...Object.fromEntries(swapped),
        HOST: "127.0.0.1",
        PORT: "0",
        KUBECONFIG: await kubeconfigOf(spec.serviceAccountName),
      };
      const belay = await belayServe(env);
      for (const { httpGet } of [container.startupProbe, container.livenessProbe, container.readinessProbe])
        await expect.poll(async () => (await fetch(belay.url + httpGet.path)).status).toBe(200);
      expect(belay.output.stderr).not.toContain('"level":"warn"');
      return { ...belay, env };
    },
  };
}
