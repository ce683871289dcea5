import { describe, expect, it } from "vitest";
import { openAiModel } from "../../src/agent/model/openai-model.ts";
import { loopbackServer } from "../support/http.ts";
import { lightServer } from "../support/load/light-server.ts";
import { call, modelServer } from "../support/model-server.ts";

const QUESTION = { role: "user", text: "why?" };

function modelAt(baseUrl, settings) {
  const model = openAiModel({
    name: "m",
    api: "chat",
    credential: "the key",
    apiKey: "k",
    baseUrl,
    ...settings,
  });
  return (messages = [QUESTION], tools = [], maxOutputTokens = 100) =>
    model.complete({ instructions: "", messages, tools, maxOutputTokens }, new AbortController().signal);
}

async function scripted(script, settings = {}) {
  const { env, requests } = await modelServer(script);
  return { requests, ask: modelAt(env.OPENAI_BASE_URL, settings) };
}

const choice = (more) => ({ json: { choices: [{ message: { content: "It is fi" }, ...more }] } });
const response = (more) => ({ json: { object: "response", output: [], ...more } });

it("follows a redirect with the whole request, and takes the key to no other server", async () => {
  const { env, requests } = await modelServer(["Fine."]);
  const headers = { location: `${env.OPENAI_BASE_URL}/chat/completions` };
  const ask = modelAt(await lightServer(() => ({ status: 308, headers })));
  expect(await ask([{ role: "user", text: "why… “now”?" }])).toMatchObject({ reply: { text: "Fine." } });
  expect(requests[0].body.messages.at(-1).content).toBe("why… “now”?");
  expect(Object.keys(requests[0].headers)).not.toContain("authorization");
});

it("switches to max_tokens on Mistral's bare error", async () => {
  const detail = [{ type: "extra_forbidden", loc: ["body", "max_completion_tokens"] }];
  const { ask, requests } = await scripted([
    { status: 422, json: { object: "error", message: { detail } } },
    "Fine.",
  ]);
  expect(await ask()).toMatchObject({ reply: { text: "Fine." } });
  expect(requests[1].body.max_tokens).toBe(100);
});

it.each([
  [400, { object: "error", message: "This model's maximum context length is 8192 tokens." }],
  [400, [{ error: { code: 400, message: "The count exceeds the maximum number of tokens allowed." } }]],
  [200, { error: { code: 400, message: "The maximum context length is 8192 tokens." } }],
])("knows a request to be too long from HTTP %s with %j", async (status, json) => {
  expect(await (await scripted([{ status, json }])).ask()).toMatchObject({ isTooLong: true });
});

it.each([
  ["chat", { status: 404, text: "no such route" }, "its server answered 404 no such route"],
  [
    "chat",
    { json: { error: { code: 502, message: "Upstream down" } } },
    "its server answered 502 Upstream down",
  ],
  [
    "chat",
    choice({ finish_reason: "error", error: { code: 502, message: "Gone" } }),
    "its server answered 502 Gone",
  ],
  ["chat", choice({ finish_reason: "error" }), "its server broke off the reply"],
  ["chat", choice({ finish_reason: "insufficient_system_resource" }), "its server broke off the reply"],
  [
    "responses",
    { text: "<html>", headers: { "content-type": "text/html" } },
    "its reply could not be read: it is not a Responses API reply. Check BELAY_MODEL_API",
  ],
  ["chat", choice({ finish_reason: "content_filter" }), "its provider's content filter stopped the reply"],
  ["chat", choice({ message: { content: null, refusal: "No." } }), "it declined: No."],
  [
    "responses",
    response({ status: "failed", error: { code: "server_error", message: "Oops" } }),
    "its server answered Oops",
  ],
  [
    "responses",
    response({ status: "incomplete", incomplete_details: { reason: "content_filter" } }),
    "its provider's content filter stopped the reply",
  ],
  [
    "responses",
    response({ output: [{ type: "message", content: [{ type: "refusal", refusal: "No." }] }] }),
    "it declined: No.",
  ],
])("gives the reason over %s for %j", async (api, answer, reason) => {
  expect(await (await scripted([answer], { api })).ask()).toMatchObject({ kind: "failed", reason });
});

it("knows Mistral's word for a reply that filled the window", async () => {
  const { ask } = await scripted([choice({ finish_reason: "model_length" })]);
  expect((await ask()).reply.isCut).toBe(true);
});

it("leaves commentary out of the answer, and keeps it for the history", async () => {
  const message = (phase, text) => ({ type: "message", phase, content: [{ type: "output_text", text }] });
  const output = [message("commentary", "Let me think."), message("final_answer", "It is fine.")];
  const { ask } = await scripted([response({ output })], { api: "responses" });
  expect((await ask()).reply).toMatchObject({ text: "It is fine.", raw: { items: output } });
});

it.each(["chat", "responses"])("loosens a tool's schema to what OpenAI takes over %s", async (api) => {
  const { ask, requests } = await scripted(["Fine."], { api });
  const parameters = {
    type: "object",
    properties: { tags: { type: "array" } },
    anyOf: [{ required: ["tags"] }, { properties: { id: { type: "string" } } }],
  };
  await ask([QUESTION], [{ name: "s__find", description: "Finds", parameters }]);
  const [tool] = requests[0].body.tools;
  expect((tool.function ?? tool).parameters).toEqual({
    type: "object",
    properties: { tags: { type: "array", items: {} }, id: { type: "string" } },
  });
});

