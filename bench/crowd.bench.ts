import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { describe, expect, it } from "vitest";
import { loadScenario } from "../mock/load-scenario.ts";
import { createAgent } from "../src/app/create-agent.ts";
import { packagePath } from "../src/config/own-package.ts";
import { nextStep } from "../src/conversation/next-step.ts";
import { applyEntry, NEW_SESSION } from "../src/domain/session.ts";
import { answered } from "../test/support/answered.ts";
import { ANYTHING, policyWith } from "../test/support/core.ts";
import { fileWith, folderWith } from "../test/support/files.ts";
import { BELAY } from "../test/support/load/bot-process.ts";
import { manyRunbooks } from "../test/support/many-runbooks.ts";
import { deployment, logging, scenarioOf } from "../test/support/objects.ts";
import { countingConnections, countingRequests } from "../test/support/real/counting-proxy.ts";
import { bindIn, FOLLOW_UPS, SMALL_TALK, teams } from "../test/support/real/crowd.ts";
import { realWorld } from "../test/support/real/real-world.ts";
import { worldWith } from "../test/support/world.ts";
import { report, spread, startRig } from "./rig.ts";

const STUCK = "why is the order worker stuck?";
const BY_RULES = { until: "Rule-based answer" };
/** Longer than a shared read is kept. */
const FORGET_MS = 5500;

async function msOf(work) {
  const startedAtMs = performance.now();
  await work();
  return Math.round(performance.now() - startedAtMs);
}

describe("in the simulated world", () => {
  /** `heldBy` tells the longest round of its event loop while some work ran. */
  async function probedRig(env) {
    const file = fileWith("loop.json", "");
    const args = ["--require", packagePath("bench/loop-probe.cjs"), ...BELAY];
    const rig = await startRig({ args, env: { ...env, BELAY_MODEL: "", LOOP_PROBE_FILE: file } });
    async function longest() {
      writeFileSync(file, "");
      rig.bot.signal("SIGUSR2");
      await expect.poll(() => readFileSync(file, "utf8")).not.toBe("");
      return JSON.parse(readFileSync(file, "utf8"));
    }
    async function heldBy(work) {
      await longest();
      await work();
      const { ms, cpuMs } = await longest();
      return `${cpuMs} ms of CPU time, ${ms} ms by the clock`;
    }
    return { ...rig, heldBy };
  }

  it.each([500, 5000])("answers a first question with %i runbooks, and reloads them", async (count) => {
    const folder = folderWith(manyRunbooks(count));
    let rig = {};
    const startMs = await msOf(async () => {
      rig = await probedRig({ BELAY_RUNBOOKS: folder });
    });
    report(
      `Longest round of the event loop in the first question, ${count} runbooks`,
      await rig.heldBy(() => rig.ask(STUCK, BY_RULES)),
    );
    report("  just after it, while its chart is drawn", await rig.heldBy(() => sleep(2000)));
    const found = async () =>
      (await rig.ask("is there a runbook for zeppelins?", { until: "runbook" })).message.shown;
    let reloadMs = 0;
    const held = await rig.heldBy(async () => {
      writeFileSync(join(folder, "new.md"), "# Zeppelins\n\nLet the gas out.\n");
      reloadMs = await msOf(() =>
        expect.poll(found, { interval: 500, timeout: 60_000 }).toContain("gas out"),
      );
    });
    report("  while they are reloaded", `${held}; a change took effect in ${reloadMs} ms`);
    report("  start and peak memory", `${startMs} ms, ${rig.bot.megabytes()} MB`);
  });

  it("examines 60 workloads for a broad question", async () => {
    const names = Array.from({ length: 60 }, (_, index) => `app${index}`);
    const lines = (name) =>
      ["INFO served", "WARN slow", "ERROR lost"].map((start) => `${start} request of ${name} after 20ms`);
    const logs = Object.fromEntries(names.map((name) => [`${name}-v2-0`, logging(lines(name), 100)]));
    const rig = await probedRig({
      BELAY_SCENARIO: scenarioOf(
        names.map((name) => deployment(name)),
        { logs },
      ),
    });
    await rig.ask("help", { until: "restart" });
    const helps = [];
    const held = await rig.heldBy(async () => {
      let isDone = false;
      const broad = rig.ask("customers say that the site is broken", BY_RULES).then(() => {
        isDone = true;
      });
      while (!isDone) helps.push((await rig.ask("help", { until: "restart" })).ms);
      await broad;
    });
    report("Longest round while 60 workloads are examined", `${held}; meanwhile help took ${spread(helps)}`);
  });

  it("spends CPU time on a triage", async () => {
    const { settings, sources, runtime, access } = await worldWith();
    const agent = await createAgent(settings, sources, runtime);
    const message = { id: "m", author: { platform: "slack", id: "U1" }, text: STUCK, addressed: true };
    const session = [
      { type: "message", message },
      { type: "turn_started", turn: "m" },
    ].reduce((before, event) => applyEntry(before, { atMs: runtime.nowMs(), event }), NEW_SESSION);
    async function triage() {
      const { events } = await nextStep(agent, {
        session,
        turn: session.turn,
        access,
        load: async () => undefined,
      });
      expect(events[0].answer.diagnosis.culprits).toEqual(["staging/order-worker"]);
    }
    async function cpuMsEach(count, atATime) {
      const before = process.cpuUsage();
      for (let done = 0; done < count; done += atATime) {
        runtime.skip(FORGET_MS);
        await Promise.all(Array.from({ length: atATime }, triage));
      }
      const { user, system } = process.cpuUsage(before);
      return `${((user + system) / 1000 / count).toFixed(1)} ms`;
    }
    await cpuMsEach(50, 1);
    report("CPU time for a triage, asked alone", await cpuMsEach(50, 1));
    report("  as one of 500 at once", await cpuMsEach(500, 500));
  });
});

