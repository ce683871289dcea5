import fc from "fast-check";
import { expect, it } from "vitest";
import { loadScenario } from "../../mock/load-scenario.ts";
import { sweep } from "../../src/diagnosis/sweep.ts";
import { loadSignatures } from "../../src/knowledge/signatures.ts";
import { KIND_NAMES, KINDS } from "../../src/kubernetes/known-kinds.ts";
import { quantityOf } from "../../src/kubernetes/quantities.ts";

const signatures = await loadSignatures([]);
const sweepOf = (documents) => {
  const objects = Object.fromEntries(
    KIND_NAMES.map((kind) => [
      kind,
      documents.flatMap((one) => (one.kind === kind && KINDS[kind].schema.safeParse(one).data) || []),
    ]),
  );
  return sweep({
    cluster: "c",
    nowMs: Date.parse("2026-03-10T03:12:00Z"),
    objects,
    whole: new Set(KIND_NAMES),
    custom: [],
    signatures,
    graceMs: 0,
  });
};

it("sweeps objects that have nothing but a name", () => {
  const findings = sweepOf(KIND_NAMES.map((kind) => ({ kind, metadata: { name: "bare" } })));
  expect(JSON.stringify(findings)).not.toMatch(/undefined|NaN/);
});

it("sweeps a cluster from which any fields are missing", async () => {
  const documents = (await loadScenario("default", 0)).documents.map(({ document }) => document);
  fc.assert(
    fc.property(fc.infiniteStream(fc.nat(11)), (dice) => {
      const thinned = JSON.parse(JSON.stringify(documents), (key, value) =>
        /^\D/.test(key) && dice.next().value === 0 ? undefined : value,
      );
      for (const { summary } of sweepOf(thinned)) expect(summary).not.toMatch(/undefined|NaN/);
    }),
    { seed: 1, numRuns: 60 },
  );
});

it.each([
  ["500m", 0.5],
  ["2", 2],
  ["1.5Gi", 1.5 * 2 ** 30],
  ["2Ki", 2048],
  ["3k", 3000],
  ["1e3", 1000],
  [4, 4],
  ["lots", Number.NaN],
])("reads the quantity %s", (quantity, value) => expect(quantityOf(quantity)).toBe(value));
