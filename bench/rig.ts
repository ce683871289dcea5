import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { BELAY, startBot } from "../test/support/load/bot-process.ts";
import { ANSWER, lightModel } from "../test/support/load/light-model.ts";
import { deliverTo, lightSlack } from "../test/support/load/light-slack.ts";
import { startRedis } from "../test/support/real/redis.ts";

export const report = (what, figure) => process.stdout.write(`${what}: ${figure}\n`);
export const percentile = (values, share) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]);
export const spread = (values) =>
  `${percentile(values, 0.5)} ms (${percentile(values, 0.001)} to ${percentile(values, 1)})`;

/** One bot, with its own Redis, Slack and model. `model.delayMs` can be changed as it runs. */
export async function startRig({ args = BELAY, delayMs = 0, env } = {}) {
  const model = { delayMs, calls: 0, events: new EventEmitter() };
  const [redis, slack, modelEnv] = await Promise.all([
    startRedis({ appendfsync: "everysec" }),
    lightSlack(),
    lightModel(async (answer, _body, socket) => {
      model.calls += 1;
      const hangUp = () => model.events.emit("hang-up");
      socket.once("close", hangUp);
      if (model.delayMs) await sleep(model.delayMs, undefined, { ref: false });
      socket.off("close", hangUp);
      return answer();
    }),
  ]);
  onTestFinished(() => redis.close());
  const start = () => startBot(args, { ...slack.env, ...modelEnv, REDIS_URL: redis.url, ...env }).ready;
  const watchers = new Map();
  slack.events.on("message", (message) => watchers.get(message.root)?.(message));
  let people = 0;
  const rig = {
    redis,
    slack,
    model,
    start,
    bot: await start(),
    /** Resolves once a message of that thread holds the words. */
    shown: (root, words) =>
      new Promise((resolve) => {
        watchers.set(
          root,
          (message) =>
            (message.text + message.shown).includes(words) && watchers.delete(root) && resolve(message),
        );
      }),
    /** Each comes from one of 1,000 people, so that nobody is over their rate. */
    async send(words, { until = ANSWER, ...options } = {}) {
      const { root, body } = slack.event(words, { user: `U${people++ % 1000}`, ...options });
      const shown = until && rig.shown(root, until);
      const sentAtMs = performance.now();
      const { status } = await deliverTo(rig.bot.url, body);
      if (status !== 200) throw new Error(`The event got ${status}.`);
      return {
        root,
        ackMs: performance.now() - sentAtMs,
        done: shown?.then((message) => ({ message, ms: message.atMs - sentAtMs })),
      };
    },
    ask: async (words, options) => (await rig.send(words, options)).done,
    /** At a steady rate, whether or not earlier ones have been answered. */
    async stream(count, perSecond, words, options) {
      const startedAtMs = performance.now();
      const sent = [];
      for (let index = 0; index < count; index++) {
        await sleep(Math.max(0, startedAtMs + (index * 1000) / perSecond - performance.now()));
        sent.push(rig.send(words, options?.(index)));
      }
      return Promise.all(sent);
    },
  };
  return rig;
}
