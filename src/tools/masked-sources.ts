import { configMapsOf } from "../diagnosis/other-changes.ts";
import { LogCutShortError } from "../domain/errors.ts";
import { listWorkloads } from "../domain/list-workloads.ts";
import type { Access, InCluster, Listing, ReadContext, Sources } from "../domain/ports/sources.ts";
import { type Place, placeName } from "../domain/scope.ts";
import { giveWay, mapInSlices } from "../domain/slices.ts";
import { type Hider, knownSecretHider, secretsInLog } from "../guard/known-secrets.ts";
import { maskAcrossLines } from "../guard/mask.ts";
import { maskObject, secretsOf } from "../guard/mask-object.ts";
import { MAX_PREFIX_CHARS } from "../kubernetes/kinds/descriptor.ts";
import { type Kind, typeOf } from "../kubernetes/known-kinds.ts";
import type { Pod } from "../kubernetes/objects.ts";
import type { PodTemplate } from "../kubernetes/pod-template.ts";
import { type Workload, workloadKey } from "../kubernetes/workload.ts";
import { findRevisions } from "./find-workload.ts";

/**
 * These kinds stay unmasked here, or a changed password would look unchanged. `templateChanges` masks what it
 * shows.
 */
const COMPARED: Kind[] = ["ReplicaSet", "ControllerRevision"];
/** Every pod mounts it, and it holds only a public certificate. */
const ROOT_CERTIFICATE = "kube-root-ca.crt";

type Item = InCluster<{ metadata: { name: string; namespace?: string } }>;

const wrapped = new WeakSet<Sources>();
/** The tools of one step share their listings, so each object is masked only once. */
const examined = new WeakMap<Item, { own: string[]; masked?: Item }>();

/**
 * The sources as the tools see them, for one call: objects are masked by their structure before any line is composed,
 * and a workload's secrets are hidden in its events and logs. The gate reads without this, since it writes objects back.
 */
export function maskedContext<T extends ReadContext>(context: T): T {
  return wrapped.has(context.sources) ? context : { ...context, sources: maskedSources(context.sources) };
}

function maskedSources(sources: Sources): Sources {
  /** The secrets of what has been read, by namespace, so that nobody can hide or test the words of another's. */
  const known = new Map<string, Set<string>>();
  const underWay: Promise<unknown>[] = [];

  async function maskObjects<T extends Item>(
    reading: Promise<Listing<T>>,
    isKept: boolean,
  ): Promise<Listing<T>> {
    return mapListing(await reading, (item) => {
      const seen = examined.get(item) ?? { own: secretsOf(item) };
      examined.set(item, seen);
      const { own } = seen;
      const around = known.get(placeOf(item)) ?? new Set();
      for (const secret of own) around.add(secret);
      known.set(placeOf(item), around);
      if (isKept) return item;
      seen.masked ??= maskObject(item, knownSecretHider(own));
      return seen.masked as T;
    });
  }

  /** An event may quote a secret of an object that is being read beside it. */
  async function maskEvents<T extends Item>(reading: Promise<Listing<T>>): Promise<Listing<T>> {
    const listing = await reading;
    await Promise.allSettled(underWay);
    const hiders = new Map<string, Hider>();
    return mapListing(listing, (event) => {
      const place = placeOf(event);
      const hider = hiders.get(place) ?? knownSecretHider(known.get(place) ?? []);
      hiders.set(place, hider);
      return maskObject(event, hider);
    });
  }

  function masked<T extends Item>(
    kind: string,
    reading: Promise<Listing<T>>,
    isKept = false,
  ): Promise<Listing<T>> {
    if (kind === "Event") return maskEvents(reading);
    const listing = maskObjects(reading, isKept);
    underWay.push(listing);
    return listing;
  }

  const secretsOfPod = podSecrets(sources);
  const view: Sources = {
    ...sources,
    list(access, kind, selection) {
      const reading = sources.list(access, kind, selection);
      if (kind === "Pod")
        secretsOfPod.note(reading as Promise<Listing<Item>> as Promise<Listing<InCluster<Pod>>>);
      return masked(kind, reading, COMPARED.includes(kind));
    },

    documents(access, type, selection) {
      const { cluster, namespace } = selection;
      // Events that are asked for by kind come without their pods, whose secrets they may quote.
      if (type.kind === "Event") view.list(access, "Pod", { cluster, namespace }).catch(() => undefined);
      return masked(type.kind, sources.documents(access, type, selection));
    },

    logs(access, request) {
      const secrets = secretsOfPod.read(access, request);
      async function shown(log: string): Promise<string> {
        const hidden = await secrets;
        await giveWay();
        return maskedLog(log, hidden);
      }
      return sources.logs(access, request).then(shown, async (error: unknown) => {
        throw error instanceof LogCutShortError
          ? new LogCutShortError(error.message, await shown(error.part))
          : error;
      });
    },

    async storedLogs(access, request) {
      const stored = await sources.storedLogs(access, request);
      const { cluster, namespace } = request;
      const items = await Promise.all(
        stored.items.map(async (log) => ({
          ...log,
          text: maskedLog(log.text, await secretsOfPod.recall(access, { cluster, namespace, pod: log.pod })),
        })),
      );
      return { ...stored, items };
    },
  };
  wrapped.add(view);
  return view;
}

