import type { JournalEvent } from "../domain/journal.ts";
import { duration, plural } from "../domain/phrases.ts";
import type { Model, ModelOutcome, ModelReply, ToolDefinition } from "../domain/ports/model.ts";
import { messagesOf } from "../domain/session.ts";
import { maskDeep } from "../guard/mask.ts";
import { openNotebook } from "../tools/notebook.ts";
import { isOutsideTool, outsideTools } from "../tools/outside-tools.ts";
import { definitionOf, withoutCluster } from "../tools/read-tool.ts";
import { isReadTool, READ_TOOLS } from "../tools/registry.ts";
import { failingTool } from "../tools/run-tool.ts";
import { unsupportedIn } from "./check-evidence.ts";
import { concluded, progress } from "./conclude.ts";
import { fitRequest } from "./fit-request.ts";
import type { Agent, Situation, Step } from "./situation.ts";
import { SentBackError, SUBMIT_DIAGNOSIS } from "./submit-diagnosis.ts";
import { closingTools, maySendBack } from "./tool-step.ts";
import { isLostToCut } from "./transcript.ts";

const MIN_OUTPUT_TOKENS = 500;
/** How much of the messages that arrive during a turn the model reads at each step. The rest waits for the next step. */
const HEARD_CHARS = 1500;
/** With less of the turn's time left, the model is told to answer. */
const LAST_SHARE_OF_TIME = 0.25;

export function widenTheWindow(windowTokens: number): string {
  return `Raise the server's context length to ${windowTokens}, as in BELAY_CONTEXT_TOKENS. In Ollama, that setting is OLLAMA_CONTEXT_LENGTH`;
}

/** Asks the model once. Returns why it cannot go on, if it cannot. */
export async function modelStep(agent: Agent, model: Model, situation: Situation): Promise<Step | string> {
  const { bounds, runtime, sources } = agent;
  const { session, turn, access, load } = situation;
  const outOf = (bound: string): string => `The model did not finish within ${bound}`;
  const timeLeftMs = turn.startedAtMs + bounds.timeMs - runtime.nowMs();
  const tokensLeft = turn.steps.reduce((left, { reply }) => left - reply.tokens, bounds.tokens);
  const cuts = turn.steps.filter(({ reply }) => isLostToCut(reply)).length;
  if (cuts > 1 || (cuts > 0 && turn.steps.length >= bounds.steps))
    return "The model's answer was cut off at its output limit. Raise BELAY_CONTEXT_TOKENS, or lower BELAY_REASONING_EFFORT";
  if (timeLeftMs <= 0) return outOf(duration(bounds.timeMs));
  if (turn.steps.length >= bounds.steps) return outOf(plural(bounds.steps, "step"));

  const covered = messagesOf(turn).map(({ id }) => id);
  let heardChars = 0;
  const heard = session.waiting
    // An alert or a finding needs its own triage, so it waits for its own turn.
    .filter(({ id, command, lead }) => !command && !lead && !covered.includes(id))
    .filter(({ text }, index) => {
      heardChars += text.length;
      return index === 0 || heardChars <= HEARD_CHARS;
    });
  const isLast =
    turn.steps.length === bounds.steps - 1 ||
    timeLeftMs < bounds.timeMs * LAST_SHARE_OF_TIME ||
    tokensLeft < 2.5 * (turn.steps.at(-1)?.reply.tokens ?? 0);
  const outside = await outsideTools({ sources, access });
  // Every step offers the same tools, because a server's prompt cache works only if each request starts the same way.
  const tools = [...READ_TOOLS, ...closingTools(agent, situation), ...outside.items]
    .filter((tool) => tool.isOffered?.({ sources, access }) ?? true)
    .map(definitionOf)
    .map((tool) => (sources.clusters.length > 1 || isOutsideTool(tool.name) ? tool : withoutCluster(tool)));
  const nowMs = await sources.nowMs();
  const timeout = AbortSignal.timeout(timeLeftMs);

  async function ask(windowTokens: number, offered: ToolDefinition[]): Promise<ModelOutcome | string> {
    const fitted = await fitRequest(model, Math.min(windowTokens, tokensLeft), {
      session,
      turn,
      load,
      library: sources.library,
      heard,
      isLast,
      nowMs,
      tools: offered,
    });
    const own = offered.filter(({ name }) => !isOutsideTool(name));
    if (!fitted && own.length < offered.length) {
      outside.gaps.push(
        "The MCP servers: their tools do not fit the model's context window. Check BELAY_CONTEXT_TOKENS.",
      );
      return ask(windowTokens, own);
    }
    if (!fitted || fitted.request.maxOutputTokens < MIN_OUTPUT_TOKENS)
      return tokensLeft < windowTokens
        ? outOf(plural(bounds.tokens, "token"))
        : "The model's context window is too small. Check BELAY_CONTEXT_TOKENS";
    const outcome = await model.complete(fitted.request, AbortSignal.any([access.signal, timeout]));
    if (outcome.kind === "replied")
      return { ...outcome, reply: { ...maskDeep(outcome.reply), layout: fitted.layout } };
    if (outcome.isTruncated)
      return `The model failed: ${outcome.reason}. ${widenTheWindow(bounds.windowTokens)}`;
    // Its real window is smaller than the setting says.
    return outcome.isTooLong
      ? ask(Math.floor((fitted.tokens + fitted.request.maxOutputTokens) * 0.6), offered)
      : outcome;
  }
  const outcome = await ask(bounds.windowTokens, tools);
  if (typeof outcome === "string") return outcome;
  if (outcome.kind === "failed")
    return timeout.aborted ? outOf(duration(bounds.timeMs)) : `The model failed: ${outcome.reason}`;
  return afterReply(agent, situation, outcome.reply, {
    heard: heard.map(({ id }) => id),
    gaps: outside.gaps,
  });
}

async function afterReply(
  agent: Agent,
  situation: Situation,
  reply: ModelReply,
  { heard, gaps }: { heard: string[]; gaps: string[] },
): Promise<Step | string> {
  const { session, turn, access, load } = situation;
  const replied: JournalEvent = { type: "model_replied", heard, reply, gaps };
  if (reply.calls.length > 0) {
    const checking = reply.calls
      .map(({ name }) => name)
      .filter((name) => /^[a-z][\w-]{0,63}$/i.test(name) && isReadTool(name));
    return {
      events: [
        replied,
        ...(turn.triage && checking.length > 0 ? [progress(turn, turn.triage.answer, checking)] : []),
      ],
      results: [],
    };
  }
  // Store it as a step, so that its tokens are counted. The next step tries once more, or gives up.
  if (isLostToCut(reply))
    return { events: [replied, { type: "tools_ran", calls: [], suggestions: [], gaps: [] }], results: [] };
  if (!reply.text.trim()) return "The model gave an empty answer";

  const unsupported = await unsupportedIn(reply.text, session, load, agent.sources.library.environment);
  if (unsupported.length === 0 || !maySendBack(turn, agent.bounds.steps - 1))
    return {
      events: [replied, await concluded(situation, reply.text, { heard, gaps, unsupported })],
      results: [],
    };
  // Ask the model to correct unsupported prose, in the same way as an unsupported diagnosis.
  const notebook = openNotebook({ sources: agent.sources, access }, session.toolCallCount);
  await notebook.run(failingTool(SUBMIT_DIAGNOSIS, new SentBackError(unsupported)), {});
  const results = await notebook.results();
  return {
    events: [
      replied,
      {
        type: "tools_ran",
        calls: results.map(({ record }) => record),
        suggestions: [],
        gaps: [],
        sentBack: true,
      },
    ],
    results,
  };
}
