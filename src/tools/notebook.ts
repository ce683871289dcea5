import type { Access, ReadContext, Sources } from "../domain/ports/sources.ts";
import { inScope } from "../domain/scope.ts";
import type { ToolResult } from "../domain/tool-call.ts";
import { KINDS } from "../kubernetes/known-kinds.ts";
import { workloadKey } from "../kubernetes/workload.ts";
import type { ReadTool } from "./read-tool.ts";
import { runTool, type ToolRun } from "./run-tool.ts";

/** Runs the tools of one step side by side, and gives each result the thread's next handle. */
export interface Notebook {
  context: ReadContext;
  run<Args, Data>(tool: ReadTool<Args, Data>, args: Args): Promise<ToolRun<Data>>;
  /** For arguments as a model wrote them. */
  runJson<Data>(tool: ReadTool<unknown, Data>, json: string): Promise<ToolRun<Data>>;
  /** Shares this one's reads, and keeps its results out of the thread. */
  scratch(): Notebook;
  /** Takes a result of a scratch notebook into the thread, once it has turned out to matter. */
  keep<Data>(run: ToolRun<Data>): ToolRun<Data>;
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
    scratch: () => notebookOn(context, 0),
    run: (tool, args) => runJson(tool, JSON.stringify(args)),
    results: async () =>
      (await Promise.all(runs)).map(({ record, output, chart }) => ({ record, output, chart })),
  };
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
      once([numberOf(access), workloadKey(workload.ref), metric], () => sources.series(access, workload, metric)),
  };
}
