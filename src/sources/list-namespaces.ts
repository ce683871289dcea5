import pLimit from "p-limit";
import { ForbiddenError } from "../domain/errors.ts";
import { failedListing, joinListings } from "../domain/listings.ts";
import type { Listing } from "../domain/ports/sources.ts";

/** Up to this many namespaces are read one by one, because the whole cluster may be far larger. */
const FEW_NAMESPACES = 20;
/** The limit for each kind. Other reads then wait behind a few of these, and never behind thousands. */
const AT_A_TIME = 8;

/**
 * Lists one kind in these namespaces, where `undefined` is the whole cluster. `what` starts each gap.
 * The result may hold objects of other namespaces, which the caller must drop.
 */
export async function listNamespaces<T>(
  what: string,
  namespaces: (string | undefined)[],
  list: (namespace: string | undefined) => Promise<Listing<T>>,
): Promise<Listing<T>> {
  const failed = (error: unknown, namespace?: string): Listing<T> =>
    failedListing(namespace ? `${what}/${namespace}` : what, error, { namespace });
  const isMany = namespaces.length > FEW_NAMESPACES;
  if (isMany) {
    try {
      const whole = await list(undefined);
      // A partial listing may have missed objects in these namespaces, and its gaps could reveal other namespaces.
      if (whole.gaps.length === 0) return whole;
    } catch (error) {
      // A server that cannot answer once is not asked thousands of times.
      if (!(error instanceof ForbiddenError)) return failed(error);
    }
  }

  let failuresInARow = 0;
  let lastFailure: unknown;
  const listings = await pLimit(isMany ? AT_A_TIME : FEW_NAMESPACES).map(namespaces, async (namespace) => {
    if (failuresInARow >= FEW_NAMESPACES) return failed(lastFailure, namespace);
    try {
      const listing = await list(namespace);
      failuresInARow = 0;
      return listing;
    } catch (error) {
      failuresInARow = error instanceof ForbiddenError ? 0 : failuresInARow + 1;
      lastFailure = error;
      return failed(error, namespace);
    }
  });
  return joinListings(listings);
}
