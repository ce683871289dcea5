import { expect, it } from "vitest";
import { cardText } from "../../adapters/shared/card-text.ts";
import { bundledNames } from "../../mock/bundled.ts";
import { moved } from "../../mock/present.ts";
import { keyPrefixOf } from "../../src/app/open-store.ts";
import { openWorld } from "../../src/app/open-world.ts";
import { parseSettings } from "../../src/config/settings.ts";
import { EVERYTHING } from "../../src/domain/scope.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../src/domain/time.ts";
import { MemoryStore } from "../../src/runtime/store/memory-store.ts";
import { answerCard } from "../../src/views/answer-card.ts";
import { answerIn } from "../support/objects.ts";
import { serveOn } from "../support/platforms.ts";
import { testRuntime } from "../support/runtime.ts";
import { worldWith } from "../support/world.ts";

const STAMP = /\d{4}-\d\d-\d\dT[\d:.]+Z/g;
const listAt = async (url) => (await fetch(`${url}/sandbox/scenarios`)).json();

it("gives every bundled scenario a title and an alert, and the same diagnosis in the present", async () => {
  // A clock that stands still keeps the turn of a minute out of the comparison.
  const startMs = Date.now();
  const [settings, runtime] = [parseSettings({}), { ...testRuntime(), nowMs: () => startMs }];
  const access = { scope: EVERYTHING, signal: new AbortController().signal };
  const [saved, present] = await Promise.all(
    [false, true].map((isInThePresent) =>
      openWorld(settings, new MemoryStore(runtime), runtime, { isInThePresent }),
    ),
  );
  const titles = new Set();
  for (const name of await bundledNames()) {
    const worlds = await Promise.all(
      [saved, present].map((one) => one.beside(name, new MemoryStore(runtime))),
    );
    const [then, now] = await Promise.all(
      worlds.map(async ({ sources, questions }) => {
        const answer = await answerIn({ settings, sources, runtime, access }, questions[0]);
        const text = cardText(answerCard(answer, []));
        const nowMs = await sources.nowMs();
        return {
          words: text.replace(/\b20\d\d-[\dT:.Z-]*|\d\d:\d\d/g, ""),
          agesMs: (text.match(STAMP) ?? []).map((stamp) => nowMs - Date.parse(stamp)),
          actions: answer.suggestions.map(({ action }) => action),
        };
      }),
    );
    expect(now, name).toEqual(then);
    expect(runtime.nowMs() - (await worlds[1].sources.nowMs()), name).toBeLessThan(MINUTE_MS);
    expect([worlds[1].title === name, worlds[1].rehearsals.length > 0], name).toEqual([false, true]);
    titles.add(worlds[1].title);
  }
  expect(titles.size).toBe((await bundledNames()).length);
});

it("moves times in any zone and schedules, and leaves what a write copies", () => {
  const time = "2026-03-10T23:59:30.5+01:00";
  const job = (schedule, at) => ({
    metadata: { annotations: { time } },
    spec: { schedule, jobTemplate: { time } },
    status: { message: `since ${at}` },
  });
  expect(moved(job("50 23 * * *", time), DAY_MS + 15 * MINUTE_MS)).toEqual(
    job("5 0 * * *", "2026-03-12T00:14:30.5+01:00"),
  );
});

it("keeps the evidence fresh however long it runs, and dates a fix by the chat's clock", async () => {
  const { newThread, runtime } = await serveOn("sandbox");
  const thread = newThread();
  async function ageOfLastLine(name) {
    await thread.say("oncall", `@Belay logs ${name}`);
    return runtime.nowMs() - Date.parse((await thread.sees(`logs of ${name}`)).plain.match(STAMP).at(-1));
  }
  runtime.skip(3 * DAY_MS);
  expect(await ageOfLastLine("prod/checkout")).toSatisfy((ms) => ms >= 0 && ms < 2 * MINUTE_MS);

  await thread.say("oncall", "@Belay restart staging/order-worker");
  const card = await thread.sees("[Approve]");
  runtime.skip(2 * MINUTE_MS);
  await thread.decide("oncall", "Approve", card, "wedged");
  await thread.sees("was restarted");
  runtime.skip(7 * MINUTE_MS);
  expect(Math.round((await ageOfLastLine("staging/order-worker")) / MINUTE_MS)).toBe(7);

  runtime.skip(5 * HOUR_MS);
  await thread.say("oncall", "@Belay is checkout within its SLO?");
  await thread.sees("prod/checkout is breaching its SLO since revision 44");
});

