import { expect, it } from "vitest";
import { chain, verifyAudit } from "../../src/gate/audit.ts";

const [KEY, NEWER] = ["k".repeat(32), "n".repeat(32)];
const FACTS = ["pending", "approval", "executing"].map((event) => ({ event }));

/** Three entries under each key in turn. */
const trailUnder = (...keys) =>
  keys.reduce((trail, key) => trail.concat(chain(FACTS, trail.at(-1), key)), []);

it.each([undefined, KEY])(
  "finds an edited, removed, reordered or cut-off entry under the key %j",
  async (key) => {
    const [a, b, c] = trailUnder(key);
    const trails = [
      [a, b, c],
      [a, { ...b, event: "denied" }, c],
      [a, c],
      [a, c, b],
      [b, c],
      [a, b],
      [a, "b", c],
    ];
    const verdicts = await Promise.all(
      trails.map((trail) => verifyAudit(trail, c.hash.slice(0, 12), key && [key])),
    );
    expect(verdicts.map(({ kind }) => kind)).toEqual(["intact", ...Array(6).fill("broken")]);
  },
);

it.each([
  ["rewritten without the key", [undefined], "No entry has the key"],
  ["rewritten with another key", [NEWER], "which is not in BELAY_AUDIT_KEY"],
  ["continued without the key", [KEY, undefined, KEY], "Entry 4 has no key"],
])("finds a trail that was %s", async (_how, keys, reason) => {
  expect((await verifyAudit(trailUnder(...keys), undefined, [KEY])).reason).toContain(reason);
});

it("accepts a key that was added and then rotated, and says where it began", async () => {
  expect(await verifyAudit(trailUnder(undefined, KEY, NEWER), undefined, [NEWER, KEY])).toMatchObject({
    kind: "intact",
    entries: 9,
    unkeyed: 3,
  });
});

it("does not call a keyed trail intact without its key", async () => {
  await expect(verifyAudit(trailUnder(KEY))).rejects.toThrow("Set BELAY_AUDIT_KEY");
});
