import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it } from "vitest";
import { createAgent } from "../../src/app/create-agent.ts";
import { answerOnce } from "../../src/conversation/next-step.ts";
import { ONCALL, SECOND, startBelay } from "../support/core.ts";
import { fileWith } from "../support/files.ts";
import { call, modelServer } from "../support/model-server.ts";
import { deployment, scenarioOf } from "../support/objects.ts";
import { worldWith } from "../support/world.ts";

const tokensOf = (value) => countTokens(JSON.stringify(value), { disallowedSpecial: new Set() });
const sizeOf = ({ body }) => tokensOf(body) + (body.max_completion_tokens ?? body.max_output_tokens);
const dense = (length, seed = 0) =>
  Array.from({ length }, (_, index) =>
    index % 9 ? String.fromCodePoint(0x3400 + (((index + seed) * 7919) % 6000)) : " ",
  ).join("");
/** The rules diagnose nothing here, so the model's answer stands by itself. */
const NO_FINDING = "show me the logs of order-worker";
const completion = (message) => ({ json: { choices: [{ message }] } });

async function ask(script, env = {}, question = "why is the order worker stuck?", credential = undefined) {
  const model = await modelServer(script);
  const { settings, sources, runtime, access } = await worldWith({
    ...model.env,
    ...(typeof env === "function" ? env(model.env) : env),
  });
  return {
    answer: await answerOnce(await createAgent(settings, sources, runtime, credential), question, access),
    requests: model.requests,
  };
}

describe("the window", () => {
  it("spends under 4,000 tokens on the prompt and the tools", async () => {
    const [{ body }] = (await ask(["Fine."])).requests;
    expect(tokensOf([body.messages[0], body.tools])).toBeLessThan(4000);
    // Counting a request relies on this.
    expect(tokensOf(body.tools)).toBeLessThan(JSON.stringify(body.tools).length / 3);
  });

  it.each(["chat", "responses"])(
    "of 8,000 holds every %s request, however large each part is",
    async (BELAY_MODEL_API) => {
      const log = Array.from({ length: 300 }, (_, index) => `ERROR ${dense(400, index)} <|endoftext|>`).join(
        "\n",
      );
      const reads = (step) =>
        Array.from({ length: 12 }, (_, index) =>
          call("get_logs", { service: "api", lines: 100 + step * 12 + index }),
        );
      const { answer, requests } = await ask(
        [reads(0), [call("get_logs", { query: dense(30_000) })], reads(1), reads(2), "Done."],
        {
          BELAY_MODEL_API,
          BELAY_CONTEXT_TOKENS: "8000",
          BELAY_SCENARIO: scenarioOf([deployment("api")], { logs: { "api-v2-0": log } }),
          BELAY_ENVIRONMENT: fileWith("site.md", dense(50_000)),
        },
        `${dense(30_000)} how is api?`,
      );
      expect(answer.modelSaid.text).toBe("Done.");
      for (const request of requests)
        expect([sizeOf(request) <= 8000, request.text.includes("how is api?")]).toEqual([true, true]);
    },
  );

  it("of 8,000 still holds triage's evidence and the operator's description", async () => {
    const [{ text }] = (
      await ask(["Fine."], {
        BELAY_CONTEXT_TOKENS: "8000",
        BELAY_ENVIRONMENT: fileWith("site.md", "\uFEFFOrders drain at night."),
      })
    ).requests;
    expect(text).toMatch(/Orders drain at night.*connection pool exhausted: 20\/20/s);
  });

  it("shrinks when the server says that it is smaller", async () => {
    const tooLong = {
      status: 400,
      json: { error: { code: "context_length_exceeded", message: "Too long" } },
    };
    const { answer, requests } = await ask([tooLong, "Fine."]);
    expect([answer.modelSaid.text, sizeOf(requests[1]) < sizeOf(requests[0])]).toEqual(["Fine.", true]);
  });

  it("keeps a long thread's decisions when its messages are gone", async () => {
    const model = await modelServer(() => "Noted.");
    const thread = (await startBelay({ env: { ...model.env, BELAY_CONTEXT_TOKENS: "8000" } })).thread();
    await (await thread.propose("restart order-worker")).deny(SECOND, "heap dump first");
    await thread.say("We agreed to keep the canary running.", SECOND);
    for (let index = 0; index < 80; index++)
      await thread.say(`chatter ${index} ${"and so on ".repeat(40)}`, index % 2 ? ONCALL : SECOND);
    await thread.mention("what do you make of all this?");
    await thread.sees("Noted.");
    const request = model.requests.at(-1);
    expect(request.text).toMatch(/keep the canary running.*chatter 79.*heap dump first/s);
    expect([request.text.includes("chatter 5 "), sizeOf(request) <= 8000]).toEqual([false, true]);
  });
});

