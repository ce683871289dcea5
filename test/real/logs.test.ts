import { afterAll, beforeAll, expect, it } from "vitest";
import { belay } from "../support/belay-process.ts";
import { startLoki, stream } from "../support/loki.ts";
import { answerIn } from "../support/objects.ts";
import { type ControlPlane, startControlPlane } from "../support/real/control-plane.ts";
import { worldWith } from "../support/world.ts";

let cluster: ControlPlane;
const envOf = (more = {}) => ({ BELAY_CLUSTERS: "test", KUBECONFIG: cluster.kubeconfig("reader"), ...more });

beforeAll(async () => {
  cluster = await startControlPlane();
  const logs = {
    "shop/web": ["INFO GET /cart 200 id=req-0001", "ERROR POST /pay 502 id=req-9f3c"],
    "shop/billing": ["ERROR card declined id=req-9f3c token=hunter22"],
    "vault/keeper": ["INFO unsealed id=req-9f3c"],
  };
  await Promise.all(
    Object.entries(logs).map(async ([place, lines]) => {
      const [namespace, name] = place.split("/");
      await cluster.createWorkload({ namespace, name });
      cluster.setLogs(namespace, name, () => lines);
    }),
  );
});
afterAll(() => cluster?.close());

it("follows a request id across two services, and no further than the channel sees", async () => {
  const { tool } = await worldWith(envOf(), { namespaces: ["shop"] });
  const { output, record } = await tool("search_logs", { query: "req-9f3c" });
  expect(output).toContain("Found 2 matching lines in 2 workloads. Searched 2 pods in shop.");
  expect(output).toMatch(/--- shop\/web: 1 line in web-\S+\n\[1x\] \S+ ERROR POST \/pay 502/);
  expect(output).toMatch(
    /--- shop\/billing: 1 line in billing-\S+\n\[1x\] \S+ ERROR card declined id=req-9f3c token=\*\*\*/,
  );
  expect(output).not.toMatch(/vault|req-0001/);
  expect(record.outcome).toBe("complete");
});

it("diagnoses a failed request from the logs of both services", async () => {
  const { diagnosis, details, text } = await answerIn(
    await worldWith(envOf(), { namespaces: ["shop"] }),
    "why did req-9f3c fail?",
  );
  const found = diagnosis.evidence.filter(({ tool, supported }) => tool === "search_logs" && supported);
  expect(found.map(({ quote }) => quote.replace(/^\S+ /, "")).sort()).toEqual([
    "ERROR POST /pay 502 id=req-9f3c",
    "ERROR card declined id=req-9f3c token=***",
  ]);
  expect([text, ...details].join()).not.toMatch(/vault|hunter22/);
});

it("reads a deleted pod's last words from Loki, and names Loki when it is down", async () => {
  const pods = "/api/v1/namespaces/shop/pods";
  const [{ metadata }] = (await cluster.request("GET", `${pods}?labelSelector=app=billing`)).items;
  await cluster.request("DELETE", `${pods}/${metadata.name}?gracePeriodSeconds=0`);
  const lines = ["ERROR ledger locked id=req-77aa", "\tat shop.Ledger.lock(Ledger.java:9)"].map((line) => [
    Date.now() - 60_000,
    line,
  ]);
  let isDown = false;
  const { url } = await startLoki(
    [stream({ namespace: "shop", pod: metadata.name, container: "app" }, lines)],
    {
      tenant: "shop",
      interfere: () => isDown && { status: 503, words: "not ready" },
    },
  );
  const env = envOf({ LOKI_URL: url, LOKI_HEADERS: "X-Scope-OrgID: shop" });

  const { stdout } = await belay(["tool", "get_logs", JSON.stringify({ pod: metadata.name })], env);
  expect(stdout).toMatch(/from the log store: 2 lines\n\S+ ERROR ledger locked/);
  const { tool } = await worldWith(env);
  const search = () => tool("search_logs", { query: "req-77aa", namespace: "shop" });
  expect((await search()).output).toMatch(
    /--- shop\/billing: 1 line .* from the log store\n.*ledger locked.*\n\tat shop.Ledger/,
  );
  isDown = true;
  expect((await search()).gaps).toContain(
    "Stored logs of shop: Loki gave no usable answer (HTTP 503). not ready",
  );
});
