import { describe, expect, it } from "vitest";
import { createAgent } from "../../src/app/create-agent.ts";
import { answerOnce } from "../../src/conversation/next-step.ts";
import { BYSTANDER, policyWith, SECOND, startBelay } from "../support/core.ts";
import { freePort } from "../support/free-port.ts";
import { call, handleOf, modelServer } from "../support/model-server.ts";
import { worldWith } from "../support/world.ts";

const QUESTION = "why is the order worker stuck?";
const QUOTE = "connection pool exhausted: 20/20 in use";

async function ask(script, env = {}, adapt = (sources) => sources) {
  const model = await modelServer(script);
  const { settings, sources, runtime, access } = await worldWith({ ...model.env, ...env });
  const answer = await answerOnce(await createAgent(settings, adapt(sources), runtime), QUESTION, access);
  return { answer, requests: model.requests };
}

const submit = (source, quote) =>
  call("submit_diagnosis", {
    likely_cause: "The pool is spent.",
    evidence: [{ source, quote }],
    suggested_fix: "Restart.",
    fix_risk: "read_only",
    confidence: 0.9,
  });

describe.each([
  ["chat", "/v1/chat/completions", "thinking"],
  ["responses", "/v1/responses", "sealed"],
])("over the %s API", (api, path, reasoning) => {
  it("starts from triage, reads, proposes and concludes", async () => {
    const { answer, requests } = await ask(
      [
        [call("get_logs", { pod: "checkout-api-7d9f" })],
        [call("propose_restart", { service: "order-worker", reason: "wedged" }), submit("E3", QUOTE)],
      ],
      { BELAY_MODEL_API: api },
    );
    expect(answer).toMatchObject({
      by: "model",
      diagnosis: { fix_risk: "reversible", evidence: [{ tool: "get_logs", supported: true }] },
      suggestions: [
        { action: { name: "rollout_restart", target: { namespace: "staging", name: "order-worker" } } },
      ],
    });
    expect(requests[0]).toMatchObject({
      path,
      headers: { authorization: "Bearer test-key" },
      text: expect.stringContaining(QUOTE),
    });
    expect(requests[0].body).not.toHaveProperty("temperature");
    expect(requests[1].text).toContain("api_key=sk-***");
    expect(JSON.stringify(requests[1].body)).toContain(reasoning);
  });

  it("takes plain text for an answer, in one call", async () => {
    const { answer } = await ask(["It is wedged."], { BELAY_MODEL_API: api });
    expect(answer.modelSaid.text).toBe("It is wedged.");
  });
});

it("runs the reads of one step side by side", async () => {
  const waiting = [];
  // Neither read ends until the other has begun.
  const meet = () =>
    new Promise((resolve) => waiting.push(resolve) === 2 && waiting.map((release) => release()));
  const { requests } = await ask(
    [[call("get_metrics", { service: "search" }), call("get_metrics", { service: "payments" })], "Done."],
    {},
    (sources) => ({
      ...sources,
      async series(access, workload, metric) {
        if (workload.ref.namespace === "prod" && metric === "p95_ms") await meet();
        return sources.series(access, workload, metric);
      },
    }),
  );
  expect(requests[1].text).toMatch(/\(p95\): 90 ms now.*\(p95\): 182 ms now/s);
});

it("returns every mistake to the model as a result", async () => {
  const mistakes = [
    call("rollout_restart"),
    call("get_pods", "{oops"),
    call("get_pods", { service: "ordr" }),
    ...Array(6).fill(call("list_services", "")),
  ];
  const { answer, requests } = await ask([
    mistakes.map((mistake, index) => ({ ...mistake, id: index % 2 ? "same" : "" })),
    "Sorry.",
  ]);
  const results = requests[1].body.messages
    .filter(({ role }) => role === "tool")
    .map(({ content }) => content);
  expect(results[0]).toContain('There is no tool "rollout_restart". Tools: list_services');
  expect(results[1]).toContain("not valid JSON");
  expect(results[2]).toContain("Nearest:");
  expect(results[8]).toContain("too many calls");
  expect(answer.modelSaid).toEqual({ text: "Sorry.", unsupported: [], proposed: [] });
});

it("sends an invented quote back once, and then shows it as unsupported", async () => {
  const quoteOwnError = (request) => [submit(handleOf(request, "submit_diagnosis"), "disk is full")];
  const { answer, requests } = await ask([[submit("E3", "disk is full")], quoteOwnError]);
  expect(requests[1].text).toContain('E3 does not contain "disk is full"');
  expect(answer).toMatchObject({ by: "rules", modelSaid: { unsupported: ["disk is full"] } });
});

it("switches to max_tokens for a server that wants it", async () => {
  const { requests } = await ask([
    { status: 400, json: { error: { message: "Unknown field max_completion_tokens" } } },
    "Fine.",
  ]);
  expect(requests[1].body).toHaveProperty("max_tokens");
  expect(requests[1].body).not.toHaveProperty("max_completion_tokens");
});