describe("an answer", () => {
  it.each([
    ["order-worker-5f6b8-zzzz9", "Pod order-worker-5f6b8-zzzz9 is wedged."],
    ["postgres-0", "The pod postgres-0 is down."],
    ["order-worker-7", "Only order-worker-7 hangs."],
    ["ERROR disk is full", "I see `ERROR disk is full`."],
    ["INC-4021", "This is INC-4021 again."],
    ["no space left on device", 'It logs "no space left on device".'],
  ])("that invents %s is sent back once, and then marked", async (invented, words) => {
    const { answer, requests } = await ask([words, words]);
    expect(requests[1].text).toContain(`answer again: ${invented}.`);
    expect(answer.modelSaid.unsupported).toEqual([invented]);
  });

  it("passes with what it has read or was told", async () => {
    const words =
      'Pod order-worker-5f6b8-h7c2d logs "connection pool exhausted: 20/20 in use", as in INC-7. It runs on node-1, a read-only x86-64 box in us-east1-small. Post "we are looking into it".';
    expect(
      (await ask([words], {}, "is the order worker stuck like in INC-7?")).answer.modelSaid.unsupported,
    ).toEqual([]);
  });

  it.each([
    ["E1", "[simulated]"],
    ["E10", "## Symptoms"],
  ])("does not lead with only %s's %j for evidence", async (source, quote) => {
    const diagnosis = {
      likely_cause: "Disk.",
      outcome: "fault",
      evidence: [{ source, quote }],
      suggested_fix: "None.",
      fix_risk: "read_only",
      confidence: 1,
    };
    // Written as text, as a small model would.
    const { answer } = await ask(() => JSON.stringify(diagnosis));
    expect(answer).toMatchObject({ by: "rules", modelSaid: { text: "Disk." } });
  });

  const cut = {
    json: { choices: [{ finish_reason: "length", message: { content: "Do not roll back unless" } }] },
  };
  it("that was cut off is asked for once more, with more room", async () => {
    const { answer, requests } = await ask([cut, "Wedged."], { BELAY_CONTEXT_TOKENS: "128000" });
    expect(answer.modelSaid.text).toBe("Wedged.");
    expect(requests.map(({ body }) => body.max_completion_tokens)).toEqual([25_000, 50_000]);
    expect(requests[1].body.messages.slice(0, -1)).toEqual(requests[0].body.messages);
  });

  it("that was cut off twice gives way to the rules'", async () => {
    const { answer } = await ask([cut, cut]);
    expect(answer).toMatchObject({ by: "rules", fallback: expect.stringContaining("cut off") });
  });

  it("gets no card whose reason names an invented pod", async () => {
    const { answer } = await ask(
      [
        [call("propose_restart", { service: "order-worker", reason: "order-worker-5f6b8-zzzz9 hangs" })],
        "Done.",
      ],
      {},
      NO_FINDING,
    );
    expect(answer.suggestions).toEqual([]);
  });

  it("carries the chart of a metric that the model asked for", async () => {
    const { answer } = await ask(
      [[call("get_metrics", { service: "checkout", query: "p95_ms" })], "It is slow."],
      {},
      NO_FINDING,
    );
    expect(answer.chart).toMatchObject({ title: "prod/checkout: p95 latency", objective: 400 });
  });
});

describe("a turn's requests", () => {
  const itemsOf = ({ body }) => body.messages ?? body.input;
  const isReplaying = ({ body }) => /thinking|sealed/.test(JSON.stringify(body));

  it.each(["chat", "responses"])("each begin with the one before, to the last step, over %s", async (api) => {
    const log = Array.from({ length: 60 }, (_, index) => `ERROR ${dense(200, index)}`).join("\n");
    const { requests } = await ask(
      [[call("get_logs", { service: "api", lines: 60 })], [call("get_pods")], [call("get_events")], "Done."],
      {
        BELAY_MODEL_API: api,
        BELAY_MAX_STEPS: "4",
        BELAY_SCENARIO: scenarioOf([deployment("api")], { logs: { "api-v2-0": log } }),
      },
      "how is api?",
    );
    expect(requests[1].text).toContain("Shortened to fit");
    expect(itemsOf(requests[3]).at(-1).content).toContain("last step");
    for (const [index, request] of requests.slice(1).entries()) {
      const before = requests[index];
      expect(itemsOf(request).slice(0, itemsOf(before).length)).toEqual(itemsOf(before));
      expect([request.body.tools, request.body.instructions]).toEqual([
        before.body.tools,
        before.body.instructions,
      ]);
    }
  });

  it("replay no reasoning once what came before it has changed", async () => {
    const model = await modelServer([
      [call("get_pods", { service: "search" })],
      async () => (await thread.say("I have paged the DBA.", SECOND)) && [call("get_events")],
      [call("list_alerts")],
      "Done.",
    ]);
    const thread = (await startBelay({ env: model.env })).thread();
    await thread.mention("why is the order worker stuck?");
    await thread.sees("Done.");
    expect(model.requests.map(isReplaying)).toEqual([false, true, false, true]);
    expect(model.requests[2].text).toMatch(/paged the DBA.*get_pods \{"service":"search"\}.*prod\/search-/s);
  });

  it("give the time of the world that is read, after all that never changes", async () => {
    const [[one], [other]] = await Promise.all(
      ["how is search?", "why is checkout-api crashing?"].map(
        async (question) => (await ask(["Fine."], {}, question)).requests,
      ),
    );
    expect(one.body.messages[1].content).toContain("The time is 2026-03-10 03:12");
    expect([one.body.tools, one.body.messages[0]]).toEqual([other.body.tools, other.body.messages[0]]);
  });

  it("carry BELAY_REASONING_EFFORT", async () => {
    const [{ body }] = (await ask(["Fine."], { BELAY_REASONING_EFFORT: "low" })).requests;
    expect(body.reasoning_effort).toBe("low");
  });

  it("get no trust when the server has read only a part", async () => {
    const usage = { prompt_tokens: 2050, completion_tokens: 5, total_tokens: 2055 };
    const { answer } = await ask([{ json: { choices: [{ message: { content: "All is well." } }], usage } }]);
    expect(answer).toMatchObject({
      by: "rules",
      fallback: expect.stringMatching(/2,050.*OLLAMA_CONTEXT_LENGTH/),
    });
    expect(answer.modelSaid).toBeUndefined();
  });
});