it("runs what was approved, though the scenario's times have moved since the preview", async () => {
  const { newThread, url, runtime } = await serveOn("sandbox", { env: { BELAY_POLICY: "" } });
  const { scenarios } = await listAt(url);
  const waiting = [];
  for (const [words, command] of [
    ["seat-hold", "delete pod seat-hold-dxn4r4pl7h-xt4ln"],
    ["quorum", "cordon node-b1"],
    ["logins", "drain node-b1"],
    ["ledger-close", "why did ledger-close fail?"],
    ["trip-quote", "why does trip-quote fail?"],
    ["cart-api", "why does cart-api fail?"],
    ["feed-rank", "why is feed-rank slow?"],
    ["fare-search", "rollback fare-search 20"],
  ]) {
    const thread = newThread({ scenario: scenarios.find(({ title }) => title.includes(words)).id });
    await thread.say("oncall", `@Belay ${command}`);
    waiting.push({ thread, card: await thread.sees("[Approve]") });
  }
  runtime.skip(3 * MINUTE_MS);
  for (const { thread, card } of waiting) {
    for (const name of ["oncall", "second"]) await thread.decide(name, "Approve", card, "yes");
    await expect
      .poll(async () => (await thread.replies()).find(({ id }) => id === card.id).card.summary)
      .toMatch(/: done/);
  }
});

it("leads to a card from a suggestion of every scenario with a fix to try", async () => {
  const { newThread, url } = await serveOn("sandbox", { env: { BELAY_POLICY: "" } });
  const fixable = (await listAt(url)).scenarios.filter(({ hasFix }) => hasFix);
  expect(fixable.length).toBeGreaterThan(10);
  for (const { id } of fixable) {
    const { questions } = await (await fetch(`${url}/sandbox/setup?scenario=${id}`)).json();
    const threads = questions.map(() => newThread({ scenario: id }));
    for (const [index, thread] of threads.entries()) await thread.say("oncall", `@Belay ${questions[index]}`);
    const shown = async () => (await Promise.all(threads.map(({ replies }) => replies()))).flat();
    await expect
      .poll(async () => (await shown()).some(({ plain }) => plain.includes("[Approve]")), { message: id })
      .toBe(true);
  }
}, 60_000);

/** Asks a scenario's first question, approves the fix, and waits for the verdict. */
async function fixed(words, approvers = ["oncall"]) {
  const belay = await serveOn("sandbox", { env: { BELAY_POLICY: "" } });
  const scenario = (await listAt(belay.url)).scenarios.find(({ title }) => title.includes(words)).id;
  const request = async (path, body) => {
    const headers = { "content-type": "application/json" };
    const posting = body && { method: "POST", headers, body: JSON.stringify(body) };
    return (await fetch(`${belay.url}/sandbox/${path}?scenario=${scenario}`, posting)).json();
  };
  const [question] = (await request("setup")).questions;
  const thread = belay.newThread({ scenario });
  await thread.say("oncall", `@Belay ${question}`);
  const card = await thread.sees("[Approve]");
  for (const name of approvers) await thread.decide(name, "Approve", card, "yes");
  await thread.sees("I am watching");
  belay.runtime.skip(6000);
  const verdict = (await thread.sees("Errors logged")).plain;
  return { verdict, question, request, thread, newThread: () => belay.newThread({ scenario }) };
}

it("sees the logins recover, and counts the warnings that the diagnosis called errors", async () => {
  const { verdict } = await fixed("logins", ["oncall", "second"]);
  expect(verdict).toMatch(/^Recovered: idplat\/session-gate.*50%.*0\.2%.*4 lines.*none since the change/s);
});

