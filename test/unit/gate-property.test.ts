import fc from "fast-check";
import { expect, it } from "vitest";
import { loadScenario } from "../../mock/load-scenario.ts";
import { FIXABLE } from "../support/fixable-objects.ts";
import { ACTIONS, PEOPLE, runGate, TERMS } from "../support/gate-model.ts";
import { scenarioOf } from "../support/objects.ts";

const RUNS = { seed: 20_260_310, numRuns: 150 };

const event = (...kinds) =>
  fc.record({
    kind: fc.constantFrom(...kinds),
    card: fc.constantFrom(0, 0, 0, 1, 2),
    person: fc.constantFrom(...PEOPLE),
    action: fc.constantFrom(...ACTIONS),
    policy: fc.nat(TERMS.length - 1),
    ms: fc.constantFrom(3000, 30_000, 14 * 60_000, 20 * 60_000),
  });
const upset = event(
  "approve",
  "deny",
  "undo",
  "again",
  "freeze",
  "unfreeze",
  "unfreeze",
  "deploy",
  "wait",
  "policy",
  "crash",
  "work",
);

/** One step of a proposal's life, replayed a few times, amid whatever else may happen. */
const amid = (kind) =>
  fc
    .tuple(
      fc.array(event(kind), { minLength: 1, maxLength: 3 }),
      fc.boolean(),
      fc.array(upset, { maxLength: 2 }),
    )
    .map(([events, isReplayed, others]) => [...events, ...(isReplayed ? events : []), ...others]);
const life = fc.tuple(
  fc.array(event("propose"), { minLength: 1, maxLength: 2 }),
  ...["work", "approve", "approve", "work", "work", "work"].map(amid),
);
const stories = fc.array(life, { minLength: 1, maxLength: 3 }).map((lives) => lives.flat());
const delays = fc.array(fc.constantFrom(0, 0, 1, 5, 30, 200), { minLength: 7, maxLength: 31 });

async function search(tamper) {
  const scenario = await loadScenario(scenarioOf(FIXABLE), 0);
  const found = { writes: new Set(), violations: new Set() };
  const property = fc.asyncProperty(stories, delays, async (batches, turns) => {
    const { writes, violations } = await runGate(scenario, batches, turns, tamper);
    for (const write of writes) found.writes.add(write);
    for (const violation of violations) found.violations.add(violation);
    expect(violations).toEqual([]);
  });
  return { property, found };
}

it("sends no write without a valid approval, and none twice, in any interleaving", async () => {
  const { property, found } = await search();
  await fc.assert(property, RUNS);
  expect(found.writes).toEqual(new Set([...ACTIONS.map(({ name }) => name), "eviction"]));
});

it.each([
  ["that writes are not frozen", /^gate$/, "during a freeze"],
  ["that its proposal and its target are as it read them", /^(?:proposal|target):/, "sent twice"],
])("catches a gate that does not check %s", async (_what, spaces, violation) => {
  const { property, found } = await search(({ changes, ...commit }) => ({
    ...commit,
    changes: changes.map((change) =>
      spaces.test(change.space) ? { ...change, expectVersions: {} } : change,
    ),
  }));
  for (const [batches, turns] of fc.sample(fc.tuple(stories, delays), RUNS)) {
    await property.run([batches, turns]);
    if (found.violations.has(violation)) break;
  }
  expect([...found.violations]).toContain(violation);
});