function maskedLog(log: string, secrets: string[]): string {
  return knownSecretHider([...secrets, ...secretsInLog(log)])(maskAcrossLines(log));
}

type PodPlace = Place & { pod: string };

/** The secrets in a pod and in the ConfigMaps that it uses. Those that cannot be read stay unknown. */
function podSecrets(sources: Sources): {
  /** Remembers these pods, so that they need not be read again. */
  note(listing: Promise<Listing<InCluster<Pod>>>): void;
  read(access: Access, request: PodPlace): Promise<string[]>;
  /** For a pod that may be gone. It adds the secrets in every revision of the workloads that match the pod's name. */
  recall(access: Access, request: PodPlace): Promise<string[]>;
} {
  const pods = new Map<string, Pod>();
  const configMaps = new Map<string, Promise<string[]>>();
  const workloads = new Map<string, Promise<Listing<Workload>>>();
  const templates = new Map<string, Promise<string[]>>();

  async function secretsIn(access: Access, place: Place, pod: Pod | PodTemplate): Promise<string[]> {
    const used = [...configMapsOf(pod).keys()].filter((name) => name !== ROOT_CERTIFICATE);
    const readings = used.map((name) =>
      once(configMaps, `${placeName(place)}/${name}`, async () =>
        (await sources.documents(access, typeOf("ConfigMap"), { ...place, name })).items.flatMap(secretsOf),
      ),
    );
    return [...secretsOf(pod), ...(await Promise.all(readings)).flat()];
  }

  async function read(access: Access, { cluster, namespace, pod: name }: PodPlace): Promise<string[]> {
    const place = { cluster, namespace };
    const pod =
      pods.get(`${placeName(place)}/${name}`) ??
      (await sources.list(access, "Pod", { ...place, name })).items[0];
    return pod ? secretsIn(access, place, pod) : [];
  }

  async function recall(access: Access, { cluster, namespace, pod }: PodPlace): Promise<string[]> {
    const [place, context] = [
      { cluster, namespace },
      { sources, access },
    ];
    const { items } = await once(workloads, placeName(place), () => listWorkloads(context, place));
    const readings = items
      .filter(({ ref }) => pod.startsWith(`${ref.name}-`.slice(0, MAX_PREFIX_CHARS)))
      .map((workload) =>
        once(templates, workloadKey(workload.ref), async () => {
          const earlier = (await findRevisions(context, workload)).items.map(({ template }) => template);
          const all = [workload.object.spec.template, ...earlier];
          return (await Promise.all(all.map((template) => secretsIn(access, place, template)))).flat();
        }),
      );
    return (await Promise.all([read(access, { ...place, pod }), ...readings])).flat();
  }

  return {
    note: (listing) =>
      void listing.then(
        ({ items }) => {
          for (const pod of items) pods.set(`${placeOf(pod)}/${pod.metadata.name}`, pod);
        },
        () => undefined,
      ),
    read: (access, request) => read(access, request).catch(() => []),
    recall: (access, request) => recall(access, request).catch(() => []),
  };
}

function once<T>(known: Map<string, T>, key: string, make: () => T): T {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

function placeOf({ cluster, metadata }: Item): string {
  return placeName({ cluster, namespace: metadata.namespace ?? "" });
}

async function mapListing<T>(listing: Listing<T>, change: (item: T) => T): Promise<Listing<T>> {
  return { ...listing, items: await mapInSlices(listing.items, change) };
}
