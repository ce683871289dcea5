import { LRUCache } from "lru-cache";
import { z } from "zod";
import { failedListing, joinListings } from "../../domain/listings.ts";
import type { Listing } from "../../domain/ports/sources.ts";
import type { ResourceType } from "../known-kinds.ts";
import type { ApiGet } from "./get.ts";
import { answerOf, groupPath } from "./send.ts";

const REMEMBER_MS = 60_000;

/** Versions come in the server's order of preference. */
const Groups = z.object({
  groups: z.array(z.object({ name: z.string(), versions: z.array(z.object({ version: z.string() })) })),
});
const Resources = z.object({
  resources: z.array(
    z.object({
      name: z.string(),
      kind: z.string(),
      namespaced: z.boolean(),
      verbs: z.array(z.string()).nullish(),
      shortNames: z.array(z.string()).default([]),
    }),
  ),
});

/** The kinds that a server can list, each in its preferred version: those of one group, or all. */
export function discovery(get: ApiGet): (only?: string) => Promise<Listing<ResourceType>> {
  function remembered<T extends object>(schema: z.ZodType<T>): LRUCache<string, T> {
    return new LRUCache({
      max: 1000,
      ttl: REMEMBER_MS,
      // Callers share this request, so only its own timeout can cancel it.
      fetchMethod: async (path) => answerOf(schema, await get(path, {}, new AbortController().signal)),
    });
  }
  const [groupLists, resourceLists] = [remembered(Groups), remembered(Resources)];

  async function typesOf(group: string, version: string): Promise<Listing<ResourceType>> {
    try {
      const { resources } = await resourceLists.forceFetch(groupPath({ group, version }));
      const items = resources
        .filter(({ name, verbs }) => !name.includes("/") && verbs?.includes("list"))
        .map(({ name, kind, namespaced, shortNames }) => ({
          kind,
          group,
          version,
          plural: name,
          shortNames,
          isNamespaced: namespaced,
        }));
      return { items, gaps: [] };
    } catch (error) {
      return failedListing(`The kinds of ${group}/${version}`, error, { group });
    }
  }

  return async (only) => {
    const { groups } = await groupLists.forceFetch("/apis");
    const listings = await Promise.all(
      [{ name: "", versions: [{ version: "v1" }] }, ...groups]
        .filter(({ name }) => name === (only ?? name))
        .flatMap(({ name, versions }) => versions.map(({ version }) => typesOf(name, version))),
    );
    const all = joinListings(listings);
    const preferred = new Map<string, ResourceType>();
    for (const type of all.items) {
      const key = `${type.plural}.${type.group}`;
      preferred.set(key, preferred.get(key) ?? type);
    }
    return { ...all, items: [...preferred.values()] };
  };
}
