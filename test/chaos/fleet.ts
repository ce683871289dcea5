import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { ANYTHING } from "../support/core.ts";
import { fileWith } from "../support/files.ts";
import { BELAY, startBot } from "../support/load/bot-process.ts";
import { ANSWER, lightModel } from "../support/load/light-model.ts";
import { deliverTo, lightSlack } from "../support/load/light-slack.ts";
import { lightTeams } from "../support/load/light-teams.ts";
import { apiProxy, dice, faulty } from "./faults.ts";

export const APPROVERS = Array.from({ length: 50 }, (_, index) => `UAPPROVER${index}`);
export const POLICY = {
  autonomy: "approve",
  approvers: {
    oncall: [...APPROVERS.map((id) => `slack:${id}`), ...APPROVERS.slice(0, 2).map((id) => `teams:${id}`)],
  },
  rules: [{ ...ANYTHING, expires: "1h" }],
};
export const KILLS = [
  "after the acknowledgement",
  "mid-turn",
  "after the intent",
  "after the write",
  "before the reply",
];
export const PAUSES = ["paused mid-turn", "paused at the write", "paused at a post"];
/** Past a job's lock, and the check for stalled jobs. */
const PAUSE_MS = 22_000;

/** Three `belay serve` processes, whose Slack, Teams, model and API server misbehave and can strike their caller down. */
export async function startFleet({ seed, redisUrl, kubeconfig }) {
  const roll = dice(seed);
  const counts = {};
  const count = (what) => Object.assign(counts, { [what]: (counts[what] ?? 0) + 1 });
  const misbehave = faulty(roll, count);
  const armed = new Set();
  const slots = [0, 1, 2].map((index) => ({ token: `xoxb-load-${index}`, isUp: false }));
  /** What each kill interrupted, and when the thread showed it done. */
  const interrupted = [];
  const [asked, answered] = [new Set(), new Set()];
  const [strikes, crashes] = [[], []];
  /** By thread, for the report of a failure. */
  const edits = new Map();
  const struck = new Set();
  let isOver = false;
  onTestFinished(() => {
    isOver = true;
  });

  async function launch(slot) {
    if (isOver) return;
    const bot = startBot(BELAY, slot.env);
    void bot.ended.then((lastLine) => isOver || struck.has(bot) || crashes.push(lastLine));
    slot.bot = bot;
    slot.isUp = await bot.ready.catch(() => false);
  }

  /** One process is always left standing. */
  function strike(slot, boundary, subject) {
    if (!slot.isUp || slots.filter(({ isUp }) => isUp).length < 2 || !armed.delete(boundary)) return false;
    count(boundary);
    strikes.push({ boundary, atMs: performance.now() });
    slot.isUp = false;
    if (PAUSES.includes(boundary)) {
      slot.bot.signal("SIGSTOP");
      void sleep(PAUSE_MS).then(() => Object.assign(slot, { isUp: true }).bot.signal("SIGCONT"));
      return true;
    }
    // Nobody can tell which questions a process held when it was struck at random, so all that are open count.
    for (const one of subject ? [subject] : [...asked].filter((ticket) => !answered.has(ticket)))
      interrupted.push({ boundary, subject: one, atMs: performance.now() });
    struck.add(slot.bot);
    void slot.bot.stop(boundary === "SIGTERM" ? boundary : "SIGKILL").then(() => launch(slot));
    return true;
  }

  const slack = await lightSlack((method, args, perform, token) => {
    const slot = slots.find((one) => token.includes(one.token));
    const body = JSON.stringify(args);
    if (method === "auth.test") return perform();
    const ticket = body.includes(ANSWER) && body.match(/ticket\d+x/)?.[0];
    if (ticket && !answered.has(ticket) && strike(slot, "before the reply", ticket)) return "hang up";
    if (method === "chat.postMessage") strike(slot, "paused at a post");
    return misbehave("Slack", `${method} ${args.thread_ts ?? args.ts ?? args.user}`, 0.04, perform);
  });
  // A call to Teams does not tell which process made it, so none is struck there.
  const teams = await lightTeams((call, perform) => misbehave("Teams", call, 0.08, perform));
  function noteMessage({ root, text }) {
    edits.set(root, [...(edits.get(root) ?? []), `${Math.round(process.uptime())} s: ${text.slice(0, 30)}`]);
    if (/needs approval|: (?:approved|running)|^First findings/.test(text)) return;
    for (const ticket of text.match(/ticket\d+x/g) ?? []) answered.add(ticket);
    for (const one of interrupted)
      if (text.includes(one.subject)) one.doneMs ??= performance.now() - one.atMs;
  }
  for (const chat of [slack, teams]) chat.events.on("message", noteMessage);
  const policy = fileWith("policy.yaml", JSON.stringify(POLICY));
  for (const slot of slots) {
    const model = await lightModel((answer, body) => {
      const ticket = body.match(/ticket\d+x/g)?.at(-1);
      if (strike(slot, "mid-turn", ticket)) return "hang up";
      strike(slot, "paused mid-turn");
      return misbehave("model", ticket, 0.08, () => sleep(200).then(answer));
    });
    const proxied = await apiProxy(kubeconfig, async ({ path, body, isWrite }, forward) => {
      if (!isWrite) return misbehave("API read", path, 0.02, forward);
      const workload = `${path} ${body}`.match(/app\d+x/)?.[0];
      if (path.includes("/eviction")) {
        if (strike(slot, "mid-drain", workload)) return forward().then(() => "hang up");
        return misbehave("API eviction", workload, 0.12, forward);
      }
      count(`write to ${workload}`);
      if (strike(slot, "after the intent", workload)) return "hang up";
      if (strike(slot, "after the write", workload)) return forward().then(() => "hang up");
      strike(slot, "paused at the write");
      return misbehave("API write", workload, 0.12, forward);
    });
    slot.env = {
      ...{ ...slack.env, ...teams.env, ...model, SLACK_BOT_TOKEN: slot.token, REDIS_URL: redisUrl },
      ...{ BELAY_CLUSTERS: "test", KUBECONFIG: proxied, BELAY_POLICY: policy, BELAY_CHANNELS: "*" },
      // Here each replica has a token of its own, so they need another secret to sign with.
      BELAY_AUDIT_KEY: "k".repeat(32),
    };
  }
  await Promise.all(slots.map(launch));

  let turn = 0;
  /** To the next replica, and on to another until one acknowledges, as Slack does. */
  async function deliver(body, subject) {
    for (; !isOver; await sleep(200)) {
      const up = slots.filter(({ isUp }) => isUp);
      const slot = up[turn++ % up.length];
      const { status, text } = await deliverTo(slot.bot.url, body, 3000);
      if (status !== 200) continue;
      for (const ticket of body.match(/ticket\d+x/g) ?? []) asked.add(ticket);
      return { text, isStruck: subject && strike(slot, "after the acknowledgement", subject) };
    }
  }

  return {
    env: slots[0].env,
    slack,
    teams,
    strikes,
    counts,
    armed,
    interrupted,
    crashes,
    edits,
    roll,
    deliver,
    isWhole: () => slots.every(({ isUp }) => isUp),
    strikeAny: (how) => strike(slots[Math.floor(roll("victim") * slots.length)], how),
  };
}