describe("the rules answer, and say why, when the model", () => {
  const forever = () => [call("list_services")];
  it.each([
    ["never stops", forever, { BELAY_MAX_STEPS: "3" }, "within 3 steps", 3],
    ["spends its tokens", forever, { BELAY_MAX_TOKENS: "8000" }, "within 8,000 tokens", 2],
    ["hangs", () => new Promise(() => {}), { BELAY_MAX_SECONDS: "2" }, "within 2 seconds", 1],
    [
      "asks for a long wait",
      () => ({ status: 429, headers: { "retry-after": "50" } }),
      { BELAY_MAX_SECONDS: "2" },
      "within 2 seconds",
      1,
    ],
    ["fails", () => ({ status: 500, json: { error: { message: "overloaded" } } }), {}, "500 overloaded", 2],
    ["refuses the key", () => ({ status: 401 }), {}, "refused OPENAI_API_KEY", 1],
    ["is something else", () => ({ json: { hello: 1 } }), {}, "not a chat completion", 1],
    ["says nothing", () => "", {}, "empty answer", 1],
  ])("%s", async (_how, script, env, reason, calls) => {
    const { answer, requests } = await ask(script, env);
    expect(answer).toMatchObject({
      by: "rules",
      text: expect.stringContaining("is stuck"),
      fallback: expect.stringContaining(reason),
    });
    expect([answer.suggestions.length, requests.length]).toEqual([1, calls]);
  });

  it("is down, in a thread", async () => {
    const thread = (
      await startBelay({
        env: { BELAY_MODEL: "m", OPENAI_BASE_URL: `http://127.0.0.1:${await freePort()}/v1` },
      })
    ).thread();
    await thread.propose(QUESTION);
    const { text } = await thread.sees(
      "The model failed: its server could not be reached. This is what the rules found without it.",
    );
    expect(text).toContain(QUOTE);
  });
});

it("says which source failed, and what is known anyway", async () => {
  const { settings, sources, runtime, access } = await worldWith();
  const failing = { ...sources, logs: () => Promise.reject(new Error("kubelet timeout")) };
  const answer = await answerOnce(
    await createAgent(settings, failing, runtime),
    "why is checkout-api crashing?",
    access,
  );
  expect(answer).toMatchObject({
    text: expect.stringContaining("since revision 12"),
    gaps: ["Logs of staging/checkout-api-7d9f: kubelet timeout"],
  });
});

it("lists the model's failed reads, but not its typos", async () => {
  const reads = [call("get_logs", { pod: "payments-7b5c8-g4m7x" }), call("get_pods", { service: "paymnts" })];
  const { answer } = await ask([reads, "Payments is fine too."], {}, (sources) => ({
    ...sources,
    logs: (access, request) =>
      request.namespace === "prod" ? Promise.reject(new Error("timeout")) : sources.logs(access, request),
  }));
  expect(answer.gaps).toEqual(["Logs of prod/payments-7b5c8-g4m7x: timeout"]);
});

describe("in a thread", () => {
  it("obeys a command while the model hangs", async () => {
    const model = await modelServer([() => new Promise(() => {})]);
    const thread = (await startBelay({ env: model.env })).thread();
    await thread.mention(QUESTION);
    await expect.poll(() => model.requests.length).toBe(1);
    await (await thread.propose("restart order-worker")).approve();
    await thread.sees("was restarted");
    expect(thread.posts()[0].text).toContain("First findings");
  });

  it("counts whoever it heard during the turn as a requester", async () => {
    const propose = [call("propose_restart", { service: "order-worker", reason: "asked for" })];
    const model = await modelServer([
      async () => (await thread.mention("a restart may be what it needs", SECOND)) && [call("list_services")],
      propose,
      "Proposed.",
    ]);
    const thread = (
      await startBelay({
        env: model.env,
        policy: policyWith({ rules: [{ approvers: "oncall", exclude_requester: true }] }),
      })
    ).thread();
    expect((await (await thread.propose(QUESTION, BYSTANDER)).approve(SECOND)).text).toContain(
      "wants someone else",
    );
  });

  it("reads a message that arrives during a turn at its next step", async () => {
    const model = await modelServer([
      async () => (await thread.mention("and is search fine?", SECOND)) && [call("list_services")],
      "Wedged; search is fine.",
    ]);
    const thread = (await startBelay({ env: model.env })).thread();
    await thread.mention(QUESTION);
    await thread.sees("Wedged; search is fine.");
    expect(model.requests[1].body.messages.at(-1).content).toBe(`slack:${SECOND}: and is search fine?`);
    await thread.mention("help");
    await thread.sees("proposes a rolling restart");
    await thread.card();
    // One answer, its card and the help.
    expect(thread.posts()).toHaveLength(3);
  });

  it("knows of a denial, and cannot raise the same fix again", async () => {
    const propose = [call("propose_restart", { service: "order-worker", reason: "wedged" })];
    const model = await modelServer([propose, "Proposed.", propose, "Understood."]);
    const thread = (await startBelay({ env: model.env })).thread();
    await (await thread.propose(QUESTION)).deny(SECOND, "heap dump first");
    await thread.mention("what now?");
    await thread.sees("Understood.");
    expect(model.requests[3].text).toMatch(
      /denied by slack:USECOND: "heap dump first".*already has that proposal \(denied: "heap dump first"\)/s,
    );
  });

  it("cannot cite another thread's result", async () => {
    const cite = [submit("E3", QUOTE)];
    const model = await modelServer([cite, cite, cite]);
    const belay = await startBelay({ env: model.env });
    const [own, other] = [belay.thread(), belay.thread()];
    await own.mention(QUESTION);
    expect((await own.sees("The pool is spent.")).text).not.toContain("Unsupported");
    await other.mention("how is search?");
    await other.sees(`Unsupported by anything that I read: ${QUOTE}`);
  });
});
