import { describe, expect, it } from "vitest";
import { slackAdapter } from "../../adapters/slack/slack-adapter.ts";
import { startBelay } from "../support/core.ts";
import { modelServer } from "../support/model-server.ts";
import { PLATFORMS, serveOn } from "../support/platforms.ts";
import { testRuntime } from "../support/runtime.ts";
import { textOf } from "../support/slack-thread.ts";

const failure = (error) => ({ json: { ok: false, error } });
const TABLE = {
  summary: "Pods",
  tone: "plain",
  blocks: [
    { kind: "paragraph", spans: ["Pods"] },
    {
      kind: "table",
      rows: [
        ["Pod", "Restarts"],
        ["api-0", "6"],
      ],
    },
  ],
};

async function slackChat(intercept) {
  const [slack, runtime] = [await PLATFORMS.slack({ intercept }), testRuntime()];
  const { SLACK_BOT_TOKEN: botToken, SLACK_API_URL: apiUrl } = slack.env;
  const { chat } = await slackAdapter({ botToken, apiUrl, linkHosts: [] }, runtime);
  const { ts: root } = await slack.api("oncall", "chat.postMessage", { channel: slack.channel, text: "hi" });
  const thread = { platform: "slack", installation: slack.team, channel: slack.channel, root };
  /** Of each post: whether it had a table, and whether it had `expand`. */
  const posts = () =>
    slack
      .callsTo("chat.postMessage")
      .map(({ args }) => ['"table"', '"expand"'].map((word) => args.blocks.includes(word)));
  return { slack, runtime, chat, thread, posts };
}

describe("in Slack", () => {
  it.each(["invalid_blocks", "invalid_attachments"])(
    "a table refused as %s comes as text, for a while",
    async (error) => {
      const { slack, runtime, chat, thread, posts } = await slackChat(({ args }) =>
        args.blocks?.includes('"table"') ? failure(error) : undefined,
      );
      for (const skipMs of [0, 0, 600_000]) {
        runtime.skip(skipMs);
        expect(await chat.send(thread, TABLE)).toMatchObject({ kind: "sent" });
      }
      const [native, text] = [
        [true, true],
        [false, true],
      ];
      expect(posts()).toEqual([native, text, text, native, text]);
      expect(textOf(JSON.parse(slack.callsTo("chat.postMessage")[1].args.blocks))).toMatch(/api-0 +6/);
    },
  );

  it("a table on which Slack itself fails is not sent twice, and is left out of the next attempt", async () => {
    const { chat, thread, posts } = await slackChat(({ args }) =>
      args.blocks?.includes('"table"') ? failure("internal_error") : undefined,
    );
    expect([(await chat.send(thread, TABLE)).kind, (await chat.send(thread, TABLE)).kind]).toEqual([
      "retry",
      "sent",
    ]);
    expect(posts()).toEqual([
      [true, true],
      [false, true],
    ]);
  });

  it("an edit whose table is refused is made without it", async () => {
    const { slack, chat, thread } = await slackChat(({ method, args }) =>
      method === "chat.update" && args.blocks.includes('"table"') ? failure("invalid_blocks") : undefined,
    );
    const { messageId } = await chat.send(thread, TABLE);
    expect(await chat.send(thread, TABLE, messageId)).toEqual({ kind: "sent", messageId });
    expect(textOf(JSON.parse(slack.callsTo("chat.update")[1].args.blocks))).toMatch(/api-0 +6/);
  });

  it("an edit clears the attachments, where Slack may have stored the old table", async () => {
    const { slack, chat, thread } = await slackChat();
    const { messageId } = await chat.send(thread, TABLE);
    expect(await chat.send(thread, TABLE, messageId)).toEqual({ kind: "sent", messageId });
    expect(slack.callsTo("chat.update")).toMatchObject([{ args: { attachments: "[]" } }]);
  });

  it("a message that is refused for its own sake turns no feature off", async () => {
    let refusals = 3;
    const { chat, thread, posts } = await slackChat(({ args }) =>
      args.blocks && refusals-- > 0 ? failure("invalid_blocks") : undefined,
    );
    expect([(await chat.send(thread, TABLE)).kind, (await chat.send(thread, TABLE)).kind]).toEqual([
      "rejected",
      "sent",
    ]);
    expect(posts()).toEqual([
      [true, true],
      [false, true],
      [false, false],
      [true, true],
    ]);
  });

  it("a fix can be approved while expand is refused in posts, dialogs, private replies and edits", async () => {
    const refused = new Set();
    const { newThread, runtime } = await serveOn("slack", {
      policy: () => ({ rules: [{ approvers: "oncall", approvals: 2, expires: "1h" }] }),
      intercept({ method, args }) {
        if (!(args.blocks ?? args.view)?.includes('"expand":true')) return undefined;
        refused.add(method);
        return failure(method === "views.open" ? "invalid_arguments" : "invalid_blocks");
      },
    });
    const thread = newThread();
    await thread.say("oncall", "@Belay roll back checkout");
    const card = await thread.sees("[Approve]");
    expect(card.shown).toContain("```");
    // Each time, Belay has forgotten the last refusal.
    runtime.skip(600_000);
    expect(await thread.decide("bystander", "Approve", card, "no")).toContain("not an approver");
    runtime.skip(600_000);
    const modal = await thread.press("oncall", "Approve", card);
    runtime.skip(600_000);
    await modal.submit("d44 is bad");
    await thread.sees("d44 is bad");
    expect(refused).toEqual(new Set(["chat.postMessage", "chat.postEphemeral", "views.open", "chat.update"]));
  });

  it("the status is asked for in a thread only, and not again soon after a refusal", async () => {
    const answers = [
      { json: { ok: true } },
      failure("missing_scope"),
      { status: 429, headers: { "retry-after": "30" } },
    ];
    const { slack, runtime, chat, thread } = await slackChat(({ method }) =>
      method === "assistant.threads.setStatus" ? (answers.shift() ?? { json: { ok: true } }) : undefined,
    );
    const shown = [await chat.showWorking({ ...thread, root: "" })];
    for (const skipMs of [0, 0, 0, 600_000, 0, 30_000]) {
      runtime.skip(skipMs);
      shown.push(await chat.showWorking(thread));
    }
    expect(shown).toEqual([false, true, false, false, false, false, true]);
    expect(slack.callsTo("assistant.threads.setStatus").map(({ args }) => args)).toEqual(
      Array(4).fill({ channel_id: thread.channel, thread_ts: thread.root, status: "is looking into it…" }),
    );
  });
});

