import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { apiProxy } from "../test/chaos/faults.ts";
import { APPROVERS, POLICY } from "../test/chaos/fleet.ts";
import { fileWith } from "../test/support/files.ts";
import { approval, deliverTo, proposalOn } from "../test/support/load/light-slack.ts";
import { realWorld } from "../test/support/real/real-world.ts";
import { populate } from "./populate.ts";
import { percentile, report, spread, startRig } from "./rig.ts";

const TURN_SLOTS = 1000;
const { cluster, envOf } = realWorld();

it("writes after a click, while every turn slot is busy", async () => {
  const names = Array.from({ length: 9 }, (_, index) => `app${index}`);
  await Promise.all(names.map((name) => cluster.createWorkload({ namespace: "shop", name })));
  const writtenAtMs = [];
  const KUBECONFIG = await apiProxy(cluster.kubeconfig("belay"), ({ isWrite }, forward) => {
    if (isWrite) writtenAtMs.push(performance.now());
    return forward();
  });
  const BELAY_POLICY = fileWith("policy.yaml", JSON.stringify(POLICY));
  const rig = await startRig({
    delayMs: 600_000,
    env: { ...envOf(), KUBECONFIG, BELAY_POLICY, BELAY_CHANNELS: "*" },
  });
  const ids = [];
  for (const name of names)
    ids.push(proposalOn((await rig.ask(`restart ${name}`, { until: "needs approval" })).message));
  await rig.stream(TURN_SLOTS + 20, 50, "what is a pod?", () => ({ until: null }));
  await expect.poll(() => rig.model.calls, { timeout: 100_000 }).toBeGreaterThanOrEqual(TURN_SLOTS);
  await sleep(5000);
  const times = [];
  for (const id of ids) {
    const clickedAtMs = performance.now();
    await deliverTo(rig.bot.url, approval(id, APPROVERS[0]));
    await expect.poll(() => writtenAtMs.length).toBeGreaterThan(times.length);
    times.push(writtenAtMs.at(-1) - clickedAtMs);
  }
  report("Click to write", spread(times));
});

it("acknowledges during a sweep of 5,000 pods", async () => {
  await populate(cluster, 0, 5000);
  const rig = await startRig({ env: { ...envOf("reader"), BELAY_MODEL: "", BELAY_CHANNELS: "*" } });
  await rig.ask("help", { until: "restart" });
  const sweep = await rig.send("is anything broken?", { until: "Rule-based answer" });
  const sent = await rig.stream(500, 100, "help", () => ({ until: "restart" }));
  const times = sent.map(({ ackMs }) => ackMs);
  report(
    "Acknowledgement during a sweep",
    `median ${percentile(times, 0.5)} ms, p99 ${percentile(times, 0.99)} ms; the sweep took ${Math.round((await sweep.done).ms)} ms`,
  );
  report(
    "The replies to those commands",
    spread(await Promise.all(sent.map(async ({ done }) => (await done).ms))),
  );
});
