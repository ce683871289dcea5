import { cardText } from "../../adapters/shared/card-text.ts";
import { riskOf } from "../actions/specs.ts";
import { createAgent } from "../app/create-agent.ts";
import { dutiesOf } from "../config/duty-settings.ts";
import { answerOnce } from "../conversation/next-step.ts";
import { SIMULATED_NOTE } from "../domain/card.ts";
import { ConfigError, ReadError } from "../domain/errors.ts";
import { findingLine } from "../domain/finding.ts";
import { plural } from "../domain/phrases.ts";
import type { ReadContext } from "../domain/ports/sources.ts";
import { DAY_MS } from "../domain/time.ts";
import { mask, maskDeep } from "../guard/mask.ts";
import { compileReport } from "../monitoring/compile-report.ts";
import { checkedChannels } from "../monitoring/jobs.ts";
import { sweepClusters } from "../tools/cluster-problems.ts";
import { gapsOf } from "../tools/observe-cluster.ts";
import { isOutsideTool, outsideTools } from "../tools/outside-tools.ts";
import { READ_TOOLS } from "../tools/registry.ts";
import { argumentNames, fenced, parseArguments, runTool } from "../tools/run-tool.ts";
import { answerCard } from "../views/answer-card.ts";
import { reportCard } from "../views/health-cards.ts";
import { marked, paragraph, titleOf } from "../views/spans.ts";
import { readEnvironment, terminalContext } from "./context.ts";
import { print } from "./print.ts";

export async function askCommand(question: string, { json }: { json?: boolean }): Promise<void> {
  if (!question.trim())
    throw new ConfigError('The question is empty. Try: belay ask "what is broken right now?"');
  const environment = readEnvironment();
  const { sources, access, close } = await terminalContext(environment);
  const answer = await answerOnce(
    await createAgent(environment.settings, sources, environment.runtime),
    question,
    access,
  ).finally(close);

  const card = answerCard(answer, []);
  card.blocks.push(...answer.suggestions.map((one) => paragraph(`Suggested, but not run: ${titleOf(one)}.`)));
  const text = cardText(marked(sources, card));
  const proposals = answer.suggestions.map(({ action, reason }) => {
    const { name, target, ...parameters } = action;
    return {
      action: name,
      cluster: null,
      namespace: null,
      ...target,
      ...parameters,
      risk: riskOf(action),
      reason,
    };
  });
  const { diagnosis, by, gaps, unsupported = [] } = answer;
  print(
    json
      ? JSON.stringify(
          {
            answer: text,
            diagnosis,
            proposals,
            answered_by: by,
            unsupported,
            unreadable: gaps,
            simulated: sources.simulated,
          },
          null,
          2,
        )
      : text,
  );
}

export async function checkCommand({
  json,
  ...where
}: {
  json?: boolean;
  namespace?: string;
  cluster?: string;
}): Promise<void> {
  const context = await terminalContext(readEnvironment());
  const { findings, unreadable, isBlind } = await sweepClusters(context, where).catch((error: unknown) => {
    throw error instanceof ReadError ? new ConfigError(error.message) : error;
  });
  const { simulated, clusters } = context.sources;
  // Findings are an answer, not a failure.
  if (isBlind) process.exitCode = 1;
  if (json)
    return print(
      JSON.stringify(
        maskDeep({
          findings: findings.map(({ detail: _, ...finding }) => finding),
          unreadable: unreadable.map(({ cluster, kind, reason }) => ({ cluster, kind, reason })),
          simulated,
        }),
        null,
        2,
      ),
    );

  const gaps = gapsOf(unreadable);
  const total = findings.length > 0 ? plural(findings.length, "finding") : "No findings";
  const lines = [
    ...findings.map(
      (finding) =>
        `${clusters.length > 1 ? `[${finding.cluster}] ` : ""}${findingLine(finding)}\n  ${finding.fix}`,
    ),
    ...gaps.map((gap) => `Could not read: ${gap}`),
    isBlind
      ? "Nothing could be read, so nothing is known."
      : `${total}${gaps.length > 0 ? ", but some data could not be read" : ""}.`,
    ...(simulated ? [cardText({ summary: "", tone: "plain", blocks: [SIMULATED_NOTE] })] : []),
  ];
  print(mask(lines.join("\n")));
}

export async function reportCommand(): Promise<void> {
  const environment = readEnvironment();
  const { settings, runtime } = environment;
  const { store, ...context } = await terminalContext(environment);
  const untilMs = runtime.nowMs();
  const channels = checkedChannels(dutiesOf(settings));
  const report = await compileReport(context, store, channels, { sinceMs: untilMs - DAY_MS, untilMs });
  const hasPast = settings.REDIS_URL !== undefined;
  const gaps = [
    ...report.gaps,
    ...(hasPast ? [] : ["Earlier checks, alerts and actions: REDIS_URL is not set."]),
  ];
  const card = reportCard({ ...report, gaps, hasPast }, context.sources.clusters.length > 1);
  print(cardText(marked(context.sources, card)));
}

export async function toolCommand(name: string | undefined, json: string): Promise<void> {
  const context = await terminalContext(readEnvironment());
  await (name === undefined ? list(context) : call(context, name, json)).finally(context.close);
}

async function list(context: ReadContext): Promise<void> {
  const { items, gaps } = await outsideTools(context);
  for (const tool of [...READ_TOOLS, ...items])
    print(`${tool.name} (${argumentNames(tool).join(", ")})\n  ${tool.description}`);
  for (const gap of gaps) print(`Could not read: ${gap}`);
}

async function call(context: ReadContext, name: string, json: string): Promise<void> {
  const outside = isOutsideTool(name) ? await outsideTools(context) : { items: [], gaps: [] };
  const tools = [...READ_TOOLS, ...outside.items];
  const tool = tools.find((candidate) => candidate.name === name);
  if (!tool && outside.gaps.length > 0) throw new Error(outside.gaps.join("\n"));
  if (!tool)
    throw new ConfigError(
      `There is no tool "${name}". Tools: ${tools.map((known) => known.name).join(", ")}.`,
    );
  const parsed = parseArguments(tool, json);
  if ("fault" in parsed) throw new ConfigError(parsed.fault);

  const result = await runTool(tool, { handle: "E1", arguments: json }, context);
  print(fenced(result));
  if (result.record.outcome === "error") process.exitCode = 1;
}