it.each([
  [true, ["status", "post"]],
  [false, ["status", "post", "edit"]],
])("answers a slow question, where a status is shown: %s", async (isShown, expected) => {
  const calls = [];
  const belay = await startBelay({
    send: (_card, messageId) => void calls.push(messageId ? "edit" : "post"),
    showWorking: async () => calls.push("status") && isShown,
  });
  const thread = belay.thread();
  const { nowMs } = belay.world.sources;
  const isAnnounced = expect.poll(() => calls).toEqual(expected.slice(0, -1));
  belay.world.sources.nowMs = () => isAnnounced.then(nowMs);
  await thread.mention("how is search?");
  await isAnnounced;
  await thread.sees("looks healthy");
  expect([calls, thread.posts().length]).toEqual([expected, 1]);
});

describe("in Teams", () => {
  const LABEL = {
    type: "https://schema.org/Message",
    "@type": "Message",
    "@context": "https://schema.org",
    additionalType: ["AIGeneratedContent"],
  };

  it.each([
    ["is on a model's answer alone", false, [[LABEL], undefined]],
    ["is left out if it is refused", true, [undefined, undefined]],
  ])("the label for generated content %s", async (_, refuses, labels) => {
    const model = await modelServer(["It is fine."]);
    let refusals = 0;
    const { platform, newThread } = await serveOn("teams", {
      env: model.env,
      intercept: ({ body }) =>
        refuses && body.includes("AIGenerated") && ++refusals ? { status: 400 } : undefined,
    });
    const thread = newThread();
    await thread.say("oncall", "@Belay how is search?");
    await thread.sees("It is fine.");
    await thread.say("oncall", "@Belay quiet");
    await thread.sees("I answer only mentions");
    expect(
      platform.messages.filter(({ activity }) => activity).map(({ activity }) => activity.entities),
    ).toEqual(labels);
    expect(refusals).toBe(Number(refuses));
  });
});
