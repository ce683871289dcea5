import { simulatedHistory } from "../../mock/commits.ts";
import { loadScenario } from "../../mock/load-scenario.ts";
import { simulatedLogStore } from "../../mock/log-store.ts";
import { simulatedQuerier } from "../../mock/metric-querier.ts";
import { allowListOf, simulatedAlertmanager, simulatedRepositories } from "../../mock/outside-readers.ts";
import { simulatedCluster, simulatedLogs, simulatedMetrics, simulatedService } from "../../mock/readers.ts";
import { type Rehearsal, rehearsalsOf } from "../../mock/rehearsals.ts";
import { timelineOf } from "../../mock/timeline.ts";
import { SIMULATED_CLUSTER } from "../../mock/world.ts";
import { simulatedWriter } from "../../mock/writer.ts";
import { type Reloaded, reloading, stampOf } from "../config/reloading.ts";
import type { Settings } from "../config/settings.ts";
import type { AllowList } from "../domain/allow-list.ts";
import type { Runtime } from "../domain/ports/runtime.ts";
import type { Sources } from "../domain/ports/sources.ts";
import type { Store, StoreReader } from "../domain/ports/store.ts";
import type { Writer } from "../domain/ports/writer.ts";
import { maskAlso } from "../guard/mask.ts";
import { libraryStamp, loadLibrary } from "../knowledge/load-library.ts";
import { loadSignatures, signaturesStamp } from "../knowledge/signatures.ts";
import type { KubeconfigFiles } from "../kubernetes/api/kubeconfig.ts";
import { type Send, sender } from "../kubernetes/api/send.ts";
import { type Ledger, scopedRecords } from "../records/incidents.ts";
import { writeCounter } from "../records/own-writes.ts";
import { alertmanagerReader, silencesReader } from "../sources/alertmanager-reader.ts";
import { Catalogue, repositoriesIn, serviceOf } from "../sources/catalogue.ts";
import { gitHub } from "../sources/github-client.ts";
import { githubHistory } from "../sources/github-history.ts";
import { githubReader } from "../sources/github-reader.ts";
import { kubernetesLogs } from "../sources/kubernetes-logs.ts";
import { kubernetesReader } from "../sources/kubernetes-reader.ts";
import { lokiReader } from "../sources/loki-reader.ts";
import type { McpServer } from "../sources/mcp/server-file.ts";
import type { McpTools } from "../sources/mcp/tools.ts";
import { prometheusQuerier } from "../sources/prometheus-querier.ts";
import { prometheusReader } from "../sources/prometheus-reader.ts";
import { recentReads } from "../sources/recent-reads.ts";
import { type Readers, scopedSources } from "../sources/scoped-sources.ts";
import type { Cluster } from "../sources/shared-cluster.ts";
import { loadCatalogue } from "./load-files.ts";
import { openWriter } from "./open-writer.ts";

/** What Belay looks at and may change: real clusters or one scenario, never both. */
export interface OpenWorld {
  description: string;
  sources: Sources;
  /** A process in the chat role has none. */
  writer?: Writer;
  allowList: AllowList;
  contexts: ReadonlyMap<string, string>;
  questions: string[];
  rehearsals: Rehearsal[];
  ledger: Ledger;
  /** Why the catalogue or the runbooks are older than their files. */
  fileFaults(): string[];
  /** Whoever opens the world closes these. */
  mcp?: McpTools;
}

type Opened = Omit<OpenWorld, "sources" | "ledger" | "fileFaults"> & {
  seeds: Ledger["seeds"];
  readers: Omit<Readers, "library" | "signatures" | "noLogs" | "allowList">;
};

interface Given {
  /** The policy file's allow-list, if there is a file. */
  listed?: AllowList;
  /** Where incidents and notes are read, if not in the store. Null is nowhere. */
  records?: StoreReader | null;
  servers?: McpServer[];
  /** Until it fires, the catalogue and the runbooks follow their files. Without it, they are read once. */
  reloadUntil?: AbortSignal;
}

export async function openWorld(
  settings: Settings,
  store: Store,
  runtime: Runtime,
  { listed, records = store, servers = [], reloadUntil }: Given = {},
): Promise<OpenWorld> {
  const { BELAY_CLUSTERS, BELAY_SERVICES, BELAY_SCENARIO = "default" } = settings;
  // Before anything is read.
  maskAlso(settings.BELAY_MASK_PATTERNS);
  const catalogue = BELAY_SERVICES
    ? await reloading(
        {
          name: "The catalogue",
          stamp: () => stampOf(BELAY_SERVICES),
          load: () => loadCatalogue(BELAY_SERVICES),
        },
        runtime.log,
        reloadUntil,
      )
    : Catalogue.parse({});
  const written = { folders: settings.BELAY_RUNBOOKS, environmentFile: settings.BELAY_ENVIRONMENT };
  const isAnswering = reloadUntil !== undefined && settings.BELAY_ROLE !== "executor";
  const parsedBefore = isAnswering ? new Map() : undefined;
  const [signatures, library, { readers, seeds, ...world }] = await Promise.all([
    reloading(
      {
        name: "The set of signatures",
        stamp: () => signaturesStamp(settings.BELAY_SIGNATURES),
        load: () => loadSignatures(settings.BELAY_SIGNATURES, isAnswering),
      },
      runtime.log,
      reloadUntil,
    ),
    reloading(
      {
        name: "The set of runbooks",
        stamp: () => libraryStamp(written),
        load: () => loadLibrary(written, runtime.log, parsedBefore),
      },
      runtime.log,
      reloadUntil,
    ),
    BELAY_CLUSTERS
      ? openClusters(
          BELAY_CLUSTERS,
          settings,
          catalogue,
          runtime,
          listed ?? { repositories: {}, terraform: {} },
        )
      : openScenario(BELAY_SCENARIO, catalogue, store, runtime, listed),
  ]);
  const ledger = { store: records ?? store, seeds };
  const mcp =
    servers.length > 0 ? (await import("../sources/mcp/tools.ts")).mcpTools(servers, runtime) : undefined;
  return {
    ...world,
    mcp,
    ledger,
    fileFaults: () => [catalogue, library, signatures].flatMap((one: Reloaded<object>) => one.fault ?? []),
    writer: settings.BELAY_ROLE === "chat" ? undefined : world.writer,
    sources: scopedSources({
      ...readers,
      library,
      signatures,
      outsideTools: mcp?.offered,
      records: records ? scopedRecords(ledger) : undefined,
      allowList: world.allowList,
      noLogs: settings.BELAY_NO_LOGS,
      recent: recentReads(() => runtime.nowMs(), writeCounter(store)),
    }),
  };
}

