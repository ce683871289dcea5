import type { Answer } from "../domain/answer.ts";
import { AmbiguousNameError, ReadError } from "../domain/errors.ts";
import type { Command } from "../domain/message.ts";
import { shortName, type WorkloadRef } from "../domain/workload.ts";
import { findPod } from "../tools/find-pods.ts";
import { findWorkload } from "../tools/find-workload.ts";
import { getLogs } from "../tools/get-logs.ts";
import type { ToolContext } from "../tools/read-tool.ts";
import { openNotebook } from "./notebook.ts";
import { overviewOf } from "./overview.ts";
import { plainAnswer } from "./rule-answer.ts";
import type { Triage } from "./triage.ts";

// What typed commands read. Each throws `ReadError` unless its name means exactly one thing.

const LOG_LINES = 30;

/** The name is a workload's, or else a pod's. */
export async function recentLogs(
  { name, previous }: Extract<Command, { kind: "logs" }>,
  toolContext: ToolContext,
): Promise<Triage> {
  const notebook = openNotebook(toolContext, 0);
  const { context } = notebook;
  const workload = await findWorkload(context, { service: name }).catch(async (error: unknown) => {
    if (error instanceof AmbiguousNameError) throw error;
    await findPod(context, { pod: name }).catch((podError: unknown) =>
      Promise.reject(podError instanceof AmbiguousNameError ? podError : error),
    );
    return undefined;
  });
  const { output, gaps, data } = await notebook.run(getLogs, {
    ...(workload ? { service: name } : { pod: name }),
    lines: LOG_LINES,
    previous,
  });
  if (!data) throw new ReadError(gaps.join(" "));
  return {
    answer: {
      ...plainAnswer(`The latest logs of ${workload ? shortName(workload.ref) : name}:`),
      excerpt: output,
    },
    focus: workload?.ref,
  };
}

export async function overview(context: ToolContext): Promise<Answer> {
  return (await overviewOf(openNotebook(context, 0))).answer;
}

/** Undefined for a word that is no workload's name, since it may begin a sentence. */
export async function workloadNamed(word: string, context: ToolContext): Promise<WorkloadRef | undefined> {
  try {
    return /^[\w./-]+$/.test(word) ? (await findWorkload(context, { service: word })).ref : undefined;
  } catch (error) {
    if (error instanceof AmbiguousNameError || !(error instanceof ReadError)) throw error;
    return undefined;
  }
}
