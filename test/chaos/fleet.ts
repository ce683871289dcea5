import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { fileWith } from "../support/files.ts";
import { BELAY, startBot } from "../support/load/bot-process.ts";
import { ANSWER, lightModel } from "../support/load/light-model.ts";
import { deliverTo, lightSlack } from "../support/load/light-slack.ts";
import { apiProxy, dice, faulty } from "./faults.ts";

export const APPROVERS = Array.from({ length: 50 }, (_, index) => `UAPPROVER${index}`);
export const POLICY = {
  autonomy: "approve",
  approvers: { oncall: APPROVERS.map((id) => `slack:${id}`) },
  rules: [{ approvers: "oncall", expires: "1h" }],
};
export const KILLS = [
  "after the acknowledgement",
  "mid-turn",
  "after the intent",
  "after the write",
  "before the reply",
];
export const PAUSES = ["paused mid-turn", "paused at the write"];
/** Past a job's lock, and the check for stalled jobs. */
const PAUSE_MS = 22_000;

/** Three `belay serve` processes, whose Slack, model and API server misbehave and can strike their caller down. */
export async function startFleet({ seed, redisUrl, kubeconfig }) {
  const roll = dice(seed);
  const counts = {};
  const count = (what) => Object.assign(counts, { [what]: (counts[what] ?? 0) + 1 });
  const misbehave = faulty(roll, count);
  const armed = new Set();
  const slots = [0, 1, 2].map((index) => ({ token: `xoxb-load-${index}`, isUp: false }));
  /** What each kill interrupted, and when another process took it up. */
  const interrupted = [];
  const resume = (text) => {
    for (const one of interrupted)
      if (text.includes(one.subject)) one.resumedMs ??= performance.now() - one.atMs;
  };
  let isOver = false;
  onTestFinished(() => {
    isOver = true;
  });

  async function launch(slot) {
    while (!isOver && !slot.isUp) {
      slot.bot = startBot(BELAY, slot.env);
      // It refuses to start while Redis is down, as a pod would until its next try.
      slot.isUp = await slot.bot.ready.catch(() => sleep(500));
    }
  }

  /** One process is always left standing. */
  function strike(slot, boundary, subject) {
    if (!slot.isUp || slots.filter(({ isUp }) => isUp).length < 2 || !armed.delete(boundary)) return false;
    count(boundary);
    slot.isUp = false;
    if (PAUSES.includes(boundary)) {
      slot.bot.signal("SIGSTOP");
      void sleep(PAUSE_MS).then(() => Object.assign(slot, { isUp: true }).bot.signal("SIGCONT"));
      return true;
    }
    if (subject) interrupted.push({ boundary, subject, atMs: performance.now() });
    void slot.bot.stop(boundary === "SIGTERM" ? boundary : "SIGKILL").then(() => launch(slot));
    return true;
  }

  const slack = await lightSlack((method, args, perform, token) => {
    const slot = slots.find((one) => token.includes(one.token));
    const body = JSON.stringify(args);
    if (method === "auth.test") return perform();
    if (body.includes(ANSWER) && strike(slot, "before the reply", body.match(/ticket\d+x/)?.[0]))
      return "hang up";
    if (slot.isUp) resume(body);
    return misbehave("Slack", `${method} ${args.thread_ts ?? args.ts ?? args.user}`, 0.04, perform);
  });
  const policy = fileWith("policy.yaml", JSON.stringify(POLICY));
  for (const slot of slots) {
    const model = await lightModel((answer, body) => {
      const ticket = body.match(/ticket\d+x/g)?.at(-1);
      if (strike(slot, "mid-turn", ticket)) return "hang up";
      if (slot.isUp) resume(body);
      strike(slot, "paused mid-turn");
      return misbehave("model", ticket, 0.08, () => sleep(200).then(answer));
    });
    const proxied = await apiProxy(kubeconfig, async ({ path, isWrite }, forward) => {
      if (slot.isUp) resume(path);
      if (!isWrite) return misbehave("API read", path, 0.02, forward);
      const workload = path.match(/app\d+x/)?.[0];
      count(`write to ${workload}`);
      if (strike(slot, "after the intent", `deployments/${workload}`)) return "hang up";
      if (strike(slot, "after the write", `deployments/${workload}`)) return forward().then(() => "hang up");
      strike(slot, "paused at the write");
      return misbehave("API write", workload, 0.12, forward);
    });
    slot.env = {
      ...{ ...slack.env, ...model, SLACK_BOT_TOKEN: slot.token, REDIS_URL: redisUrl },
      ...{ BELAY_CLUSTERS: "test", KUBECONFIG: proxied, BELAY_POLICY: policy },
    };
  }
  await Promise.all(slots.map(launch));

  let turn = 0;
  /** To the next replica, and on to another until one acknowledges, as Slack does. */
  async function deliver(body, subject) {
    for (; !isOver; await sleep(200)) {
      const up = slots.filter(({ isUp }) => isUp);
      const slot = up[turn++ % up.length];
      if ((await deliverTo(slot.bot.url, body, 3000)).status !== 200) continue;
      if (subject) strike(slot, "after the acknowledgement", subject);
      return;
    }
  }

  return {
    slack,
    counts,
    armed,
    interrupted,
    roll,
    deliver,
    isWhole: () => slots.every(({ isUp }) => isUp),
    strikeAny: (how) => strike(slots[Math.floor(roll("victim") * slots.length)], how),
  };
}
