import type { Access, ReadContext, Sources } from "../domain/ports/sources.ts";
import { inScope } from "../domain/scope.ts";
import type { ToolResult } from "../domain/tool-call.ts";
import { KINDS } from "../kubernetes/known-kinds.ts";
import { workloadKey } from "../kubernetes/workload.ts";
import type { ReadTool } from "./read-tool.ts";
import { runTool, type ToolRun } from "./run-tool.ts";

/** Runs the tools of one step in parallel, and gives each result the thread's next handle. */
export interface Notebook {
  context: ReadContext;
  run<Args, Data>(tool: ReadTool<Args, Data>, args: Args): Promise<ToolRun<Data>>;
  /** For arguments as a model wrote them. */
  runJson<Data>(tool: ReadTool<unknown, Data>, json: string): Promise<ToolRun<Data>>;
  /** Shares this one's reads, and keeps its results out of the thread. */
  scratch(): Notebook;
  /** Takes a result of a scratch notebook into the thread, once it has turned out to matter. */
  keep<Data>(run: ToolRun<Data>): ToolRun<Data>;
  /**
   * Does work that depends only on `key` and on what it reads, once for all the threads that want it at about the
   * same time. Each gets its results under the same handles, so nothing else may use this notebook meanwhile.
   */
  together<T>(key: unknown[], work: (notebook: Notebook) => Promise<T>): Promise<T>;
  /** In the order in which they were asked for. */
  results(): Promise<ToolResult[]>;
}

export function openNotebook({ sources, access }: ReadContext, callsSoFar: number): Notebook {
  return notebookOn({ sources: shareReads(sources), access }, callsSoFar);
}

function notebookOn(context: ReadContext, callsSoFar: number): Notebook {
  const runs: Promise<ToolResult>[] = [];

  function runJson<Data>(tool: ReadTool<unknown, Data>, json: string): Promise<ToolRun<Data>> {
    const run = runTool(tool, { handle: `E${callsSoFar + runs.length + 1}`, arguments: json }, context);
    runs.push(run);
    return run;
  }

  return {
    context,
    runJson,
    keep(run) {
      const kept = { ...run, record: { ...run.record, handle: `E${callsSoFar + runs.length + 1}` } };
      runs.push(Promise.resolve(kept));
      return kept;
    },
    async together(key, work) {
      const callsBefore = callsSoFar + runs.length;
      const { value, results } = await doneTogether(context, [callsBefore, ...key], async (own) => {
        const notebook = notebookOn(own, callsBefore);
        return { value: await work(notebook), results: await notebook.results() };
      });
      runs.push(...results.map((result) => Promise.resolve(result)));
      return value;
    },
    scratch: () => notebookOn(context, 0),
    run: (tool, args) => runJson(tool, JSON.stringify(args)),
    results: async () =>
      (await Promise.all(runs)).map(({ record, output, framing, chart, workloads }) => ({
        record,
        output,
        framing,
        chart,
        workloads,
      })),
  };
}

/** The estimated memory of an answer with its charts and data, per character of its results. */
const BYTES_FOR_A_CHARACTER = 10;

async function doneTogether<T extends { results: ToolResult[] }>(
  context: ReadContext,
  key: unknown[],
  work: (context: ReadContext) => Promise<T>,
): Promise<T> {
  const { sources, access } = context;
  const { sharing } = access;
  // A caller that needs fresh readings cannot share another thread's work.
  if (!sharing || sharing.afterMs > 0 || sharing.hasFailed) return work(context);
  const { done, used } = await sources.together(access, {
    key,
    async read(signal) {
      const used = { ...sharing };
      return { used, done: await work({ sources, access: { ...access, signal, sharing: used } }) };
    },
    oldestMsOf: ({ used }) => used.oldestMs,
    bytesOf: ({ done: { results }, used }) =>
      used.hasFailed || results.some(({ record }) => record.outcome === "error")
        ? undefined
        : results.reduce((sum, { output }) => sum + output.length * BYTES_FOR_A_CHARACTER, 0),
  });
  sharing.oldestMs = Math.min(sharing.oldestMs ?? Infinity, used.oldestMs ?? Infinity);
  return done;
}

/** For tools that run side by side under one scope: each distinct listing or series is fetched once. */
function shareReads(sources: Sources): Sources {
  const reads = new Map<string, Promise<unknown>>();
  // A scope may name thousands of namespaces, so a number stands for it.
  const scopes = new Map<readonly string[], number>();
  function numberOf({ scope: { namespaces } }: Access): number | undefined {
    if (!scopes.has(namespaces)) scopes.set(namespaces, scopes.size);
    return scopes.get(namespaces);
  }
  function once<T>(parts: unknown[], read: () => Promise<T>): Promise<T> {
    const key = JSON.stringify(parts);
    const shared = (reads.get(key) as Promise<T> | undefined) ?? read();
    reads.set(key, shared);
    return shared;
  }
  return {
    ...sources,
    list(access, kind, selection) {
      const { namespace, name, labels, without, node, ip } = selection;
      const cluster = selection.cluster ?? (sources.clusters.length === 1 ? sources.clusters[0] : undefined);
      const keyIn = (place: string | undefined): unknown[] => [
        numberOf(access),
        kind,
        cluster,
        place,
        name,
        labels,
        without,
        node,
        ip,
      ];
      const read = (): ReturnType<typeof sources.list<typeof kind>> => sources.list(access, kind, selection);
      if (!namespace || KINDS[kind].isClusterWide) return once(keyIn(undefined), read);
      // A namespace's objects are among those of its cluster, if all of these have been read.
      const wider = reads.get(JSON.stringify(keyIn(undefined))) as ReturnType<typeof read> | undefined;
      if (!wider || !cluster || !inScope(access.scope, { cluster, namespace }))
        return once(keyIn(namespace), read);
      return once(keyIn(namespace), () =>
        wider.then(
          ({ items, gaps }) =>
            gaps.length > 0
              ? read()
              : { items: items.filter(({ metadata }) => metadata.namespace === namespace), gaps },
          read,
        ),
      );
    },
    documents(access, type, selection) {
      const { cluster, namespace, name, labels } = selection;
      const key = [
        numberOf(access),
        type.group,
        type.kind,
        cluster,
        type.isNamespaced && namespace,
        name,
        labels,
      ];
      return once(key, () => sources.documents(access, type, selection));
    },
    series: (access, workload, metric) =>
      once([numberOf(access), workloadKey(workload.ref), metric], () =>
        sources.series(access, workload, metric),
      ),
  };
}
