import { LRUCache } from "lru-cache";
import { z } from "zod";
import { plural } from "../domain/phrases.ts";
import type { ClusterReader, Listing, Selection } from "../domain/ports/sources.ts";
import { mapInSlices } from "../domain/slices.ts";
import { discovery } from "../kubernetes/api/discovery.ts";
import { AT_A_TIME, apiGet } from "../kubernetes/api/get.ts";
import { answerOf, resourcePath, type Send } from "../kubernetes/api/send.ts";
import {
  Document,
  KINDS,
  type Kind,
  type ObjectOf,
  type ResourceType,
  typeOf,
} from "../kubernetes/known-kinds.ts";

/** Larger pages stall the event loop while they are parsed. */
const PAGE_SIZE = 250;
const MAX_PAGES = 80;

/** In an outage, the same listings are read again and again, and few of their objects change in between. Sizes are those of the answers. */
const REMEMBERED = { maxSize: 16 * 2 ** 20, ttl: 15_000, ttlAutopurge: true };
const FEWEST_REMEMBERED = 20;

const Page = z.object({
  metadata: z.object({ continue: z.string().optional() }),
  items: z.array(z.unknown()).nullable(),
});

const Versioned = z.object({ metadata: z.object({ uid: z.string(), resourceVersion: z.string() }) });

export function kubernetesReader(send: Send): ClusterReader {
  const get = apiGet(send, AT_A_TIME.listings);
  const discover = discovery(get);
  /** The objects of each recent listing, by their versions. One that has not changed is not parsed or masked again. */
  const remembered = new LRUCache<string, Map<string, unknown>>(REMEMBERED);

  async function listAs<T>(
    schema: z.ZodType<T>,
    type: ResourceType,
    selection: Selection,
    signal: AbortSignal,
  ): Promise<Listing<T>> {
    const items: T[] = [];
    const [path, query] = [resourcePath(type, selection.namespace), listQuery(selection)];
    const key = JSON.stringify([path, query, schema === (Document as z.ZodType)]);
    const [before, now] = [remembered.get(key) as Map<string, T> | undefined, new Map<string, T>()];
    function parse(item: unknown): T | undefined {
      const { uid, resourceVersion } = Versioned.safeParse(item).data?.metadata ?? {};
      const version = `${uid} ${resourceVersion}`;
      const object = before?.get(version) ?? schema.safeParse(item).data;
      if (object && uid && resourceVersion) now.set(version, object);
      return object;
    }
    let unparsed = 0;
    let pages = 0;
    let size = 0;
    do {
      const body = await get(path, query, signal);
      size += body.length;
      const page = answerOf(Page, body);
      for (const object of await mapInSlices(page.items ?? [], parse)) {
        if (object) items.push(object);
        else unparsed += 1;
      }
      query.continue = page.metadata.continue ?? "";
    } while (query.continue && ++pages < MAX_PAGES);
    if (now.size >= FEWEST_REMEMBERED) remembered.set(key, now, { size });

    const gaps = [
      ...(query.continue ? [`Only the first ${plural(items.length, type.kind)} were read.`] : []),
      ...(unparsed > 0 ? [`${plural(unparsed, type.kind)} had an unexpected shape and were left out.`] : []),
    ];
    return { items, gaps };
  }

  async function list<K extends Kind>(
    kind: K,
    selection: Selection,
    signal: AbortSignal,
  ): Promise<Listing<ObjectOf[K]>> {
    const { schema, group, version } = KINDS[kind];
    if (version) return listAs(schema, typeOf(kind), selection, signal);
    const { items, gaps } = await discover(group);
    const type = items.find((served) => served.kind === kind);
    return type ? listAs(schema, type, selection, signal) : { items: [], gaps };
  }

  return {
    list,
    types: () => discover(),
    documents: (type, selection, signal) => listAs(Document, type, selection, signal),
  };
}

function listQuery({
  name,
  node,
  ip,
  isUnplaced,
  labels = {},
  without = [],
}: Selection): Record<string, string> {
  const fields = Object.entries({ "metadata.name": name, "spec.nodeName": node, "status.podIP": ip });
  return {
    limit: String(PAGE_SIZE),
    // The server finds the few pods that lack a label in its cache, and would else read every pod from etcd.
    ...(without.length > 0 && { resourceVersion: "0" }),
    labelSelector: [
      ...Object.entries(labels).map(([key, value]) => `${key}=${value}`),
      ...without.map((key) => `!${key}`),
    ].join(","),
    fieldSelector: fields
      .flatMap(([field, value]) => (value ? `${field}=${value.replace(/[\\,=]/g, "\\$&")}` : []))
      .concat(isUnplaced ? "spec.nodeName=" : [])
      .join(","),
  };
}
