import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { packagePath } from "../src/config/own-package.ts";
import { BELAY } from "../test/support/load/bot-process.ts";
import { percentile, report, spread, startRig } from "./rig.ts";

const QUESTION = "why is the order worker stuck?";
const THREADS = 500;
const BOTS = [
  ["Bolt", [packagePath("bench/peers/bolt.mjs")]],
  ["Chat SDK", [packagePath("bench/peers/chat-sdk.mjs")]],
  ["Belay", BELAY],
];
const burst = (rig, count) => Promise.all(Array.from({ length: count }, () => rig.send(QUESTION)));

async function untilSilent({ slack }) {
  const hearsMore = () =>
    once(slack.events, "message", { signal: AbortSignal.timeout(2000) }).catch(() => {});
  while (await hearsMore());
}

/** Three runs of each bot. They take turns, so that all meet the same machine. */
async function measureAll(measure) {
  const runs = new Map(BOTS.map(([name]) => [name, []]));
  for (let run = 0; run < 3; run++)
    for (const [name, args] of BOTS) {
      const rig = await startRig({ args, delayMs: 2000 });
      await rig.ask(QUESTION);
      // Belay follows its answer with a chart and a card, which belong to the warm-up too.
      await sleep(1000);
      runs.get(name).push(await measure(rig));
      await rig.bot.stop();
    }
  const median = (name) =>
    percentile(
      runs.get(name).map(({ ms }) => ms),
      0.5,
    );
  return { runs, ratio: `${(median("Belay") / median("Chat SDK")).toFixed(1)} times Chat SDK's` };
}

it("answers 500 threads at once", async () => {
  const { runs, ratio } = await measureAll(async (rig) => {
    const [startedAtMs, cpuBefore] = [performance.now(), rig.bot.cpuSeconds()];
    await Promise.all((await burst(rig, THREADS)).map(({ done }) => done));
    const ms = performance.now() - startedAtMs;
    expect(rig.model.calls).toBe(THREADS + 1);
    // Belay's charts and cards follow its answers, and count towards its memory and CPU time.
    await untilSilent(rig);
    return {
      ms,
      megabytes: rig.bot.megabytes(),
      cpuMs: (rig.bot.cpuSeconds() - cpuBefore) * 1000,
    };
  });
  for (const [name, all] of runs)
    report(
      `${name}, ${THREADS} threads`,
      `${spread(all.map(({ ms }) => ms))}, CPU ${spread(all.map(({ cpuMs }) => cpuMs))}, peak ${Math.max(...all.map(({ megabytes }) => megabytes))} MB`,
    );
  report("Belay's time", ratio);
});

it("acknowledges 100 questions a second", async () => {
  const { runs, ratio } = await measureAll(async (rig) => {
    const times = (await rig.stream(1000, 100, QUESTION, () => ({ until: null }))).map(({ ackMs }) => ackMs);
    return { ms: percentile(times, 0.99), medianMs: percentile(times, 0.5) };
  });
  for (const [name, all] of runs)
    report(
      `${name}, acknowledgement at 100 a second`,
      `median ${spread(all.map(({ medianMs }) => medianMs))}, p99 ${spread(all.map(({ ms }) => ms))}`,
    );
  report("Belay's p99", ratio);
});

it.each(BOTS)("%s is killed with 50 turns in flight", async (name, args) => {
  const rig = await startRig({ args, delayMs: 2000 });
  const sent = await burst(rig, 50);
  await expect.poll(() => rig.model.calls).toBeGreaterThan(0);
  await rig.bot.stop();
  const killedAtMs = performance.now();
  await rig.start();
  const times = [];
  const answers = sent.map(({ done }) => done.then(({ message }) => times.push(message.atMs - killedAtMs)));
  await Promise.race([Promise.all(answers), sleep(30_000)]);
  report(
    `${name}, answered within 30 s of a kill`,
    `${times.length} of 50${times.length > 0 ? `, after ${spread(times)}` : ""}`,
  );
});
