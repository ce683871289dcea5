import { expect, it } from "vitest";
import { ForbiddenError, UnreachableError } from "../../src/domain/errors.ts";
import { listNamespaces } from "../../src/sources/list-namespaces.ts";
import { gapsOf, unreadableIn } from "../../src/tools/observe-cluster.ts";

const CLUSTER = "eu west";

/** What is unreadable when listing this kind fails in one namespace of two. */
async function failing(kind, error) {
  const listing = await listNamespaces(`${kind}s in ${CLUSTER}`, ["shop", "bank"], async (namespace) => {
    if (namespace === "bank") throw error;
    return { items: [], gaps: [] };
  });
  return unreadableIn(CLUSTER, kind, listing);
}

it("knows which namespace failed", async () => {
  expect(await failing("Pod", new ForbiddenError("no"))).toMatchObject([
    { failure: { namespace: "bank", cause: "no", isForbidden: true } },
  ]);
});

it("gives one line for the kinds that failed in the same way, whatever the server's words", async () => {
  const unreadable = await Promise.all([
    failing("Pod", new ForbiddenError("cannot list pods")),
    failing("Event", new ForbiddenError("cannot list events")),
    failing("Job", new UnreachableError("timed out")),
    failing("Service", new UnreachableError("timed out")),
  ]);
  expect(gapsOf(unreadable.flat())).toEqual([
    "Pods and Events in eu west: forbidden (HTTP 403)",
    "Jobs and Services in eu west: timed out",
  ]);
});
