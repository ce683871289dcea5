import { describe, expect, it } from "vitest";
import { cardText } from "../../adapters/shared/card-text.ts";
import { createAgent } from "../../src/app/create-agent.ts";
import { answerOnce } from "../../src/conversation/next-step.ts";
import { answerCard } from "../../src/views/answer-card.ts";
import { startBelay } from "../support/core.ts";
import { call, modelServer } from "../support/model-server.ts";
import { worldWith } from "../support/world.ts";

const QUESTION = "why is the order worker stuck?";
const TRUE_QUOTE = { source: "E3", quote: "connection pool exhausted: 20/20 in use" };
const SCALE = call("propose_scale", { service: "order-worker", replicas: 9, reason: "More is better." });

async function ask(script, question = QUESTION) {
  const { settings, sources, runtime, access } = await worldWith(script && (await modelServer(script)).env);
  return answerOnce(await createAgent(settings, sources, runtime), question, access);
}

const submit = (more) =>
  call("submit_diagnosis", {
    likely_cause: "The model's cause.",
    outcome: "fault",
    culprits: ["Deployment staging/order-worker"],
    evidence: [TRUE_QUOTE],
    suggested_fix: "The model's fix.",
    fix_risk: "read_only",
    confidence: 0.9,
    ...more,
  });
const fixesOf = ({ suggestions }) => suggestions.map(({ action }) => action.name);

describe("the rules' cause and fix stay in the lead when the model", () => {
  it.each([
    ["says that all is well", () => "Everything is fine."],
    [
      "invents its evidence",
      () => [submit({ outcome: "healthy", evidence: [{ source: "E3", quote: "all good" }] })],
    ],
    ["invents a pod", () => [submit({ likely_cause: "Pod postgres-0 is down." })]],
    ["clears it by what the rules have read", () => [submit({ outcome: "healthy" })]],
    [
      "quotes only what Belay writes around a reading",
      () => [submit({ evidence: [{ source: "E2", quote: "Covers namespace staging." }] })],
    ],
    [
      "adds a false quote to a true one",
      () => [submit({ evidence: [TRUE_QUOTE, { source: "E3", quote: "disk is full" }] })],
    ],
    ["blames what its quote is not about", () => [submit({ culprits: ["Deployment prod/payments"] })]],
    ["only doubts", () => [submit({ outcome: "unknown" })]],
    ["only guesses", () => [submit({ culprits: ["prod/payments"], confidence: 0.4 })]],
  ])("%s", async (_what, script) => {
    const [{ text, diagnosis, suggestions }, answer] = [await ask(), await ask(script)];
    expect(answer).toMatchObject({ by: "rules", text, diagnosis, suggestions, modelSaid: {} });
  });

  it("proposes another fix without evidence, which gets no card", async () => {
    const answer = await ask([[SCALE], "It needs more replicas."]);
    expect([fixesOf(answer), answer.modelSaid.proposed.length]).toEqual([["rollout_restart"], 1]);
  });

  it("is wrong in a thread, where its words come second and are remembered", async () => {
    const model = await modelServer(["Everything is fine.", "Sorry."]);
    const thread = (await startBelay({ env: model.env })).thread();
    await thread.propose(QUESTION);
    expect((await thread.sees("Everything is fine.")).text).toMatch(
      /^staging\/order-worker is stuck.*Suggested fix.*without proof:\s+Everything is fine\..*Rule-based/s,
    );
    await thread.mention("are you sure?");
    await thread.sees("Sorry.");
    expect(model.requests[1].text).toMatch(/is stuck.*Everything is fine\./s);
  });
});

it("lets no unproven alarm replace a clean bill of health", async () => {
  const answer = await ask(["Search is down!"], "is search healthy?");
  expect(answer).toMatchObject({
    by: "rules",
    diagnosis: { outcome: "healthy" },
    modelSaid: { text: "Search is down!" },
  });
});