describe("on a real API server", () => {
  const { cluster, envOf, start } = realWorld();
  const CRASHING = "why is reports crashing?";

  it("counts the requests of small talk, follow-ups and a crowd", async () => {
    await cluster.createWorkload({ namespace: "team-0", name: "reports", image: "shop/reports:crash" });
    const { KUBECONFIG, during } = await countingRequests(cluster.kubeconfig("belay"));
    const belay = await start({
      env: { KUBECONFIG, BELAY_MESSAGES_PER_MINUTE: "1000" },
      policy: policyWith({ rules: [ANYTHING] }),
    });
    const requestsOf = async (work) => (await during(work)).length;
    const saying = (texts, threadOf) =>
      requestsOf(async () => {
        for (const text of texts) await answered(belay, threadOf(), text);
      });
    report(
      `Kubernetes requests for ${SMALL_TALK.length} greetings and thanks`,
      await saying(SMALL_TALK, belay.thread),
    );
    const thread = belay.thread();
    await answered(belay, thread, CRASHING);
    await sleep(FORGET_MS);
    report(`  for ${FOLLOW_UPS.length} follow-ups`, await saying(FOLLOW_UPS, () => thread));

    await cluster.createWorkload({
      namespace: "shop",
      name: "cart",
      image: "shop/cart:oom",
      resources: { limits: { memory: "64Mi" } },
    });
    for (const [what, question, hasCard] of [
      ["for 20 people asking the same within 4 s", CRASHING, false],
      ["the same, when each gets a card with a fresh preview", "why is cart crashing?", true],
    ]) {
      async function ask(_, index = 0) {
        await sleep(index * 200);
        const own = belay.thread();
        expect((await answered(belay, own, question, `U${index}`)).suggestions.length).toBe(Number(hasCard));
        if (hasCard) await own.card();
      }
      await sleep(FORGET_MS);
      const ofOne = await requestsOf(ask);
      await sleep(FORGET_MS);
      report(
        `  ${what}`,
        `${await requestsOf(() => Promise.all(Array.from({ length: 20 }, ask)))}, against ${ofOne} for one`,
      );
    }
  });

  it.each([
    ["cluster-wide", "reader"],
    ["only by namespace", "nobody"],
  ])("reads many named namespaces, with the right to list %s", async (right, user) => {
    for (const count of [100, 200, 2000]) {
      if (user === "nobody") await bindIn(cluster, teams(count));
      const { KUBECONFIG, counts } = await countingConnections(cluster.kubeconfig(user));
      const policy = policyWith({ channels: { default: { namespaces: teams(count) } } });
      const belay = await start({ env: { KUBECONFIG }, policy });
      const ms = await msOf(async () => {
        const { diagnosis, gaps } = await answered(belay, belay.thread(), CRASHING);
        expect(diagnosis.evidence.map(({ quote }) => quote).join()).toContain("team-0/reports");
        expect(gaps.filter((gap) => !/no metrics source/.test(gap))).toEqual([]);
      });
      report(
        `A full answer for ${count} named namespaces, listing ${right}`,
        `${counts.mostAtOnce} connections, ${ms} ms`,
      );
    }
  });

  it("loads 5,000 pods from a scenario and over the API", async () => {
    const PODS = "/api/v1/namespaces/other/pods";
    await cluster.createWorkload({
      namespace: "other",
      name: "seed",
      env: [{ name: "SETTING", value: "1" }],
    });
    const { spec } = (await cluster.request("GET", PODS)).items[0];
    await pLimit(16).map(Array(4999).keys(), (index) =>
      cluster.request("POST", PODS, {
        metadata: { name: `pod-${index}`, labels: { app: `app-${index}` } },
        spec,
      }),
    );
    const pending = async () =>
      (await cluster.request("GET", `${PODS}?fieldSelector=status.phase=Pending&limit=1`)).items;
    await expect.poll(pending, { interval: 1000, timeout: 120_000 }).toEqual([]);
    // As kubectl prints them.
    const items = (await cluster.request("GET", PODS)).items.map(
      ({ metadata: { managedFields: _, ...metadata }, ...pod }) => ({
        apiVersion: "v1",
        kind: "Pod",
        metadata,
        ...pod,
      }),
    );
    const folder = folderWith({ "objects/pods.json": JSON.stringify({ kind: "List", items }, null, 4) });
    const [overApi, asJson] = [[], []];
    for (let run = 0; run < 3; run++) {
      // A reader that has listed the pods before may remember them.
      const { sources, access } = await worldWith(envOf("reader"));
      overApi.push(
        await msOf(async () =>
          expect((await sources.list(access, "Pod", { namespace: "other" })).items).toHaveLength(5000),
        ),
      );
      asJson.push(
        await msOf(async () =>
          expect((await loadScenario(folder, Date.now())).start.objects.Pod).toHaveLength(5000),
        ),
      );
    }
    report(
      "Loading a scenario of 5,000 pods as JSON",
      `${spread(asJson)}, against ${spread(overApi)} over the API`,
    );
  });
});
