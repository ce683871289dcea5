import type { Document, Kind, ObjectOf, ResourceType } from "../../kubernetes/known-kinds.ts";
import type { Workload, WorkloadRef } from "../../kubernetes/workload.ts";
import { ReadError } from "../errors.ts";
import type { Incident, IncidentFile, Note } from "../incident.ts";
import type { Alert, Point, ServiceEntry, Silence } from "../metrics.ts";
import type { Scope } from "../scope.ts";
import type { History } from "./history.ts";
import type { Library } from "./library.ts";
import type { LogStoreSources } from "./log-store.ts";
import type { MetricQuerySources } from "./metric-queries.ts";
import type { OwnWrites } from "./own-writes.ts";
import type { Repository } from "./repository.ts";
import type { Signatures } from "./signatures.ts";

export interface Selection {
  namespace?: string;
  name?: string;
  labels?: Record<string, string>;
  /** Labels that an object must not have. */
  without?: string[];
  /** The rest are for pods only. */
  node?: string;
  ip?: string;
  /** Only the pods that have no node yet. */
  isUnplaced?: boolean;
}

export interface LogRequest {
  namespace: string;
  pod: string;
  container: string;
  previous: boolean;
  lines: number;
  /** A reader may leave out what is older. */
  sinceMs?: number;
}

export interface Listing<T> {
  items: T[];
  /** What the listing lacks. Empty items with a gap do not mean that nothing is there. */
  gaps: string[];
  /** The facts behind those of the gaps that come from a failed request. */
  failures?: ReadFailure[];
}

export interface ReadFailure {
  gap: string;
  /** What went wrong, without the words that say what was being read. */
  cause: string;
  isForbidden: boolean;
  /** The one namespace, or the one API group, that could not be read. */
  namespace?: string;
  group?: string;
}

/** One cluster, real or simulated. It knows no scope, so only `Sources` may hold one. */
export interface ClusterReader {
  /** A custom resource that is not installed has no objects. */
  list<K extends Kind>(kind: K, selection: Selection, signal: AbortSignal): Promise<Listing<ObjectOf[K]>>;
  types(signal: AbortSignal): Promise<Listing<ResourceType>>;
  documents(type: ResourceType, selection: Selection, signal: AbortSignal): Promise<Listing<Document>>;
}

/** The last lines of one container, each starting with its time where that is known. */
export type LogsReader = (request: LogRequest, signal: AbortSignal) => Promise<string>;

/** The last six hours of a built-in metric or a named query. A partial answer throws `PartialSeriesError`. */
export type MetricsReader = (workload: Workload, metric: string, signal: AbortSignal) => Promise<Point[]>;
export type AlertsReader = (signal: AbortSignal) => Promise<Alert[]>;
export type SilencesReader = (signal: AbortSignal) => Promise<Silence[]>;

/** Who is reading: every read needs one. */
export interface Access {
  scope: Scope;
  signal: AbortSignal;
  /** Without it, no read is reused. Previews, writes and verdicts need that. */
  sharing?: Sharing;
}

/** Lets one short piece of work use what others are reading, or have read in the last few seconds. */
export interface Sharing {
  /** Do not reuse a read that had ended by this time. */
  afterMs: number;
  /** Set by the sources: when the oldest read that they handed out began. */
  oldestMs?: number;
  /** Set by the sources: one of those reads failed. */
  hasFailed?: boolean;
}

/** A read, or work that rests only on reads, that several may want at once. */
export interface Shareable<T> {
  /** All that the result depends on. */
  key: unknown[];
  /** The signal fires when no caller is waiting for the result any more. */
  read(signal: AbortSignal): Promise<T>;
  /** The result's rough size. Undefined if it must not be cached, as when it reports a failure. */
  bytesOf(result: T): number | undefined;
  /** For work that used shared reads: when the oldest began. The result's time in the cache counts from then. */
  oldestMsOf?(result: T): number | undefined;
}

export type InCluster<T> = T & { cluster: string };