it("runs no call twice, however it is spelt", async () => {
  const [one, same] = [
    '{"service":"search","lines":5}',
    '{ "lines": 5, "pod": null, "service": "search" }',
  ].map((json) => call("get_logs", json));
  const { requests } = await ask([[one, same], [same], "Done."]);
  const results = requests[2].body.messages
    .filter(({ role }) => role === "tool")
    .map(({ content }) => content);
  const handle = /id="(E\d+)"/.exec(results[0])[1];
  expect(results.map((result) => result.includes(`Not run again: ${handle} is`))).toEqual([
    false,
    true,
    true,
  ]);
});

describe("a server's quirks", () => {
  it.each(["chat", "responses"])(
    "ids that repeat across steps are mended over %s",
    async (BELAY_MODEL_API) => {
      const step = (name) => [
        { ...call(name), id: "0" },
        { ...call(name, "{oops"), id: "" },
      ];
      expect(
        (await ask([step("get_pods"), step("get_events"), "Done."], { BELAY_MODEL_API })).answer.modelSaid
          .text,
      ).toBe("Done.");
    },
  );

  it("object arguments are read, and a signature goes back bit for bit", async () => {
    const extra_content = { google: { thought_signature: "Ab1+".repeat(16) } };
    const { requests } = await ask([
      completion({
        tool_calls: [
          { id: "a", extra_content, function: { name: "get_pods", arguments: { service: "search" } } },
        ],
      }),
      "Done.",
    ]);
    expect(requests[1].body.messages.at(-2).tool_calls).toMatchObject([{ type: "function", extra_content }]);
    expect(requests[1].body.messages.at(-1).content).toContain("prod/search-");
  });

  it.each([["<think>hmm</think>\nWedged."], [[{ type: "thinking" }, { type: "text", text: "Wedged." }]]])(
    "content %j is its answer alone",
    async (content) => {
      expect((await ask([completion({ content, tool_calls: [] })])).answer.modelSaid.text).toBe("Wedged.");
    },
  );
});

it.each([
  [{ AZURE_OPENAI_API_KEY: "azure-key" }, { "api-key": "azure-key" }],
  [
    { AZURE_OPENAI_ENTRA: "true" },
    { authorization: "Bearer for:https://cognitiveservices.azure.com/.default" },
  ],
])("reaches Azure OpenAI with %j", async (login, headers) => {
  const credential = {
    getToken: async (scopes) => ({ token: `for:${scopes}`, expiresOnTimestamp: Date.now() + 3_600_000 }),
  };
  const azure = ({ OPENAI_BASE_URL }) => ({
    ...login,
    OPENAI_BASE_URL: "",
    AZURE_OPENAI_ENDPOINT: new URL(OPENAI_BASE_URL).origin,
  });
  const { requests } = await ask(["Fine."], azure, "how is search?", credential);
  expect(requests).toMatchObject([{ path: "/openai/v1/responses", headers, body: { model: "scripted" } }]);
  expect(JSON.stringify(requests[0].headers)).not.toContain("test-key");
});

it("gives an older call's result again, since it may have been left out", async () => {
  const again =
    '<tool_call>{"name":"get_pods","arguments":{"service":"search","namespace":"prod"}}</tool_call>';
  const { requests } = await ask([
    [call("get_pods", { service: "prod/search" })],
    [call("get_events")],
    again,
    "Done.",
  ]);
  expect(requests[3].body.messages.at(-1).content).toMatch(/Not run again.*prod\/search-/s);
});
