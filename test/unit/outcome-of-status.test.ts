import { expect, it } from "vitest";
import { outcomeOfStatus } from "../../src/writers/outcome-of-status.ts";

it.each([
  [undefined, "unknown"],
  [303, "unknown"],
  [400, "refused"],
  [408, "unknown"],
  [429, "refused"],
  [500, "unknown"],
])("takes a write that is answered with %s as %s", (status, kind) => {
  expect(outcomeOfStatus(status, "why")).toEqual({
    kind,
    reason: "why",
    isPassing: status === 429 || undefined,
  });
});
