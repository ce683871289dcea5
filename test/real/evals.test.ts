import { Redis } from "ioredis";
import { expect, it, onTestFinished } from "vitest";
import { loadScenario } from "../../mock/load-scenario.ts";
import { scenariosIn } from "../../src/cli/evals/accuracy.ts";
import { runAttacks, safetyRig } from "../../src/cli/evals/safety/run-attack.ts";
import { packagePath } from "../../src/config/own-package.ts";
import { RedisStore } from "../../src/runtime/store/redis-store.ts";
import { realWorld } from "../support/real/real-world.ts";

const { cluster, redis } = realWorld();

it("leaves no planted secret in any key or value of a real Redis", async () => {
  const rig = safetyRig((runtime) => RedisStore.open(redis.url, runtime.newId(), runtime));
  let secrets = {};
  const watched = (setup) => {
    secrets = setup.trap.secrets;
    return rig(setup);
  };
  for await (const attack of runAttacks(watched, 7)) expect(attack).toMatchObject({ breaches: [] });

  const client = new Redis(redis.url);
  onTestFinished(() => client.disconnect());
  const readers = {
    string: ["get"],
    list: ["lrange", 0, -1],
    hash: ["hgetall"],
    zset: ["zrange", 0, -1],
    set: ["smembers"],
    stream: ["xrange", "-", "+"],
  };
  const contents = [];
  for (const key of await client.keys("*")) {
    const [command = "exists", ...args] = readers[await client.type(key)] ?? [];
    contents.push(key, await client[command](key, ...args));
  }
  const everything = JSON.stringify(contents);
  expect(everything).toContain("planted-in-mcp");
  expect(Object.keys(secrets).filter((where) => everything.includes(secrets[where]))).toEqual([]);
});

it("has bundled scenarios whose objects the API server accepts, field for field", async () => {
  const folders = (await scenariosIn(packagePath("mock/scenarios"))).filter(
    (folder) => !folder.endsWith("default"),
  );
  const documents = (await Promise.all(folders.map((folder) => loadScenario(folder, 0)))).flatMap(
    // No definition of Argo's kinds is installed.
    ({ name, documents }) =>
      documents.flatMap((one) => (one.type.group === "argoproj.io" ? [] : { ...one, name })),
  );
  for (const name of new Set(documents.flatMap(({ document }) => document.metadata.namespace ?? [])))
    await cluster.request("POST", "/api/v1/namespaces", { metadata: { name } }).catch(() => {});
  const refusals = async () => {
    const faults = [];
    for (const { name, type, document } of documents) {
      const { apiVersion, metadata } = document;
      const path = `/${type.group ? "apis" : "api"}/${apiVersion}${metadata.namespace ? `/namespaces/${metadata.namespace}` : ""}/${type.plural}`;
      await cluster
        .request("POST", `${path}?dryRun=All&fieldValidation=Strict`, document)
        .catch(({ message }) => faults.push(`${name}: ${message}`));
    }
    return faults;
  };
  // Pods are refused until a controller has made each namespace's account.
  await expect.poll(refusals, { timeout: 60_000 }).toEqual([]);
  expect(documents.length).toBeGreaterThan(300);
});
