import { z } from "zod";
import { digest } from "../domain/digest.ts";
import { MistakeError, messageOf } from "../domain/errors.ts";
import { clip } from "../domain/phrases.ts";
import type { ReadContext } from "../domain/ports/sources.ts";
import { placeName } from "../domain/scope.ts";
import { giveWay } from "../domain/slices.ts";
import type { ToolResult } from "../domain/tool-call.ts";
import { fence } from "../guard/fence.ts";
import { mask, maskDeep } from "../guard/mask.ts";
import { markFailed, traced } from "../runtime/tracing.ts";
import { coverageOf } from "./coverage.ts";
import { maskedContext } from "./masked-sources.ts";
import type { Reading, ReadTool, ToolSignature } from "./read-tool.ts";

const MAX_OUTPUT_CHARS = 12_000;
const MAX_REASON_CHARS = 1000;

export interface ToolRun<Data> extends ToolResult {
  /** Undefined after an error. */
  data?: Data;
  gaps: string[];
  /** The parts of `output`, for an answer that shows it to people. */
  text: string;
  coverage?: string;
  isCut: boolean;
  /** The call itself was wrong, so its error does not mean that something could not be read. */
  isMistake: boolean;
  /** What the tool threw. */
  error?: unknown;
}

/** Runs a tool on arguments as a model wrote them. Every failure becomes a result that says what to do next. */
export function runTool<Data>(
  tool: ReadTool<unknown, Data>,
  call: { handle: string; arguments: string },
  context: ReadContext,
): Promise<ToolRun<Data>> {
  // The name of a tool that does not exist is the model's own text.
  const name = tool.description ? tool.name : "unknown";
  return traced(
    `execute_tool ${name}`,
    { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name },
    async (span) => {
      const run = await read(tool, call, context);
      if (run.record.outcome === "error") markFailed(span);
      return run;
    },
  );
}

async function read<Data>(
  tool: ReadTool<unknown, Data>,
  call: { handle: string; arguments: string },
  context: ReadContext,
): Promise<ToolRun<Data>> {
  await giveWay();
  const startedAtMs = performance.now();
  const parsed = parseArguments(tool, call.arguments);
  let isMistake = "fault" in parsed;
  let thrown: unknown;
  const failed = (error: unknown): string => {
    thrown = error;
    isMistake = error instanceof MistakeError;
    return messageOf(error);
  };
  const reading =
    "fault" in parsed ? parsed.fault : await tool.read(parsed.args, maskedContext(context)).catch(failed);
  const gaps = (typeof reading === "string" ? [reading] : (reading.gaps ?? [])).map((gap) =>
    clip(mask(gap), MAX_REASON_CHARS),
  );
  const { lines, notes, outcome, ...parts } =
    typeof reading === "string"
      ? { lines: [`Error: ${gaps[0]}`], notes: [], outcome: "error" as const, text: "", isCut: false }
      : present(reading, gaps, context);
  const { simulated } = context.sources;
  const mark = simulated ? ["[simulated]"] : [];
  const output = [...mark, ...lines, ...notes].join("\n");
  const { data, chart, workloads, headings = [], places = [] } = typeof reading === "string" ? {} : reading;
  const around = new Set([...mark, ...headings.map(mask), ...notes].flatMap((text) => text.split("\n")));
  return {
    record: {
      handle: call.handle,
      tool: tool.name,
      isMadeUp: tool.description ? undefined : true,
      arguments: clip(mask(call.arguments), MAX_REASON_CHARS),
      outcome,
      places: [...new Set(places.map(placeName))],
      durationMs: Math.round(performance.now() - startedAtMs),
      outputHash: digest(output),
      simulated,
    },
    output,
    framing: output.split("\n").flatMap((line, index) => (around.has(line) ? index : [])),
    ...parts,
    chart,
    workloads,
    data: data && maskDeep(data),
    gaps,
    isMistake,
    error: thrown,
  };
}

/** Exactly what the model reads of a result. */
export function fenced({ record, output }: ToolResult): string {
  return fence(output, { id: record.handle, tool: record.tool });
}

/** Stands in for a call that is not run, so that its refusal is an ordinary result. */
export function failingTool(name: string, error: MistakeError): ReadTool<unknown, never> {
  return {
    name: clip(mask(name), 64),
    description: "",
    parameters: z.unknown(),
    read: () => Promise.reject(error),
  };
}

export function parseArguments(tool: ToolSignature, json: string): { args: unknown } | { fault: string } {
  let args: unknown;
  try {
    // Models send null or "" for arguments that they mean to leave out, and nothing at all for none.
    // Another server's tool may give them a meaning.
    args = JSON.parse(json.trim() || "{}", (key, value) =>
      key && !tool.schema && (value === null || value === "") ? undefined : value,
    );
  } catch (error) {
    return { fault: `The arguments are not valid JSON (${messageOf(error)}). Send one JSON object.` };
  }
  const parsed = tool.parameters.safeParse(args);
  if (parsed.success) return { args: parsed.data };
  const faults = parsed.error.issues.map(({ path, message }) =>
    [path.join("."), message].filter(Boolean).join(": "),
  );
  return {
    fault: `Bad arguments: ${faults.join("; ")}. ${tool.name} takes: ${argumentNames(tool).join(", ") || "no arguments"}.`,
  };
}

export function argumentNames({ parameters, schema }: ToolSignature): string[] {
  return Object.keys(parameters instanceof z.ZodObject ? parameters.shape : (schema?.properties ?? {}));
}

function present(
  reading: Reading<unknown>,
  gaps: string[],
  context: ReadContext,
): { lines: string[]; notes: string[]; outcome: "complete" | "partial" } & Pick<
  ToolRun<unknown>,
  "text" | "coverage" | "isCut"
> {
  const text = mask(reading.lines.join("\n"));
  const coverage = reading.searched ? [coverageOf(context, reading.searched, gaps.length > 0)] : [];
  const notes = [
    ...gaps.slice(0, 5).map((gap) => `[could not read] ${gap}`),
    ...(reading.cut ? [`[cut] ${reading.cut}`] : []),
    ...(text.length > MAX_OUTPUT_CHARS
      ? ["[cut] The rest was too long. Ask for less, such as one namespace or service."]
      : []),
  ];
  const kept = clip(text, MAX_OUTPUT_CHARS);
  return {
    text: kept,
    coverage: coverage[0],
    isCut: Boolean(reading.cut) || text.length > MAX_OUTPUT_CHARS,
    lines: [kept],
    notes: [...coverage, ...notes],
    outcome: notes.length > 0 ? "partial" : "complete",
  };
}