it("puts a word between a tool's message and a user's, for a server that insists", async () => {
  const refusal = { status: 400, json: { message: "Unexpected role 'user' after role 'tool'" } };
  const { ask, requests } = await scripted([[call("get_pods")], refusal, "Fine.", "Again."]);
  const { reply } = await ask();
  const history = [
    QUESTION,
    { role: "reply", reply },
    { role: "tool", callId: reply.calls[0].id, text: "none" },
    QUESTION,
  ];
  await ask(history);
  await ask(history);
  expect(requests.slice(1).map(({ body }) => body.messages.at(-2).role)).toEqual([
    "tool",
    "assistant",
    "assistant",
  ]);
});

it("asks for encrypted reasoning, until a model turns out to have none", async () => {
  const error = { message: "Encrypted content is not supported with this model.", param: "include" };
  const { ask, requests } = await scripted([{ status: 400, json: { error } }, "Fine.", "Again."], {
    api: "responses",
  });
  expect([(await ask()).kind, (await ask()).kind]).toEqual(["replied", "replied"]);
  expect(requests.map(({ body }) => body.include)).toEqual([
    ["reasoning.encrypted_content"],
    undefined,
    undefined,
  ]);
});

it("names an identity that gets no token", async () => {
  const { ask } = await scripted([], {
    credential: "Belay's Entra identity",
    apiKey: () => Promise.reject(new Error("no role")),
  });
  expect((await ask()).reason).toBe("Belay's Entra identity got no token: no role");
});

it("says why a connection failed", async () => {
  const plain = await loopbackServer(() => ({}));
  expect((await modelAt(plain.replace("http:", "https:"), {})()).reason).toMatch(
    /^its server could not be reached \(ERR_SSL_\w+\)$/,
  );
});

it.each([
  ["chat", '"smol" does not support thinking', (body) => body.reasoning_effort],
  ["chat", "Unrecognized request argument supplied: reasoning_effort", (body) => body.reasoning_effort],
  ["responses", "Unsupported parameter: 'reasoning.effort'", (body) => body.reasoning?.effort],
])("sends the effort over %s until it hears %j", async (api, message, effortOf) => {
  const { ask, requests } = await scripted(
    [{ status: 400, json: { error: { message } } }, "Fine.", "Again."],
    { api, reasoningEffort: "low" },
  );
  expect([(await ask()).kind, (await ask()).kind]).toEqual(["replied", "replied"]);
  expect(requests.map(({ body }) => effortOf(body))).toEqual(["low", undefined, undefined]);
});

it.each([
  "Invalid max_tokens value, the valid range of max_tokens is [1, 8192]",
  "max_completion_tokens is too large. This model supports at most 8192 completion tokens",
])("lowers the output limit, for good, on %j", async (message) => {
  const { ask, requests } = await scripted(({ body }) =>
    body.max_completion_tokens > 8192 ? { status: 400, json: { error: { message } } } : "Fine.",
  );
  for (const _ of [1, 2]) expect((await ask([QUESTION], [], 25_000)).kind).toBe("replied");
  expect(requests.map(({ body }) => body.max_completion_tokens)).toEqual([25_000, 16_000, 8000, 8000]);
});

it("uses the older name of the output limit once it knows the server to be Ollama", async () => {
  const { ask, requests } = await scripted([
    { json: { ...choice().json, system_fingerprint: "fp_ollama" } },
    "Fine.",
  ]);
  await ask();
  await ask();
  expect(requests[1].body.max_tokens).toBe(100);
});

describe("a request that the server cut short", () => {
  const words = (count) => ({ role: "user", text: "word ".repeat(count) });
  const read = (prompt_tokens) => ({ json: { ...choice().json, usage: { prompt_tokens } } });

  it.each([
    ["far fewer tokens than words", [2050], true],
    ["a context's length, which a longer request does not pass", [4096, 4096], true],
    ["such a length by chance", [4096, 4105], undefined],
    ["any other likely count", [3100], undefined],
  ])("is judged from %s", async (_what, counts, isTruncated) => {
    const { ask } = await scripted(counts.map(read));
    expect((await ask([words(3000)])).isTruncated).toBe(isTruncated);
  });

  it("is known by a count that has not grown with the turn", async () => {
    const { ask } = await scripted([read(3900), read(3700)]);
    const { reply } = await ask([words(500)]);
    expect((await ask([words(500), { role: "reply", reply }, words(600)])).isTruncated).toBe(true);
  });

  it("is known over the Responses API too", async () => {
    const { ask } = await scripted([response({ usage: { input_tokens: 2050 } })], { api: "responses" });
    expect((await ask([words(3000)])).isTruncated).toBe(true);
  });

  it("is not one whose cached part is counted in the total alone", async () => {
    const usage = { prompt_tokens: 40, completion_tokens: 10, total_tokens: 3110 };
    const { ask } = await scripted([{ json: { ...choice().json, usage } }]);
    expect((await ask([words(3000)])).kind).toBe("replied");
  });
});