/** Everything that Belay can look at. A read throws `ReadError`, and callers at one moment may share its objects. */
export interface Sources extends MetricQuerySources, LogStoreSources {
  readonly simulated: boolean;
  readonly clusters: readonly string[];
  readonly library: Library;
  readonly signatures: Signatures;
  /** A command that runs apart from Belay's store has none. */
  readonly records?: Records;
  readonly outsideTools?: OutsideTools;
  /** The time in the world that is read. A scenario has its own. */
  nowMs(): Promise<number>;
  /** Does the work only once for concurrent callers that allow sharing and have the same scope. */
  together<T>(access: Access, work: Shareable<T>): Promise<T>;
  has(cluster: string, source: "metrics" | "alerts" | "logStore"): boolean;
  list<K extends Kind>(
    access: Access,
    kind: K,
    selection: Selection & { cluster?: string },
  ): Promise<Listing<InCluster<ObjectOf[K]>>>;
  types(access: Access, cluster: string): Promise<Listing<ResourceType>>;
  documents(
    access: Access,
    type: ResourceType,
    selection: InCluster<Selection>,
  ): Promise<Listing<InCluster<Document>>>;
  logs(access: Access, request: InCluster<LogRequest>): Promise<string>;
  series(access: Access, workload: Workload, metric: string): Promise<Point[]>;
  service(access: Access, workload: WorkloadRef): ServiceEntry | undefined;
  alerts(access: Access, cluster: string): Promise<Alert[]>;
  /** Only one that Belay made: other people's may be of any namespace. */
  silenceOf(access: Access, cluster: string, proposalId: string): Promise<Silence | undefined>;
  /** Whether any service has a repository. */
  hasHistory(): boolean;
  /** Of the repository that the catalogue names for a workload. The policy's list of repositories plays no part. */
  history(access: Access, workload: WorkloadRef): History;
  repositories(access: Access): string[];
  repository(access: Access, name: string): Repository;
  terraform(access: Access): { name: string; production: boolean }[];
}

/** A tool of another server, which the operator has allowed. All that it says of itself is outside text. */
export interface OutsideTool {
  name: string;
  description: string;
  schema: Record<string, unknown>;
  /** Throws `ReadError`. */
  call(args: Record<string, unknown>, signal: AbortSignal): Promise<string>;
}

/** Those that the scope's channel may use. A server that does not answer is a gap. */
export type OutsideTools = (access: Access) => Promise<Listing<OutsideTool>>;

/** Stands between a server's name and its tool's. No tool of Belay's own has it, so no name can clash. */
export const SERVER_SEPARATOR = "__";

export interface ReadContext {
  sources: Sources;
  access: Access;
}

/** All that one thread may learn of others. What is outside the scope does not exist. */
export interface Records extends OwnWrites {
  openIncidents(scope: Scope): Promise<Incident[]>;
  incident(scope: Scope, id: string): Promise<IncidentFile | undefined>;
  /** The incidents in which this was diagnosed, newest first. */
  alike(scope: Scope, fingerprint: string): Promise<IncidentFile[]>;
  notes(scope: Scope): Promise<Note[]>;
}

/** Some of the stores behind a metrics server did not answer. To a caller that does not expect this, the read failed. */
export class PartialSeriesError extends ReadError {
  readonly points: Point[];

  constructor(message: string, points: Point[]) {
    super(message);
    this.points = points;
  }
}

export interface Series {
  points: Point[];
  /** Why the points cover only a part of the data. They can then show trouble, but neither health nor a trend. */
  gap?: string;
}

/** For a caller that makes use of a partial answer, and says that it is one. */
export async function readSeries(
  { sources, access }: ReadContext,
  workload: Workload,
  metric: string,
): Promise<Series> {
  try {
    return { points: await sources.series(access, workload, metric) };
  } catch (error) {
    if (error instanceof PartialSeriesError) return { points: error.points, gap: error.message };
    throw error;
  }
}