it("measures the service that was asked about when its dependency is fixed, and ends its alert", async () => {
  const { verdict, request } = await fixed("503s");
  expect(verdict).toMatch(/^Recovered: .*pdp-render: Error rate.*79\.2%.*0\.1%/s);
  expect(await request("alerts")).toEqual([{ label: expect.any(String), whyNot: expect.any(String) }]);
});

it("fires no alert of a fixed workload, and leads with the fix when asked again", async () => {
  const { question, request, thread, newThread } = await fixed("web shop");
  const spent = (await request("alerts")).filter(({ whyNot }) => whyNot);
  expect(spent.map(({ label }) => label)).toEqual(["OrderQueueStalled on staging/order-worker"]);
  expect(await request("alerts", { label: spent[0].label })).toEqual({ status: spent[0].whyNot });
  for (const one of [thread, newThread()]) {
    await one.say("oncall", `@Belay ${question}`);
    expect((await one.sees("which ran")).plain).toMatch(/^staging\/order-worker recovered after “Restart/);
  }
});

it("lets nothing of one scenario act on another", async () => {
  const { newThread, url } = await serveOn("sandbox", { env: { BELAY_POLICY: "" } });
  const { current, scenarios } = await listAt(url);
  // Both have a node of this name.
  const [one, other] = [/logins/, /index-shard/].map(
    (words) => scenarios.find(({ title }) => words.test(title)).id,
  );
  const [here, there, first] = [one, other, current].map((scenario) => newThread({ scenario }));
  await there.say("oncall", "@Belay uncordon node-b1");
  const card = await there.sees("needs approval");
  for (const elsewhere of [here, first])
    expect(await elsewhere.decide("oncall", "Approve", card, "yes")).toEqual(expect.any(String));
  const post = (scenario, body) =>
    fetch(`${url}/sandbox/messages?scenario=${scenario}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ person: "approver", text: "@Belay help", ...body }),
    });
  const refused = [await post(one, { thread: card.thread }), await post("../default")];
  expect(refused.map(({ status }) => status)).toEqual([404, 404]);

  await here.say("oncall", "@Belay cordon node-b1");
  await here.sees("needs approval");
  await here.say("oncall", "@Belay freeze a test");
  await here.sees("frozen");
  for (const name of ["oncall", "second"]) await there.decide(name, "Approve", card, "yes");
  await there.sees("Uncordon node node-b1: done");
});

it("finds what earlier releases stored, whichever scenario Belay starts with", () => {
  for (const BELAY_SCENARIO of [undefined, "node-left-cordoned", "/a/saved"])
    expect(keyPrefixOf(parseSettings({ BELAY_SCENARIO }))).toBe("belay-sandbox-simulated");
});

let world: ReturnType<typeof worldWith> | undefined;
it.each([
  ["show me the logs of checkout-api", "FATAL password"],
  ["search the logs in staging for exhausted", "connection pool exhausted"],
  ["show the stack trace of the errors in checkout's logs", "NullPointerException"],
  ["kubectl get pods -n prod", "checkout-84f6c"],
  ["which metrics are there about queues?", "rabbitmq_queue_messages_ready"],
  ["is there a runbook for a bad deploy?", "if the previous one was bad too. First check that"],
  ["what happened in INC-003?", "Orders stopped"],
  ["why is prod/checkout failing?", "Latency (p95) is 1,800 ms"],
  ["why is staging/order-worker stuck?", "Requests per second: 0 now"],
  ["what is checkout's SLO?", "12%, above its objective of 1%"],
])("answers “%s” without the marks that are meant for a model", async (question, content) => {
  world ??= worldWith();
  const text = cardText(answerCard(await answerIn(await world, question), []));
  expect(text).toContain(content);
  expect(text).not.toMatch(
    /\[simulated\]|\[cut\]|\[could not read\]|^\s*--- \S|error_rate|p95_ms|throughput_per_s/m,
  );
});
