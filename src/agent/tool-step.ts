import { z } from "zod";
import { Suggestion } from "../actions/specs.ts";
import { digest } from "../domain/digest.ts";
import { MistakeError } from "../domain/errors.ts";
import { MAX_FACT_CHARS } from "../domain/incident.ts";
import type { JournalEvent } from "../domain/journal.ts";
import { oneLine } from "../domain/phrases.ts";
import { callsOf, type Turn } from "../domain/session.ts";
import { type ToolResult, unmarkedLines } from "../domain/tool-call.ts";
import { findIncident, IncidentArguments, keepsRecords } from "../tools/incidents.ts";
import { openNotebook } from "../tools/notebook.ts";
import { isOutsideTool, outsideTools } from "../tools/outside-tools.ts";
import { type ReadTool, readTool } from "../tools/read-tool.ts";
import { READ_TOOLS } from "../tools/registry.ts";
import { failingTool, parseArguments } from "../tools/run-tool.ts";
import { unsupportedIn } from "./check-evidence.ts";
import { concluded } from "./conclude.ts";
import { proposeTools } from "./propose.ts";
import type { Agent, Situation, Step } from "./situation.ts";
import { SentBackError, SUBMIT_DIAGNOSIS, type Submitted, submitDiagnosis } from "./submit-diagnosis.ts";

const MAX_CALLS_PER_STEP = 8;

/** Runs the calls of the model's last reply side by side. */
export async function toolStep(
  agent: Agent,
  situation: Situation,
  calls: { name: string; arguments: string }[],
): Promise<Step> {
  const { session, turn, access } = situation;
  const outside = calls.some(({ name }) => isOutsideTool(name))
    ? await outsideTools({ sources: agent.sources, access })
    : undefined;
  const tools = [...READ_TOOLS, ...(outside?.items ?? []), ...closingTools(agent, situation)];
  const notebook = openNotebook({ sources: agent.sources, access }, session.toolCallCount);
  const made = new Map(
    callsOf(turn)
      .toReversed()
      .map((record) => [identityOf(record.tool, record.arguments), record.handle]),
  );

  // The model can still see the previous step's results. Older ones may have been dropped to save room.
  const fresh = new Set(turn.steps.at(-2)?.calls?.map(({ handle }) => handle));
  const chosen = await Promise.all(
    calls.slice(0, MAX_CALLS_PER_STEP).map(async ({ name, arguments: json }, index): Promise<ReadTool> => {
      const identity = identityOf(name, json);
      const earlier = identity && made.get(identity);
      made.set(identity, earlier ?? `E${session.toolCallCount + index + 1}`);
      if (earlier)
        return repeated(name, earlier, fresh.has(earlier) ? undefined : await situation.load(earlier));
      const mistake = `There is no tool "${name}". Tools: ${tools.map((known) => known.name).join(", ")}.`;
      return tools.find((tool) => tool.name === name) ?? failingTool(name, new MistakeError(mistake));
    }),
  );
  const runs = await Promise.all(
    chosen.map((tool, index) => notebook.runJson(tool, calls[index]?.arguments ?? "")),
  );
  const results = await notebook.results();
  const suggestions = runs.flatMap(({ data }) => Suggestion.safeParse(data).data ?? []);
  const submissions = runs.filter(({ record }) => record.tool === SUBMIT_DIAGNOSIS);
  const submitted = submissions.find(({ data }) => data)?.data as Submitted | undefined;
  const gaps = runs.flatMap((run) => (run.isMistake ? [] : run.gaps));
  const sentBack = submissions.some(({ error }) => error instanceof SentBackError);
  const ran: JournalEvent = {
    type: "tools_ran",
    calls: results.map(({ record }) => record),
    suggestions,
    gaps,
    sentBack,
  };
  const answered =
    submitted &&
    (await concluded(situation, submitted.diagnosis, {
      suggestions,
      gaps,
      unsupported: submitted.unsupported,
    }));
  const kept = runs.flatMap(({ data }) => Kept.safeParse(data).data ?? []);
  const bound = kept.flatMap((one): JournalEvent[] =>
    "boundIncident" in one ? [{ type: "bound", incident: one.boundIncident }] : [],
  );
  const note = kept.find((one) => "note" in one)?.note;
  return { events: [ran, ...bound, ...(answered ? [answered] : [])], results, note };
}

