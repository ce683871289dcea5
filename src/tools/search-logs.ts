import { z } from "zod";
import { isErrorLevel } from "../diagnosis/logs/levels.ts";
import { LEVEL_RANKS, type Pattern, patternsOf } from "../diagnosis/logs/patterns.ts";
import type { LogReading } from "../diagnosis/readings.ts";
import { ReadError } from "../domain/errors.ts";
import { groupBy } from "../domain/group-by.ts";
import { plural, someOf } from "../domain/phrases.ts";
import { LOGS_ARE_GONE } from "../domain/ports/log-store.ts";
import type { ReadContext } from "../domain/ports/sources.ts";
import { placeName } from "../domain/scope.ts";
import { logReadingsOf } from "./log-readings.ts";
import { logTime, patternLines, type Showing } from "./log-text.ts";
import { type Filter, filterOf, type Log, Moment, storedRange } from "./read-logs.ts";
import { readMatches, type Searched } from "./read-matches.ts";
import { OptionalServiceArguments, type ReadTool, readTool } from "./read-tool.ts";

const MAX_WORKLOADS = 15;

/** What one workload logged with the text in it. */
export interface LogMatches {
  /** As `namespace/name`. A pod that has no workload stands for itself. */
  workload: string;
  ref: { namespace: string; name: string };
  count: number;
  errors: number;
  pods: string[];
  /** Its commonest error, or else its commonest warning or line. */
  telling: LogReading;
}

export interface LogSearch {
  /** Sorted by their first match, which is the order in which a request passed through them. */
  matches: LogMatches[];
  /** What was searched and what was not, in sentences. */
  coverage: string;
  /** The lines under each workload. */
  shown: string[];
  cut: string;
}

interface Group {
  matches: LogMatches;
  logs: Log[];
  /** The most telling first. */
  patterns: Pattern[];
}

const Arguments = OptionalServiceArguments.extend({
  query: z.string().trim().min(1).max(200),
  since: Moment.optional(),
  until: Moment.optional(),
  frames: z.boolean().optional(),
});

export function logSearchTool({
  withinMs,
  maxChars,
}: {
  withinMs: number;
  maxChars: number;
}): ReadTool<z.infer<typeof Arguments>, LogSearch> {
  return readTool({
    name: "search_logs",
    description: "Find a text or request id in the logs of a namespace or service, by workload and pattern.",
    parameters: Arguments,
    async read({ query, since, until, frames, ...target }, context) {
      const filter = filterOf({ query, since, until }, await context.sources.nowMs());
      const searched = await readMatches(target, { ...filter, withinMs }, context);
      const { logs, gaps, places, ownerOf } = searched;
      if (logs.length === 0 && gaps.length > 0) throw new ReadError(gaps.slice(0, 3).join("\n"));

      const withCluster = context.sources.clusters.length > 1;
      const groups = [
        ...groupBy(
          logs.filter(({ entries }) => entries.length > 0),
          ({ stream }) => `${withCluster ? placeName(stream) : stream.namespace}/${ownerOf(stream)}`,
        ),
      ]
        .sort(([, a], [, b]) => firstMatchMs(a) - firstMatchMs(b) || 0)
        .map(([workload, some]) => {
          const [{ stream }] = some;
          return groupOf(
            workload,
            { namespace: stream.namespace, name: ownerOf(stream) },
            some,
            filter.nowMs,
          );
        });
      const matches = groups.map((group) => group.matches);
      const described = groups
        .slice(0, MAX_WORKLOADS)
        .map((group, _, all) => describe(group, { query, frames }, maxChars / all.length));
      const hidden = described.reduce((sum, one) => sum + one.hidden, 0);
      const others = matches.slice(MAX_WORKLOADS).map(({ workload }) => workload);
      const cut = [
        ...searched.cuts,
        searched.isCut &&
          "Some logs were too long to search from their start, so older matches may be missing.",
        others.length > 0 && `There are also matches in ${someOf(others, 10)}.`,
        hidden > 0 && `Left out ${plural(hidden, "pattern")}. Narrow it with service or since.`,
      ]
        .filter(Boolean)
        .join(" ");

      const total = matches.reduce((sum, { count }) => sum + count, 0);
      const verdict =
        total > 0
          ? `Found ${plural(total, "matching line")} in ${plural(matches.length, "workload")}.`
          : "Found no matching line.";
      const coverage = coverageOf(searched, filter, context);
      const shown = described.flatMap(({ lines }) => lines);
      const data: LogSearch = { matches, coverage, shown, cut };
      const headings = described.map(({ heading }) => heading);
      return { lines: [`${verdict} ${coverage}`, ...shown], headings, data, gaps, cut, places };
    },
  });
}

