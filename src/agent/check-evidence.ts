import type { Diagnosis, Evidence } from "../domain/answer.ts";
import { oneLine } from "../domain/phrases.ts";
import type { Session, Turn } from "../domain/session.ts";
import { type ToolResult, unmarkedLines } from "../domain/tool-call.ts";
import { neutralise } from "../guard/fence.ts";
import { isReadTool } from "../tools/registry.ts";
import { claimsIn } from "./claims.ts";
import { historySummary } from "./thread-so-far.ts";

/** Resolves a handle within one thread. */
export type ResultLoader = (handle: string) => Promise<ToolResult | undefined>;

const RESULTS_SEARCHED = 150;
const MIN_PROOF_CHARS = 8;
const OF_THE_LIBRARY = ["search_runbooks", "read_runbook", "load_skill"];

/** Errors and proposals repeat the model's own words, so finding something in them would prove nothing. */
function textOf(result: ToolResult | undefined): string {
  const isReading = result?.record.outcome !== "error" && isReadTool(result?.record.tool ?? "");
  return result && isReading ? asCompared(unmarkedLines(result).join("\n")) : "";
}

/** A JSON line may be quoted with or without its escapes. */
function asCompared(text: string): string {
  return oneLine(neutralise(text).replace(/\\+(?=["'])/g, ""));
}

/** Checks each quote against the stored result that it cites. */
export function checkEvidence(
  claims: { source: string; quote: string }[],
  load: ResultLoader,
): Promise<Evidence[]> {
  return Promise.all(
    claims.map(async ({ source: cited, quote }) => {
      const source = /E\d+/.exec(cited.toUpperCase())?.[0] ?? cited;
      const result = await load(source);
      return {
        source,
        tool: result?.record.tool ?? null,
        quote,
        supported: textOf(result).includes(asCompared(quote)),
      };
    }),
  );
}

/** A quote from a runbook is not evidence, because it says what can happen and not what did. */
function isObserved({ supported, tool }: Evidence): boolean {
  return supported && !OF_THE_LIBRARY.includes(tool ?? "");
}

export function isSupported({ evidence }: Diagnosis, unsupported: string[] = []): boolean {
  return unsupported.length === 0 && evidence.some(isObserved);
}

/**
 * Whether a model's diagnosis may replace the rules' answer. It needs a true quote about its culprit, and no false
 * quote. An all-clear needs a quote about the rules' culprit, from a result that the rules did not read.
 */
export async function isProven(
  own: Diagnosis,
  { answer: { diagnosis: byRules }, calls }: NonNullable<Turn["triage"]>,
  load: ResultLoader,
): Promise<boolean> {
  if (own.evidence.some(({ supported }) => !supported)) return false;
  const isAllClear = own.outcome === "healthy" && byRules !== null && byRules.outcome !== "healthy";
  const names = ((isAllClear ? byRules : own).culprits ?? []).map((name) => name.replace(/.*\//, ""));
  const proofs = await Promise.all(
    own.evidence.filter(isObserved).map(async ({ source, tool, quote }) => {
      if (tool === "list_services" || (isAllClear && calls.some(({ handle }) => handle === source)))
        return false;
      const result = await load(source);
      const words = asCompared(quote);
      const lines = (result?.output ?? "")
        .split("\n")
        .filter((_, index) => result?.framing?.includes(index) === false)
        .map(asCompared);
      const quoted = lines.filter((line) => line.includes(words) || (line && words.includes(line)));
      const context = [result?.record.arguments, ...quoted].join("\n");
      return (
        words.length >= MIN_PROOF_CHARS &&
        quoted.length > 0 &&
        (names.length === 0 || names.some((name) => context.includes(name)))
      );
    }),
  );
  return proofs.includes(true);
}

/** The pod names, ids and quotations in a model's text that appear nowhere in the thread, its results or its prompt. */
export async function unsupportedIn(
  words: string,
  session: Session,
  load: ResultLoader,
  environment = "",
): Promise<string[]> {
  const { ids, ordinals, handles, quotations } = claimsIn(words);
  const unknownHandles = handles.filter((handle) => Number(handle.slice(1)) > session.toolCallCount);
  if (ids.length + ordinals.length + quotations.length === 0) return unknownHandles;

  const latest = Array.from(
    { length: Math.min(session.toolCallCount, RESULTS_SEARCHED) },
    (_, back) => `E${session.toolCallCount - back}`,
  );
  const { earlier, history, waiting, turn, proposals } = session;
  const told = [
    environment,
    ...[session.ownIncident, session.boundIncident].filter((id) => id !== undefined),
    ...(turn?.triage?.notes ?? []),
    turn?.triage ? historySummary(turn.triage.answer) : "",
    ...[...(earlier?.messages ?? []), ...waiting].map(({ text }) => text),
    ...history.map((entry) =>
      "message" in entry
        ? entry.message.text
        : entry.answer.by === "rules"
          ? historySummary(entry.answer)
          : "",
    ),
    ...proposals.flatMap(({ approvals, denial }) =>
      [...approvals, denial].map((decision) => decision?.note ?? ""),
    ),
  ];
  const results = await Promise.all(latest.map(load));
  const known = [...results.map(textOf), ...told.map(asCompared)].join("\n").toLowerCase();
  const isNamed = (id: string): boolean =>
    new RegExp(`(?<![a-z0-9-])${id.toLowerCase()}(?![a-z0-9])`).test(known);
  const isQuoted = (quotation: string): boolean =>
    quotation.split(/…|\.\.\./).every((part) =>
      known.includes(
        asCompared(part)
          .toLowerCase()
          .replace(/^[`"]|[.,;`"]+$/g, ""),
      ),
    );
  const listed = session.workloadsIn === undefined ? undefined : await load(session.workloadsIn);
  const workloads = [
    session.focus,
    turn?.triage?.answer.root,
    ...[listed, ...results].flatMap((result) => result?.workloads ?? []),
  ];
  const pods = ordinals.filter((pod) => workloads.some((ref) => ref?.name === pod.replace(/-\d+$/, "")));
  return [
    ...new Set([
      ...[...ids, ...pods].filter((id) => !isNamed(id)),
      ...quotations.filter((quotation) => !isQuoted(quotation)),
      ...unknownHandles,
    ]),
  ];
}