/** The tools that propose, keep or conclude, as opposed to those that read. */
export function closingTools({ bounds, sources }: Agent, { session, turn, load }: Situation): ReadTool[] {
  return [
    ...proposeTools(session.proposals, turn.startedAtMs, (reason) =>
      unsupportedIn(reason, session, load, sources.library.environment),
    ),
    ...threadTools(turn),
    submitDiagnosis(session, load, maySendBack(turn, bounds.steps)),
  ];
}

export function maySendBack({ steps, wasSentBack }: Turn, stepsAllowed: number): boolean {
  return !wasSentBack && steps.length < stepsAllowed;
}

/** Equal for two calls of a read tool that mean the same, even if their arguments are written differently. */
function identityOf(name: string, json: string): string | undefined {
  const tool = READ_TOOLS.find((known) => known.name === name);
  const parsed = tool && parseArguments(tool, json);
  if (!parsed || "fault" in parsed) return undefined;
  const { service, ...rest } = parsed.args as { service?: string; namespace?: string; cluster?: string };
  const [workload, namespace = rest.namespace] = service?.toLowerCase().split("/").reverse() ?? [];
  return digest([
    name,
    { ...rest, namespace, workload, cluster: service?.split("/").at(-3) ?? rest.cluster },
  ]);
}

/** Answers a repeated call without reading anything again. */
function repeated(name: string, handle: string, stored: ToolResult | undefined): ReadTool {
  const notice = `Not run again: ${handle} is the result of this very call.`;
  const refusal = failingTool(name, new MistakeError(`${notice} Use it, or ask something else.`));
  if (!stored || stored.record.outcome === "error") return refusal;
  const lines = [notice, ...unmarkedLines(stored)];
  const headings = [
    notice,
    ...stored.output.split("\n").filter((_, index) => stored.framing?.includes(index) !== false),
  ];
  return {
    ...refusal,
    read: async () => ({ lines, headings, data: undefined, chart: stored.chart, places: [] }),
  };
}

/** What the thread tools return. It is only data, which the turn then stores in its own thread's journal. */
export const Kept = z.union([
  z.strictObject({ boundIncident: z.string() }),
  z.strictObject({ note: z.string() }),
]);

const NoteArguments = z.strictObject({ text: z.string().trim().min(1).max(MAX_FACT_CHARS) });

function threadTools(turn: Turn): ReadTool<unknown, z.infer<typeof Kept>>[] {
  let hasSuggested = callsOf(turn).some(
    ({ tool, outcome }) => tool === "suggest_note" && outcome !== "error",
  );
  return [
    readTool({
      name: "remember_incident",
      description: "Makes an incident the one that this thread is about.",
      parameters: IncidentArguments,
      isOffered: keepsRecords,
      async read({ incident_id }, context) {
        const { id } = (await findIncident(context, incident_id)).incident;
        return { lines: [`This thread is now about ${id}.`], data: { boundIncident: id }, places: [] };
      },
    }),
    readTool({
      name: "suggest_note",
      description: "Asks an approver to keep one lasting fact for later threads. Rarely needed.",
      parameters: NoteArguments,
      isOffered: keepsRecords,
      async read({ text }) {
        if (hasSuggested) throw new MistakeError("One note a turn is the limit.");
        hasSuggested = true;
        return {
          lines: ["Nothing is kept yet: an approver decides."],
          data: { note: oneLine(text) },
          places: [],
        };
      },
    }),
  ];
}
