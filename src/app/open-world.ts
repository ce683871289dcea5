import { DEFAULT_SCENARIO } from "../../mock/bundled.ts";
import { loadScenario } from "../../mock/load-scenario.ts";
import { inThePresent } from "../../mock/present.ts";
import { type Reloaded, reloading, stampOf } from "../config/reloading.ts";
import type { Settings } from "../config/settings.ts";
import type { AllowList } from "../domain/allow-list.ts";
import type { Runtime } from "../domain/ports/runtime.ts";
import type { Sources } from "../domain/ports/sources.ts";
import type { Store, StoreReader } from "../domain/ports/store.ts";
import { maskAlso } from "../guard/mask.ts";
import { libraryStamp, loadLibrary } from "../knowledge/load-library.ts";
import { loadSignatures, signaturesStamp } from "../knowledge/signatures.ts";
import { type KubeconfigFiles, loadContext } from "../kubernetes/api/kubeconfig.ts";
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
import { scopedSources } from "../sources/scoped-sources.ts";
import type { Cluster } from "../sources/shared-cluster.ts";
import { loadCatalogue } from "./load-files.ts";
import { openScenario } from "./open-scenario.ts";
import { openWriter } from "./open-writer.ts";
import type { Opened } from "./opened-world.ts";

/** What Belay looks at and may change: real clusters or one scenario, never both. */
export interface OpenWorld extends Omit<Opened, "readers" | "seeds"> {
  sources: Sources;
  ledger: Ledger;
  /** Why the catalogue or the runbooks are older than their files. */
  fileFaults(): string[];
  /** Whoever opens the world closes these. */
  mcp?: McpTools;
  /** Opens another scenario, with its own store. It shares this world's catalogue, runbooks and MCP servers. */
  beside(scenario: string, store: Store): Promise<OpenWorld>;
}

interface Given {
  /** The policy file's allow-list, if there is a file. */
  listed?: AllowList;
  /** Where incidents and notes are read, if not in the store. Null is nowhere. */
  records?: StoreReader | null;
  servers?: McpServer[];
  /** Until it fires, the catalogue and the runbooks follow their files. Without it, they are read once. */
  reloadUntil?: AbortSignal;
  /** Shows a scenario as if it were happening now. */
  isInThePresent?: boolean;
}

export async function openWorld(
  settings: Settings,
  store: Store,
  runtime: Runtime,
  { listed, records = store, servers = [], reloadUntil, isInThePresent }: Given = {},
): Promise<OpenWorld> {
  const { BELAY_CLUSTERS, BELAY_SERVICES, BELAY_SCENARIO = DEFAULT_SCENARIO } = settings;
  // The masking patterns must be in place before anything is read.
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
  async function scenarioIn(name: string, own: Store): Promise<Opened> {
    const scenario = await loadScenario(name, runtime.nowMs());
    return openScenario(isInThePresent ? inThePresent(scenario) : scenario, catalogue, own, runtime, listed);
  }
  const [signatures, library, opened] = await Promise.all([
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
      : scenarioIn(BELAY_SCENARIO, store),
  ]);
  const mcp =
    servers.length > 0 ? (await import("../sources/mcp/tools.ts")).mcpTools(servers, runtime) : undefined;

  function worldOf({ readers, seeds, ...world }: Opened, own: Store, kept: StoreReader | null): OpenWorld {
    const ledger = { store: kept ?? own, seeds };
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
        records: kept ? scopedRecords(ledger) : undefined,
        allowList: world.allowList,
        noLogs: settings.BELAY_NO_LOGS,
        recent: recentReads(() => runtime.nowMs(), writeCounter(own)),
      }),
      beside: async (name, other) => worldOf(await scenarioIn(name, other), other, other),
    };
  }
  return worldOf(opened, store, records);
}

function openClusters(
  clusters: { alias: string; context: string }[],
  settings: Settings,
  catalogue: Catalogue,
  runtime: Runtime,
  allowList: AllowList,
): Opened {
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
  const names = clusters.map(({ alias }) => alias).join(", ");
  return {
    description: names,
    title: names,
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
