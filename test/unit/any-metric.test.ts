import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { takeSnapshot } from "../../src/app/take-snapshot.ts";
import { anyMetric, asPromQl } from "../../src/conversation/answers/of-any-metric.ts";
import { timeUntilFull } from "../../src/diagnosis/series.ts";
import { openNotebook } from "../../src/tools/notebook.ts";
import { folderWith } from "../support/files.ts";
import { worldWith } from "../support/world.ts";

const world = await worldWith();
const notebook = () => openNotebook(world, 0);
const READY = "rabbitmq_queue_messages_ready";

function worldOf(scenario, scope) {
  const folder = folderWith({
    "scenario.yaml": JSON.stringify({ now: "2026-03-10T03:12:00Z", ...scenario }),
  });
  cpSync("mock/scenarios/default/objects", join(folder, "objects"), { recursive: true });
  return worldWith({ BELAY_SCENARIO: folder }, scope);
}

describe("PromQL in the simulated world", () => {
  it.each([
    [`${READY}{queue=~"e.*"}`, [42]],
    [`{"${READY}", queue!="emails"} # the rest`, [3]],
    [`sum by (namespace) ({__name__=~".+"})`, [1308, 45]],
    [`${READY} > 10`, [42]],
    [`${READY} > bool 10`, [1, 0]],
    [`-1 + 2 * max(${READY})`, [83]],
    ["worker_jobs_waiting - worker_jobs_waiting offset 5m", [177]],
    ["worker_jobs_waiting - worker_jobs_waiting offset 5m * 2", [-954]],
    ["rate(worker_jobs_waiting[1m]) * 300", [177]],
    ["delta(worker_jobs_waiting[10m] offset 5m)", [346]],
    [`max_over_time(${READY}[1h])`, [45, 5]],
    [`bottomk(1, ${READY})`, [3]],
    [`${READY} unless on (queue) ${READY} > 10`, [3]],
    ["sum(missing_total) or vector(0)", [0]],
  ])("evaluates %s", async (query, values) => {
    const { data } = await world.tool("query_metrics", { query });
    expect(data.map(({ value }) => Math.round(value))).toEqual(values);
  });

  it.each([
    ["sum(x", /not valid PromQL/],
    ['x{a="b\n}', /not closed/],
    ['x{a=~"\\d"}', /backslash twice/],
    ['x{a=~"("}', /not valid PromQL/],
    ["info(x)", /does not run info/],
    ["x[5m]", /inside a function/],
    ["x @ 1700000000", /use offset/],
    ["max_over_time(rate(x[5d])[5d:1h])", /at most 8 days/],
    ["max_over_time(x[1h:1ms])", /at least 10 seconds/],
    ["max_over_time(x[1h:1m])", /simulated world cannot evaluate subqueries/],
    ["histogram_quantile(0.9, x)", /simulated world cannot evaluate histogram_quantile/],
  ])("refuses %s", async (query, words) => {
    expect(await world.tool("query_metrics", { query })).toMatchObject({
      isMistake: true,
      output: expect.stringMatching(words),
    });
  });

  it("bounds the time", async () => {
    expect((await world.tool("query_metrics", { query: READY, since: "8d" })).output).toContain(
      "7 days at most",
    );
  });

  it("keeps to the scope, and says when a query names a namespace outside it", async () => {
    const { tool } = await worldWith({}, { namespaces: ["staging"] });
    expect((await tool("list_metrics")).data).toEqual(["worker_jobs_waiting"]);
    expect((await tool("list_metrics", { namespace: "prod" })).output).toContain(
      "outside this channel's scope",
    );
    expect((await tool("query_metrics", { query: READY })).output).toContain(
      "No series in the last 60 minutes. Namespaces: staging.",
    );
    expect((await tool("query_metrics", { query: `${READY}{namespace="prod"}` })).output).toContain(
      "outside",
    );
  });

  it("masks labels in lines and charts", async () => {
    const labels = { namespace: "prod", dsn: "postgres://app:hunter2secret@db/app", password: "swordfish99" };
    const { tool } = await worldOf({
      series: [
        { name: "db_up", labels, values: [1, 1] },
        { name: "db_up", values: [0, 0] },
      ],
    });
    const shown = JSON.stringify([
      await tool("query_metrics", { query: "db_up" }),
      await tool("list_metrics"),
    ]);
    expect(shown).toContain("postgres://app:");
    expect(shown).not.toMatch(/hunter2|swordfish/);
  });

  it("does not call a series absent that a snapshot may have left out", async () => {
    const { tool } = await worldOf({ series_cut: true });
    expect((await tool("query_metrics", { query: "up" })).gaps.join()).toContain("only some");
  });
});