async function openClusters(
  clusters: { alias: string; context: string }[],
  settings: Settings,
  catalogue: Catalogue,
  runtime: Runtime,
  allowList: AllowList,
): Promise<Opened> {
  // The Kubernetes library takes half a second to import.
  const { loadContext } = await import("../kubernetes/api/kubeconfig.ts");
  const connect = (files: KubeconfigFiles): Map<string, Send> =>
    new Map(clusters.map(({ alias, context }) => [alias, sender(loadContext(context, files))]));
  const reading = connect({ setting: "KUBECONFIG", paths: settings.KUBECONFIG });
  const { monitoring } = settings;
  const github = gitHub(settings.GITHUB_API_URL, settings.GITHUB_TOKEN);

  const queried = [...monitoring.values()].flatMap(({ prometheus }) =>
    prometheus ? JSON.stringify(prometheus) : [],
  );
  if (new Set(queried).size < queried.length)
    runtime.log.warn(
      {},
      "Clusters share a Prometheus, so their metrics may mix. Set PROMETHEUS_MATCHERS_<ALIAS> for each",
    );
  const clusterOf = (alias: string, send: Send): Cluster => {
    const { prometheus, alertmanager, loki } = monitoring.get(alias) ?? {};
    return {
      reader: kubernetesReader(send),
      logs: kubernetesLogs(send),
      metrics: prometheus && prometheusReader(prometheus, catalogue, () => runtime.nowMs()),
      queries: prometheus && prometheusQuerier(prometheus, () => runtime.nowMs()),
      logStore: loki && lokiReader(loki, () => runtime.nowMs()),
      alerts: alertmanager && alertmanagerReader(alertmanager),
      silences: alertmanager && silencesReader(alertmanager),
    };
  };
  return {
    description: clusters.map(({ alias }) => alias).join(", "),
    readers: {
      simulated: false,
      clusters: new Map([...reading].map(([alias, send]) => [alias, clusterOf(alias, send)])),
      service: (ref) => serviceOf(catalogue, ref),
      openRepository: githubReader(github),
      hasHistory: () => repositoriesIn(catalogue).length > 0,
      openHistory: (repository, signal) => githubHistory(github, repository, signal),
      nowMs: async () => runtime.nowMs(),
    },
    allowList,
    writer: openWriter(settings, allowList, (files) => (files ? connect(files) : reading)),
    contexts: new Map(
      clusters
        .filter(({ context }) => context !== "in-cluster")
        .map(({ alias, context }) => [alias, context]),
    ),
    questions: [],
    rehearsals: [],
    seeds: [],
  };
}

async function openScenario(
  name: string,
  catalogue: Catalogue,
  store: Store,
  runtime: Runtime,
  listed: AllowList | undefined,
): Promise<Opened> {
  const scenario = await loadScenario(name, runtime.nowMs());
  const timeline = timelineOf(scenario, store);
  const nowMs = async (): Promise<number> => (await timeline.present()).world.nowMs ?? runtime.nowMs();
  const cluster: Cluster = {
    reader: simulatedCluster(timeline, scenario),
    logs: simulatedLogs(timeline),
    metrics: simulatedMetrics(timeline),
    queries: simulatedQuerier(timeline, scenario, nowMs),
    logStore: simulatedLogStore(timeline, scenario),
    ...simulatedAlertmanager(timeline, scenario, nowMs),
  };
  return {
    description: `the ${scenario.name} scenario`,
    readers: {
      simulated: true,
      clusters: new Map([[SIMULATED_CLUSTER, cluster]]),
      service: (ref) => simulatedService(scenario, ref, serviceOf(catalogue, ref)),
      openRepository: simulatedRepositories(timeline, scenario),
      hasHistory: () =>
        repositoriesIn(catalogue).length > 0 ||
        Object.values(scenario.services).some((one) => one.repository),
      openHistory: await simulatedHistory(scenario),
      nowMs,
    },
    allowList: listed ?? allowListOf(scenario),
    writer: simulatedWriter(timeline, scenario, store, runtime),
    contexts: new Map(),
    questions: scenario.questions.map(({ ask }) => ask),
    rehearsals: rehearsalsOf(scenario, timeline),
    seeds: scenario.incidents,
  };
}
