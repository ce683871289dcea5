import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, it } from "vitest";
import { SPECS } from "../../src/actions/specs.ts";
import { fitRequest } from "../../src/agent/fit-request.ts";
import { chatBody } from "../../src/agent/model/chat-completions.ts";
import { asFunction, withArgumentsAsDefined } from "../../src/agent/model/tool-schemas.ts";
import { closingTools } from "../../src/agent/tool-step.ts";
import { createAgent } from "../../src/app/create-agent.ts";
import { nextStep } from "../../src/conversation/next-step.ts";
import { applyEntry, NEW_SESSION } from "../../src/domain/session.ts";
import { definitionOf } from "../../src/tools/read-tool.ts";
import { READ_TOOLS } from "../../src/tools/registry.ts";
import { call, modelServer } from "../support/model-server.ts";
import { worldWith } from "../support/world.ts";

const KEYWORDS = ["type", "description", "default", "enum", "properties", "required", "items"];
const TYPES = ["object", "array", "string", "number", "integer", "boolean"];

/** Where a schema leaves the small part of JSON Schema that Gemini has always taken. */
function refusedIn(schema, path) {
  const { type, properties = {}, items, required = [] } = schema;
  const faults = [
    ...Object.keys(schema).filter((key) => !KEYWORDS.includes(key)),
    !TYPES.includes(type) && "no single type",
    type === "object" && Object.keys(properties).length === 0 && "no properties",
    schema.enum && type !== "string" && "an enum of other than strings",
    required.some((key) => !(key in properties)) && "requires what it lacks",
  ];
  return [
    ...faults.filter(Boolean).map((fault) => `${path}: ${fault}`),
    ...Object.entries(properties).flatMap(([key, part]) => refusedIn(part, `${path}.${key}`)),
    ...(type === "array" ? refusedIn(items ?? {}, `${path}[]`) : []),
  ];
}

/** A turn after its triage, and every tool that exists, whether or not this world would offer it. */
async function triaged() {
  const { settings, sources, runtime, access } = await worldWith((await modelServer([])).env);
  const agent = await createAgent(settings, sources, runtime);
  const apply = (session, event) => applyEntry(session, { atMs: runtime.nowMs(), event });
  const author = { platform: "sandbox", id: "operator" };
  const asked = [
    {
      type: "message",
      message: { id: "1", author, text: "why is the order worker stuck?", addressed: true },
    },
    { type: "turn_started", turn: "1" },
  ].reduce(apply, NEW_SESSION);
  const { events, results } = await nextStep(agent, { session: asked, turn: asked.turn, access });
  const session = events.reduce(apply, asked);
  const load = async (handle) => results.find(({ record }) => record.handle === handle);
  const situation = { session, turn: session.turn, access, load };
  return { agent, situation, tools: [...READ_TOOLS, ...closingTools(agent, situation)].map(definitionOf) };
}

it("sends no tool in a shape that Gemini has refused", async () => {
  const { tools } = await triaged();
  expect(tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining(SPECS.flatMap(({ tool }) => tool?.name ?? [])),
  );
  expect(tools.map(asFunction).flatMap(({ name, parameters }) => refusedIn(parameters, name))).toEqual([]);
});

it("fits every tool, triage's evidence and an answer in 8,000 tokens", async () => {
  const { agent, situation, tools } = await triaged();
  const parts = { ...situation, tools, library: agent.sources.library, heard: [], isLast: false, nowMs: 0 };
  const { request } = await fitRequest(agent.model, 8000, parts);
  const body = JSON.stringify(chatBody(request, "m"));
  expect(countTokens(body) + request.maxOutputTokens).toBeLessThanOrEqual(8000);
  expect(body).toMatch(/tool=\\"get_logs\\">[^<]*connection pool exhausted/);
});

it.each([
  ["propose_silence", { alert: "A", labels: '{"pod":"a"}' }, { alert: "A", labels: { pod: "a" } }],
  ["propose_silence", { alert: "{}", labels: { pod: "a" } }, { alert: "{}", labels: { pod: "a" } }],
  ["propose_silence", { labels: "pod=a" }, { labels: "pod=a" }],
  ["list_open_incidents", { unused: "" }, {}],
])("reads %s's %j as the tool defines it", async (name, written, meant) => {
  const { calls } = withArgumentsAsDefined({ calls: [call(name, written)] }, (await triaged()).tools);
  expect(JSON.parse(calls[0].arguments)).toEqual(meant);
});
