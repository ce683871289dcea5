import { z } from "zod";
import { isErrorLevel } from "../diagnosis/logs/levels.ts";
import { patternsOf } from "../diagnosis/logs/patterns.ts";
import { ReadError } from "../domain/errors.ts";
import { plural } from "../domain/phrases.ts";
import { findLogs } from "./find-logs.ts";
import { logReadingsOf } from "./log-readings.ts";
import { describePatterns, linesOf, type Showing } from "./log-text.ts";
import { countLines, filterOf, type Log, Moment } from "./read-logs.ts";
import { OptionalServiceArguments, readTool } from "./read-tool.ts";

export { Moment, momentOf } from "./read-logs.ts";

const DEFAULT_LINES = 60;
/** Beside the patterns, the latest lines only show what it is doing now. */
const LINES_BESIDE_PATTERNS = 12;
const MAX_LINES = 200;
const MAX_CHARS = 10_000;

const Arguments = OptionalServiceArguments.extend({
  pod: z.string().max(600).optional(),
  container: z.string().max(253).optional(),
  previous: z.boolean().optional().describe("Before its last exit"),
  query: z.string().max(200).optional().describe("Text that lines must contain"),
  since: Moment.optional().describe("30m, 2h or an ISO time"),
  until: Moment.optional(),
  lines: z.number().min(1).optional().describe("Only the last N"),
  frames: z.boolean().optional().describe("Whole stack traces"),
});

export const getLogs = readTool({
  name: "get_logs",
  description:
    "Logs of a pod or a service's pods: patterns with counts, rare errors first, then the latest lines.",
  parameters: Arguments,
  async read({ container, previous, query, since, until, lines: wanted, frames, ...target }, context) {
    const nowMs = await context.sources.nowMs();
    const filter = filterOf({ query, since, until }, nowMs);
    const { logs, gaps, places, isCut, leftOut } = await findLogs(
      target,
      { ...filter, container, previous },
      context,
    );
    if (logs.length === 0) {
      if (gaps.length > 0) throw new ReadError(gaps.slice(0, 2).join("\n"));
      const line = query ? "No line contains that text." : "No container has started, so there are no logs.";
      return { lines: [line], data: [], places };
    }

    const showing = { query, frames };
    const entries = logs.flatMap((log) => log.entries);
    const patterns = patternsOf(entries);
    const maxLines = Math.min(Math.floor(wanted ?? DEFAULT_LINES), MAX_LINES);
    const whole = latest(logs, showing, maxLines, MAX_CHARS);
    // A request for more lines than the maximum means the whole log, so it gets the patterns.
    const isExact = wanted !== undefined && wanted <= MAX_LINES;
    const summary = whole.hasOlder && !isExact ? describePatterns(patterns, showing) : undefined;
    const tail = summary
      ? latest(
          logs,
          showing,
          wanted ? maxLines : LINES_BESIDE_PATTERNS,
          MAX_CHARS - summary.lines.join().length,
        )
      : whole;

    const errors = entries.filter(({ level }) => isErrorLevel(level)).length;
    const cuts = [
      leftOut,
      isCut && "A log was too long to read from its start.",
      (wanted ?? 0) > MAX_LINES && `At most ${MAX_LINES} lines are returned.`,
      summary && "Older lines are shown only as patterns.",
      summary?.leftOut,
      whole.hasOlder &&
        isExact &&
        `Older lines are left out. In all there are ${plural(countLines(entries), "line")}, with ${plural(errors, "error")}.`,
    ];
    const heading = `--- ${plural(countLines(entries), query ? "matching line" : "line")} in ${plural(patterns.length, "pattern")}, rare errors first`;
    return {
      lines: [...(summary ? [heading, ...summary.lines] : []), ...tail.lines],
      headings: [heading, ...tail.headings],
      data: logReadingsOf(patterns, logs, nowMs),
      gaps,
      cut: cuts.filter(Boolean).join(" "),
      places,
    };
  },
});

/** The last lines of each log, taken in turn up to the limits. An entry that does not fit keeps its first lines. */
function latest(
  logs: Log[],
  showing: Showing,
  maxLines: number,
  maxChars: number,
): { lines: string[]; headings: string[]; hasOlder: boolean } {
  const tails = logs.map((log) => ({ ...log, kept: [] as string[], wholeEntries: 0 }));
  let [count, chars] = [0, 0];
  for (let back = 1; back <= maxLines && count < maxLines && chars <= maxChars; back++) {
    for (const tail of tails) {
      const entry = tail.entries.at(-back);
      if (!entry || count >= maxLines || chars > maxChars) continue;
      const lines = linesOf(entry, showing);
      chars += lines.join().length + 1;
      const fitting = lines.slice(0, chars > maxChars ? Number(back === 1) : maxLines - count);
      tail.kept.unshift(...fitting);
      tail.wholeEntries += Number(fitting.length === lines.length);
      count += fitting.length;
    }
  }
  const parts = tails.flatMap(({ stream, entries, kept, wholeEntries }) => {
    const { namespace, pod, container, previous, isStored } = stream;
    const source = `${container && `, container ${container}`}${previous ? " before its last exit" : ""}${isStored ? ", from the log store" : ""}`;
    const heading = `--- ${namespace}/${pod}${source}: ${wholeEntries < entries.length ? "the last " : ""}${plural(kept.length, "line")}`;
    return kept.length === 0 && entries.length > 0 ? [] : { heading, kept };
  });
  return {
    lines: parts.flatMap(({ heading, kept }) => [heading, ...kept]),
    headings: parts.map(({ heading }) => heading),
    hasOlder: tails.some(({ entries, wholeEntries }) => wholeEntries < entries.length),
  };
}
