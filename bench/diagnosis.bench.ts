import { execFile } from "node:child_process";
import { cpus } from "node:os";
import { promisify } from "node:util";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, it, onTestFinished } from "vitest";
import { packagePath } from "../src/config/own-package.ts";
import { fileWith } from "../test/support/files.ts";
import { modelServer } from "../test/support/model-server.ts";
import { answerIn, at, deployment, worldOf } from "../test/support/objects.ts";
import { startControlPlane } from "../test/support/real/control-plane.ts";
import { findProgram } from "../test/support/real/programs.ts";
import { worldWith } from "../test/support/world.ts";
import { installKinds, populate } from "./populate.ts";

const RUNS = 5;
/** A triage is short, and varies by half. */
const TRIAGE_RUNS = 21;
const CUSTOM_KINDS = 200;
const run = promisify(execFile);
const report = (what, figure) => process.stdout.write(`${what}: ${figure}\n`);

/** The median, after one run to warm up. */
async function timed(what, work, runs = RUNS) {
  const times = [];
  for (let count = 0; count <= runs; count++) {
    const startedAtMs = performance.now();
    await work();
    times.push(Math.round(performance.now() - startedAtMs));
  }
  const [first, ...rest] = times;
  rest.sort((a, b) => a - b);
  report(what, `${rest[runs >> 1]} ms (${rest[0]} to ${rest.at(-1)}; first run ${first})`);
}

it("sweeps and triages on a real API server", async () => {
  report("Machine", `${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
  const cluster = await startControlPlane();
  onTestFinished(cluster.close);
  await cluster.createWorkload({
    namespace: "team-0",
    name: "reports",
    image: "shop/reports:oom",
    replicas: 3,
  });
  await installKinds(cluster, CUSTOM_KINDS);
  const env = { BELAY_CLUSTERS: "test", KUBECONFIG: cluster.kubeconfig("reader") };
  const peak = fileWith(
    "peak.cjs",
    'process.on("exit", () => console.error(process.resourceUsage().maxRSS));',
  );

  for (const [from, to] of [
    [0, 500],
    [500, 5000],
  ]) {
    await populate(cluster, from, to);
    let peakKiB = 0;
    await timed(`belay check, ${to} pods`, async () => {
      const { stdout, stderr } = await run(
        process.execPath,
        ["--require", peak, packagePath("dist/src/cli/main.js"), "check", "--json"],
        { env },
      );
      expect(JSON.parse(stdout)).toMatchObject({ findings: [{ name: "reports" }], unreadable: [] });
      peakKiB = Math.max(peakKiB, Number(stderr));
    });
    report("  its peak memory", `${Math.round((peakKiB * 1024) / 1e6)} MB`);
    const kubectl = [
      "--kubeconfig",
      env.KUBECONFIG,
      "--cache-dir",
      `${peak}.cache`,
      "get",
      "pods",
      "-A",
      "-o",
      "json",
    ];
    await timed("  kubectl get pods -A -o json", () =>
      run(findProgram("kubectl"), kubectl, { env: {}, maxBuffer: 2 ** 30 }),
    );
    const world = await worldWith(env);
    await timed(
      "  triage of one workload",
      async () => expect((await answerIn(world, "why is reports crashing?")).text).toContain("out of memory"),
      TRIAGE_RUNS,
    );
  }
});

it.each([10_000, 100_000])("reduces %i log lines", async (count) => {
  const formats = {
    text: (level, index) =>
      `${level} GET /orders/${index} user=u${index * 7919} status=200 took ${index % 90}ms trace=${(index * 2654435761).toString(16)}`,
    JSON: (level, index) =>
      JSON.stringify({
        level,
        msg: "request served",
        path: `/orders/${index}`,
        user: `u${index * 7919}`,
        ms: index % 90,
      }),
  };
  for (const [name, format] of Object.entries(formats)) {
    const lines = Array.from(
      { length: count },
      (_, index) => `${at(60 - (index * 60) / count)} ${format(index % 9 ? "INFO" : "ERROR", index)}`,
    );
    const { tool } = await worldOf([deployment("api")], {
      logs: { "api-v2-0": lines.with(77, "ERROR certificate expired").join("\n") },
    });
    await timed(`get_logs, ${count} lines of ${name}`, async () =>
      expect((await tool("get_logs", { service: "api" })).output).toContain("certificate expired"),
    );
  }
});

it("counts the prompt", async () => {
  const { env, requests } = await modelServer(["Fine."]);
  await answerIn(await worldWith(env), "why is checkout slow?");
  const [{ body }] = requests;
  report(
    `Prompt and ${body.tools.length} tool definitions`,
    `${countTokens(JSON.stringify([body.messages[0], body.tools]))} tokens`,
  );
  report("  with the question and triage's results", `${countTokens(JSON.stringify(body))} tokens`);
});
