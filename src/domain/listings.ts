import { ForbiddenError, messageOf } from "./errors.ts";
import type { Listing, ReadFailure } from "./ports/sources.ts";

/** The listing of a request that failed. `what` starts its gap. */
export function failedListing<T>(
  what: string,
  error: unknown,
  where: Pick<ReadFailure, "namespace" | "group">,
): Listing<T> {
  const cause = messageOf(error);
  const gap = `${what}: ${cause}`;
  return {
    items: [],
    gaps: [gap],
    failures: [{ gap, cause, isForbidden: error instanceof ForbiddenError, ...where }],
  };
}

export function joinListings<T>(listings: Listing<T>[]): Listing<T> {
  const failures = listings.flatMap((listing) => listing.failures ?? []);
  return {
    items: listings.flatMap(({ items }) => items),
    gaps: listings.flatMap(({ gaps }) => gaps),
    ...(failures.length > 0 && { failures }),
  };
}