describe("a model with evidence leads", () => {
  it.each([
    ["another culprit", "payments", { culprits: ["Deployment prod/payments"] }, [], []],
    ["another outcome", "order-worker", { outcome: "healthy" }, [], []],
    ["another fix", "order-worker", {}, [SCALE], ["scale_deployment"]],
    ["the same culprit", "order-worker", {}, [], ["rollout_restart"]],
  ])("with %s, above one line of what the rules thought", async (_what, service, said, proposals, fixes) => {
    const answer = await ask([
      [call("get_metrics", { service, query: "memory" })],
      ({ body }) => {
        const [, source, quote] = /id="(E\d+)".*\n(Memory: [^;\n]+)/s.exec(body.messages.at(-1).content);
        return [...proposals, submit({ ...said, evidence: [{ source, quote }] })];
      },
    ]);
    expect([answer.by, fixesOf(answer)]).toEqual(["model", fixes]);
    expect(cardText(answerCard(answer, []))).toMatch(
      /^The model's cause\.\s+The rules thought: staging\/order-worker is stuck[^\n]*\n\s*Suggested fix: The model's/,
    );
  });

  it("and keeps the rules' card and runbook when it agrees and leaves them out", async () => {
    const answer = await ask([[submit()]]);
    expect(answer).toMatchObject({
      by: "model",
      diagnosis: { fix_risk: "reversible", runbook_ref: "connection-pool" },
    });
    expect(fixesOf(answer)).toEqual(["rollout_restart"]);
  });
});

it("tells a ScaledObject from a Deployment of the same name", async () => {
  const name = "staging/order-worker";
  const model = await ask([[submit({ culprits: [`ScaledObject ${name}`, "Node/node-1", name] })]]);
  expect(model.diagnosis).toMatchObject({
    culprits: [name, "node-1"],
    culprit_objects: [
      { kind: "ScaledObject", name },
      { kind: "Node", name: "node-1" },
    ],
  });
  expect((await ask()).diagnosis.culprit_objects).toEqual([{ kind: "Deployment", name }]);
  // It is not the rules' culprit, so their restart does not go with it.
  expect([model.by, fixesOf(model)]).toEqual(["model", []]);
});

it.each([
  "are you sure?",
  "what was the cause again?",
  "what should we do?",
  "is it fixed?",
  "which pods are unhealthy?",
])("lets no plain all-clear answer %j by itself", async (followUp) => {
  const model = await modelServer(["I agree.", [SCALE], "Everything is fine."]);
  const thread = (await startBelay({ env: model.env })).thread();
  await thread.propose(QUESTION);
  await thread.mention(followUp);
  const { text } = await thread.sees("Everything is fine.");
  expect(text).toMatch(/^.{20,}The model adds, without proof:\s+Everything is fine/s);
  await (/which I have not proposed/.test(text) ||
    thread.sees("The model gave no evidence for this. More is better."));
});

it("shows the model a pending card's figure, and lets it correct that", async () => {
  const scale = (replicas) => call("propose_scale", { service: "payments", replicas, reason: "As asked." });
  const model = await modelServer([[scale(4)], [scale(6)], "Six, then."]);
  const thread = (await startBelay({ env: model.env })).thread();
  await thread.propose("scale payments 4");
  await thread.mention("is that going to be enough for the evening peak?");
  await thread.sees("to 4: replaced");
  await thread.sees("to 6: needs approval");
  expect(model.requests[0].text).toMatch(/answered this command.*to 4 \(scale_deployment\): pending/s);
  expect(model.requests[1].text).toContain("already has that proposal");
});

it("shows the model each of triage's readings once", async () => {
  const model = await modelServer(["Yes."]);
  const { settings, sources, runtime, access } = await worldWith(model.env);
  await answerOnce(await createAgent(settings, sources, runtime), QUESTION, access);
  expect(model.requests[0].text.match(/Requests per second: 0 now/g)).toHaveLength(1);
});
