import { execFile } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Redis } from "ioredis";
import { expect, it, onTestFinished } from "vitest";
import { withoutMarkdown } from "../adapters/shared/markdown.ts";
import { parseCommand } from "../src/conversation/commands/table.ts";
import { loadPhrasings } from "../src/conversation/understanding/match-intent.ts";
import { neutralise } from "../src/guard/fence.ts";
import { mask } from "../src/guard/mask.ts";
import { kubeconfigFile } from "../test/support/doctor.ts";
import { BELAY } from "../test/support/load/bot-process.ts";
import { percentile, report, spread, startRig } from "./rig.ts";

const QUESTION = "why is the order worker stuck?";

async function timesOf(count, work) {
  const times = [];
  while (times.length < count) {
    const startedAtMs = performance.now();
    await work();
    times.push(performance.now() - startedAtMs);
  }
  return times;
}

it("starts", async () => {
  const help = () => promisify(execFile)(process.execPath, [BELAY[0], "--help"]);
  report("belay --help", spread(await timesOf(7, help)));
  // Belay is ready before it has asked the cluster anything.
  const KUBECONFIG = kubeconfigFile({ server: "https://127.0.0.1:1" }, { token: "unused" });
  const rig = await startRig({ env: { KUBECONFIG, BELAY_CLUSTERS: "test", BELAY_CHANNELS: "*" } });
  const cpuTimes = [];
  const times = await timesOf(7, async () => {
    const bot = await rig.start();
    expect((await fetch(`${bot.url}/readyz`)).status).toBe(200);
    cpuTimes.push(bot.cpuSeconds() * 1000);
    await bot.stop();
  });
  report("Ready", `${spread(times)}, with ${spread(cpuTimes)} of CPU time`);
});

it("acknowledges 20 questions a second", async () => {
  const rig = await startRig({ delayMs: 2000 });
  await rig.ask(QUESTION);
  const times = (await rig.stream(200, 20, QUESTION, () => ({ until: null }))).map(({ ackMs }) => ackMs);
  report(
    "Acknowledgement at 20 a second",
    `median ${percentile(times, 0.5)} ms, p99 ${percentile(times, 0.99)} ms`,
  );
});

it("answers typed commands in a flood of questions", async () => {
  const rig = await startRig({ delayMs: 2000 });
  await rig.ask(QUESTION);
  await sleep(1000);
  report("Megabytes after one question", rig.bot.megabytes());
  const [questions, commands] = await Promise.all([
    rig.stream(1000, 100, QUESTION),
    rig.stream(20, 2, "help", () => ({ until: "restart" })),
  ]);
  const timesTo = async (sent) =>
    spread((await Promise.all(sent.map(({ done }) => done))).map(({ ms }) => ms));
  report("At 100 questions a second, help is answered after", await timesTo(commands));
  report("  and the questions after", await timesTo(questions));
});

it("stops a turn from another replica", async () => {
  const rig = await startRig({ delayMs: 600_000 });
  const roots = [];
  while (roots.length < 9) roots.push((await rig.ask(QUESTION, { until: "First findings" })).message.root);
  await expect.poll(() => rig.model.calls).toBe(9);
  rig.bot = await rig.start();
  const [said, dropped] = [[], []];
  for (const root of roots) {
    const [startedAtMs, hangUp] = [performance.now(), once(rig.model.events, "hang-up")];
    const stopping = rig.ask("stop", { root, until: "Stopped by" });
    await hangUp;
    dropped.push(performance.now() - startedAtMs);
    said.push((await stopping).ms);
  }
  report(
    "Stop on another replica",
    `said after ${spread(said)}, model call dropped after ${spread(dropped)}`,
  );
});

it("shows first findings while the model takes 5 s", async () => {
  const rig = await startRig({ delayMs: 5000 });
  const times = [];
  while (times.length < 9)
    times.push((await rig.ask("why is checkout-api crashing?", { until: "First findings" })).ms);
  report("First findings", spread(times));
});

it("takes a turn in a long thread", async () => {
  const rig = await startRig();
  const { root } = (await rig.ask(QUESTION)).message;
  const turns = (count) => timesOf(count, () => rig.ask(QUESTION, { root }));
  const warm = (await rig.ask(QUESTION)).message.root;
  await timesOf(50, () => rig.ask(QUESTION, { root: warm }));
  await turns(5);
  const short = await turns(10);
  await turns(980);
  report("A turn after 10 and 1,000 messages", `${spread(short)}, ${spread(await turns(10))}`);
});

it("keeps its memory flat", async () => {
  const rig = await startRig();
  const client = new Redis(rig.redis.url);
  onTestFinished(() => client.disconnect());
  const redisMegabytes = async () =>
    Math.round(/used_memory:(\d+)/.exec(await client.info("memory"))[1] / 1e6);
  const sizes = [];
  for (let batch = 0; batch < 10; batch++) {
    const asking = () => timesOf(30, async () => rig.slack.forget((await rig.ask(QUESTION)).message.root));
    await Promise.all(Array.from({ length: 40 }, asking));
    sizes.push(rig.bot.megabytes("VmRSS"));
  }
  report("Megabytes after each 1,200 turns", sizes.join(", "));
  await sleep(3000);
  const full = await redisMegabytes();
  // Thirty days pass: every key that has an expiry meets it.
  for await (const keys of client.scanStream({ count: 1000 }))
    await Promise.all(keys.map(async (key) => (await client.ttl(key)) > 0 && client.del(key)));
  report(
    "Redis, then and after expiry",
    `${full} MB, ${await redisMegabytes()} MB in ${await client.dbsize()} keys`,
  );
});

it("masks and parses hostile text", () => {
  loadPhrasings();
  const pieces = [
    "a",
    " ",
    "password=",
    "://a:",
    "-----BEGIN ",
    "eyJ.",
    '"token":"',
    "<",
    "ignore ",
    "Bearer ",
    "\\",
    "a-",
  ];
  for (const length of [100_000, 1_000_000]) {
    const times = pieces.map((piece) => {
      const text = piece.repeat(length / piece.length);
      const startedAtMs = performance.now();
      parseCommand(neutralise(mask(text)));
      return performance.now() - startedAtMs;
    });
    const worst = Math.max(...times);
    report(
      `Hostile text of ${length}`,
      `${Math.round(worst)} ms at worst, for "${pieces[times.indexOf(worst)]}"`,
    );
  }
});

it("lays out a hostile answer", async () => {
  const times = [];
  // Each has as many marks as are still parsed, and is then padded to the longest answer.
  for (const [piece, count] of [
    ["a]", 2000],
    ["*a_ ", 1000],
    ["a\n=\n", 1000],
    ["> a\nb\n", 1000],
    ["- a\n", 2000],
  ]) {
    const source = piece.repeat(count).padEnd(40_000, "<a www.b c@d.e ");
    times.push(...(await timesOf(1, () => withoutMarkdown({ blocks: [{ kind: "markdown", source }] }))));
  }
  report("Hostile Markdown", spread(times));
});