describe("a question in words", () => {
  const ask = (text, more = {}) => anyMetric({ text, notebook: notebook(), ...more });
  const workload = { cluster: "simulated", namespace: "staging", kind: "Deployment", name: "order-worker" };

  it.each([
    ["how deep is the emails queue?", /queue="emails"\}: 42 now/],
    [
      "how many messages are waiting in the invoice queue in prod over the last 2 hours",
      /"invoices"\}: 3 now/,
    ],
    ["chart rabbitmq messages ready for emails", /42 now/],
    [
      "how far behind is order-worker?",
      / worker_jobs_waiting.*1,308 now; it rose.*45 minutes ago it was 4\./,
    ],
  ])("answers %s", async (text, words) => {
    expect(await ask(text)).toMatchObject({ text: expect.stringMatching(words), chart: { unit: "" } });
  });

  it("takes the thread's workload where no queue is named", async () => {
    expect((await ask("how big is the backlog?", { workload })).text).toContain("1,308 now");
  });

  it.each(["how deep is the queue?", "how deep is the sms queue?"])(
    "offers choices that can be run for %s",
    async (text) => {
      const { choices, isQuestion } = await ask(text);
      expect([choices.length, isQuestion]).toEqual([3, true]);
      for (const { says } of choices) expect((await asPromQl(says, notebook())).chart).toBeDefined();
    },
  );

  it.each(["what is for lunch?", "is the worker ready for the launch party?", "how is it?"])(
    "leaves %s alone",
    async (text) => {
      expect(await ask(text)).toBeUndefined();
    },
  );
});

describe("typed PromQL", () => {
  it.each([
    "worker_jobs_waiting",
    "`sum(worker_jobs_waiting)`",
    "```\nmax by (queue) (worker_jobs_waiting)\n```",
    "query worker_jobs_waiting{queue=“orders”} in simulated since 2h",
  ])("runs %s", async (text) => {
    expect((await asPromQl(text, notebook())).text).toContain("1,308 now");
  });

  it("says what is wrong with a query", async () => {
    expect((await asPromQl("sum(rate(x[5m])", notebook())).text).toContain("not valid PromQL");
  });

  it.each([
    "checkout-api",
    "INC-003",
    "yes or no",
    "error_rate",
    "query the logs",
    "up",
    "pod(s) are down",
    "getUser() throws",
    "main() crashed again",
    "`search`",
  ])("does not take %s for a query", async (text) => {
    expect(await asPromQl(text, notebook())).toBeUndefined();
  });
});

it.each([
  ["a steady rise", [0.5, 0.55, 0.6, 0.65, 0.7], 30],
  ["a rise since a clean-up", [0.9, 0.95, 0.5, 0.55, 0.6, 0.65], 35],
  ["one jump", [0.5, 0.5, 0.5, 0.5, 0.8, 0.8], undefined],
  ["a rise that has stopped", [0.5, 0.6, 0.7, 0.8, 0.8, 0.8], undefined],
])("tells the minutes until a disk is full after %s", (_, values, minutes) => {
  const points = values.map((value, index) => ({ atMs: index * 300_000, value }));
  const leftMs = timeUntilFull(points, points.at(-1).atMs);
  expect(leftMs && Math.round(leftMs / 60_000)).toBe(minutes);
});

it("names the gap in a total that leaves out another namespace's exporter", async () => {
  const series = [
    { name: READY, labels: { namespace: "prod" }, values: [45] },
    { name: READY, labels: { namespace: "queues", exported_namespace: "prod" }, values: [900] },
  ];
  const { tool } = await worldOf({ series }, { namespaces: ["prod"] });
  expect((await tool("query_metrics", { query: `sum(${READY})` })).record.outcome).toBe("partial");
  const { data, record } = await tool("query_metrics", { query: `sum(${READY}{exported_namespace!=""})` });
  expect([data[0].value, record.outcome]).toEqual([900, "complete"]);
});

it("masks a label by its name in a snapshot", async () => {
  const labels = { namespace: "prod", password: "hunter3xx" };
  const context = await worldOf({
    series: [{ name: READY, labels, values: [1] }],
    alerts: [{ name: "Down", labels }],
  });
  const saved = new Map();
  await takeSnapshot({
    context,
    cluster: "simulated",
    save: async (path, text) => void saved.set(path.join("/"), text),
  });
  expect(saved.get("scenario.yaml").match(/password: .*/g)).toEqual(['password: "***"', 'password: "***"']);
});