export const searchLogs = logSearchTool({ withinMs: 20_000, maxChars: 8000 });

function firstMatchMs(logs: Log[]): number {
  return Math.min(...logs.map(({ entries }) => entries[0]?.atMs ?? Infinity));
}

function groupOf(workload: string, ref: LogMatches["ref"], logs: Log[], nowMs: number): Group {
  const entries = logs.flatMap((log) => log.entries);
  const patterns = patternsOf(entries);
  const [telling] = patterns.toSorted(
    (a, b) =>
      LEVEL_RANKS[a.level] - LEVEL_RANKS[b.level] || b.count - a.count || (a.firstMs ?? 0) - (b.firstMs ?? 0),
  ) as [Pattern];
  // The last match need not be the log's last line, so only its time shows whether it is current.
  const asPast = logs.map((log) => ({ ...log, stream: { ...log.stream, isPast: true } }));
  const [reading] = logReadingsOf([telling], asPast, nowMs) as [LogReading];
  const isLive = logs.some((log) => !log.stream.isStored && log.entries.includes(telling.sample));
  return {
    logs,
    patterns: [...new Set([telling, ...patterns])],
    matches: {
      workload,
      ref,
      count: entries.length,
      errors: entries.filter(({ level }) => isErrorLevel(level)).length,
      pods: [...new Set(logs.map(({ stream }) => stream.pod))],
      telling: { ...reading, fromEnd: undefined, isCurrent: reading.isCurrent && isLive },
    },
  };
}

/** The most telling pattern gets the room first, then the commonest, then errors. Those that fit are shown in the order of their times. */
function describe(
  { matches: { workload, count, pods }, logs, patterns }: Group,
  showing: Showing,
  maxChars: number,
): { lines: string[]; heading: string; hidden: number } {
  const commonest = patterns.toSorted((a, b) => b.count - a.count).slice(0, 1);
  const kept: { lines: string[]; firstMs: number }[] = [];
  let chars = 0;
  for (const pattern of new Set([...patterns.slice(0, 1), ...commonest, ...patterns])) {
    const lines = patternLines(pattern, showing);
    chars += lines.join().length;
    if (chars > maxChars && kept.length > 0) break;
    const fitting =
      chars > maxChars && lines.length > 1 ? [...lines.slice(0, 1), "[its trace was left out]"] : lines;
    kept.push({ lines: fitting, firstMs: pattern.firstMs ?? 0 });
  }
  const stored = logs.filter(({ stream }) => stream.isStored).length;
  const source = stored === 0 ? "" : `, ${stored < logs.length ? "partly " : ""}from the log store`;
  const heading = `--- ${workload}: ${plural(count, "line")} in ${someOf(pods, 2)}${source}`;
  return {
    lines: [heading, ...kept.sort((a, b) => a.firstMs - b.firstMs).flatMap(({ lines }) => lines)],
    heading,
    hidden: patterns.length - kept.length,
  };
}

function coverageOf(
  { places, podsRead, isStoreRead }: Searched,
  filter: Filter,
  { sources }: ReadContext,
): string {
  const namespaces = someOf([...new Set(places.map(({ namespace }) => namespace))], 10) || "no namespace";
  const withStore = places.filter(({ cluster }) => sources.has(cluster, "logStore"));
  const without = [
    ...new Set(places.filter((place) => !withStore.includes(place)).map(({ cluster }) => cluster)),
  ];
  const store = isStoreRead ? `, and the log store since ${logTime(storedRange(filter).sinceMs)}` : "";
  const gone =
    without.length === 0 ? "" : ` ${withStore.length > 0 ? `In ${someOf(without)}, ` : ""}${LOGS_ARE_GONE}`;
  return `Searched ${plural(podsRead, "pod")} in ${namespaces}${store}.${gone}`;
}
