import { describe, expect, it } from "vitest";
import { call, modelServer } from "../support/model-server.ts";
import { serveOn } from "../support/platforms.ts";

const QUESTION = "@Belay why is the order worker stuck?";
const never = () => new Promise(() => {});

/** Without a model, Belay answers in order. So once this is answered, so is everything before it that will be. */
async function settled(thread) {
  const count = async () =>
    (await thread.replies()).filter(({ plain }) => plain.includes("proposes a rolling restart")).length;
  const before = await count();
  await thread.say("oncall", "@Belay help");
  await expect.poll(count).toBe(before + 1);
  return (await thread.replies())
    .map(({ plain }) => plain)
    .filter((plain) => !plain.includes("proposes a rolling restart"));
}

/** Without the card that the rules' fix gets. */
async function settledAnswers(thread) {
  return (await settled(thread)).filter((plain) => !plain.includes("[Approve]"));
}

describe.each(["slack", "slackSocket", "teams", "sandbox"])("on %s", (name) => {
  const start = async (options) => {
    const belay = await serveOn(name, options);
    return { ...belay, thread: belay.newThread() };
  };

  it("diagnoses, refuses a bystander, takes a rationale, restarts and remembers", async () => {
    const { thread } = await start();
    await thread.say("oncall", QUESTION);
    const answer = await thread.sees("Rule-based answer");
    expect(answer.plain).toMatch(
      /^staging\/order-worker is stuck.*Suggested fix.*Evidence.*connection pool exhausted/s,
    );
    const card = await thread.sees("[Approve]");
    expect(await thread.decide("bystander", "Approve", card, "looks fine")).toContain("not an approver");
    expect(await thread.decide("oncall", "Approve", card, " ")).toContain("why you approve");
    expect(await thread.decide("second", "Approve", card, "orders are late")).toBeUndefined();

    const done = await thread.sees("was restarted");
    expect(done.id).toBe(card.id);
    expect(done.plain).toContain("Approved by second: “orders are late”");
    expect(done.plain).not.toContain("[Approve]");
    expect(await thread.decide("oncall", "Approve", card, "me too")).toContain("no longer open");
    await thread.say("oncall", "better now");
    expect((await thread.sees("looks healthy")).plain).toContain("Restart staging/order-worker: done");
  });

  it("says whether a change helped, and proposes its inverse on Undo", async () => {
    const { thread, runtime } = await start();
    await thread.say("oncall", "@Belay scale checkout 4");
    await thread.decide("oncall", "Approve", await thread.sees("[Approve]"), "more room");
    await thread.sees("I am watching");
    runtime.skip(5 * 60_000);
    const verdict = await thread.sees("Not recovered: prod/checkout");
    expect(verdict.plain).toMatch(/Before\s+After.*Error rate \(SLO 1%\)\s+12%\s+12%/s);
    await thread.decide("bystander", "Undo", verdict, "");
    await thread.sees("Scale prod/checkout to 3 (undo): needs approval");
    expect(await thread.decide("second", "Undo", verdict, "")).toContain("proposed already");
  });

  it("takes a denial, with or without a reason", async () => {
    const { thread } = await start();
    await thread.say("bystander", "@Belay restart search");
    await thread.decide("oncall", "Deny", await thread.sees("[Deny]"), "");
    await thread.sees("Denied by oncall.");
    await thread.say("bystander", "@Belay scale payments 3");
    await thread.decide("second", "Deny", await thread.sees("[Deny]"), "it is healthy");
    await thread.sees("Denied by second: “it is healthy”");
  });

  it("answers in a crowd only what is for it, and keeps the rest with who said it", async () => {
    const model = await modelServer(["One.", "Two.", "Three.", "Four."]);
    const { thread } = await start({ env: model.env });
    await thread.say("oncall", QUESTION);
    await thread.sees("One.");
    await thread.say("oncall", "alone, so no mention is needed");
    await thread.sees("Two.");
    await thread.say("second", "is the pool still full?");
    await thread.sees("Three.");
    await thread.say("second", "@oncall did you see that?");
    await thread.say("bystander", "I paged the DBA");
    await thread.say("oncall", "who is the DBA today?");
    await thread.say("oncall", "@Belay what now");
    await thread.sees("Four.");
    expect(model.requests[3].text).toMatch(
      /bystander, to the others: I paged the DBA.*to the others: who is the DBA today\?/is,
    );
    expect(await settledAnswers(thread)).toHaveLength(4);
  });

  it("answers only mentions while quiet, and nothing elsewhere in the channel", async () => {
    const { thread, newThread } = await start();
    const elsewhere = newThread();
    await elsewhere.say("oncall", "is checkout down?");
    await elsewhere.say("oncall", "anyone?");
    await thread.say("oncall", "@Belay quiet");
    await thread.say("oncall", "how is search?");
    await thread.say("oncall", "@Belay quiet off");
    await thread.say("oncall", "how is payments?");
    expect(await settled(thread)).toEqual(
      ["only mentions", "without a mention again", "payments looks healthy"].map((text) =>
        expect.stringContaining(text),
      ),
    );
    expect(await elsewhere.replies()).toEqual([]);
  });

  it("reads the alert and the talk that it is mentioned under", async () => {
    const model = await modelServer(["Read it."]);
    const { thread } = await start({ env: model.env });
    await thread.alert("Pod staging/checkout-api-7d9f is restarting, token=hunter2hunter2");
    await thread.say("second", "I rotated the database secret earlier");
    await thread.say("oncall", "@Belay what happened?");
    await thread.sees("Read it.");
    expect(model.requests[0].text).toMatch(
      /before you joined.*is restarting, token=\*\*\*.*second.*: I rotated.*crash-looping since revision 12/is,
    );
    await thread.say("oncall", "that was me and second talking");
    expect(await settledAnswers(thread)).toHaveLength(1);
  });

  it("edits one message from a sign of life to the answer, and hears a burst meanwhile", async () => {
    let goOn = (_reply) => {};
    const model = await modelServer([
      [call("get_logs", { service: "search" })],
      () =>
        new Promise((resolve) => {
          goOn = resolve;
        }),
      "All heard.",
    ]);
    const { thread } = await start({ env: model.env });
    await thread.say("oncall", QUESTION);
    const progress = await thread.sees("Checking logs");
    expect(progress.plain).toContain("First findings, from the rules: staging/order-worker is stuck");
    await expect.poll(() => model.requests.length).toBe(2);
    await Promise.all(Array.from({ length: 12 }, (_, n) => thread.say("oncall", `@Belay burst ${n}.`)));
    goOn([call("list_services")]);
    expect((await thread.sees("All heard.")).id).toBe(progress.id);
    expect(new Set(model.requests[2].text.match(/burst \d+\./g)).size).toBe(12);
    expect(await settledAnswers(thread)).toHaveLength(1);
  });

  it("stops a turn whose model hangs, and starts afresh after reset", async () => {
    const model = await modelServer([never, "Search is fine.", "Hello."]);
    const { thread } = await start({ env: model.env });
    await thread.say("oncall", QUESTION);
    const progress = await thread.sees("First findings");
    await expect.poll(() => model.requests.length).toBe(1);
    await thread.say("second", "@Belay stop");
    expect(await thread.sees("Stopped by second.")).toMatchObject({
      id: progress.id,
      plain: expect.stringContaining("is stuck"),
    });
    await thread.say("oncall", "@Belay how is search?");
    await thread.sees("Search is fine.");
    await thread.say("oncall", "@Belay reset");
    await thread.say("oncall", "@Belay hello");
    await thread.sees("Hello.");
    expect(model.requests[2].text).not.toMatch(/order.worker|Search is fine/);
  });

  it("obeys commands without the model, and takes a sentence for a question", async () => {
    const model = await modelServer(["Because of the database."]);
    const { thread } = await start({ env: model.env });
    for (const command of ["status", "logs checkout-api", "logs checkout-api-7d9f", "logs nothing", "stop"]) {
      const count = (await thread.replies().catch(() => [])).length;
      await thread.say("oncall", `@Belay ${command}`);
      await expect.poll(async () => (await thread.replies()).length).toBe(count + 1);
    }
    await thread.say("oncall", "@Belay restart didn't help, why?");
    await thread.sees("Because of the database");
    expect(await settledAnswers(thread)).toEqual(
      [
        /4 of 6 workloads.*Writes: +after approval/s,
        /sk-\*{0,3}\n.*password authentication failed/s,
        /logs of checkout-api-7d9f/,
        /no workload "nothing"/,
        /not investigating/,
        /Because of the database/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  it("delivers a long answer whole and in order, in any script", async () => {
    const lines = Array.from(
      { length: 400 },
      (_, n) => `Point ${n}: 接続プール 🧗 бассейн is spent, and that matters.`,
    );
    const model = await modelServer([`${lines.join("\n\n")}\n\nThe end.`]);
    const { thread } = await start({ env: model.env });
    await thread.say("oncall", QUESTION);
    await thread.sees("The end.");
    const replies = await thread.replies();
    expect(replies.flatMap(({ plain }) => plain.match(/Point .*/g) ?? [])).toEqual(lines);
    // The sandbox's page says so once.
    for (const { plain } of replies) expect(plain.includes("Simulated.")).toBe(name !== "sandbox");
  });

  it("shows a channel only its namespaces, whatever the model asks", async () => {
    const model = await modelServer([
      [call("get_logs", { service: "prod/checkout" }), call("list_services"), call("check_slo")],
      "Cannot see it.",
    ]);
    const { thread } = await start({
      env: model.env,
      policy: ({ policyChannel }) => ({ channels: { [policyChannel]: { namespaces: ["staging"] } } }),
    });
    await thread.say("oncall", "@Belay what is broken?");
    await thread.sees("Cannot see it.");
    expect(model.requests[1].text).toContain("outside this channel's scope");
    expect(model.requests[1].text).not.toMatch(/NullPointer|prod\/|its objective/);
  });

  it("tells a person who asks too fast, and falls back to rules when the day's tokens are spent", async () => {
    const model = await modelServer(["By the model.", "A new day."]);
    const { thread, runtime } = await start({
      env: { ...model.env, BELAY_MESSAGES_PER_MINUTE: "1", BELAY_DAILY_TOKENS: "1500" },
    });
    // From the first hour of a day, so that midnight cannot fall within the test.
    runtime.skip(86_400_000 - (runtime.nowMs() % 86_400_000));
    await thread.say("oncall", "@Belay how is search?");
    await thread.sees("By the model.");
    await thread.say("oncall", "@Belay and payments?");
    await thread.sees("my limit for one person");
    await thread.say("second", "@Belay and payments?");
    expect((await thread.sees("budget of 1,500 tokens for the model is spent")).plain).toContain(
      "prod/payments looks healthy",
    );
    runtime.skip(86_400_000);
    await thread.say("oncall", "@Belay and now?");
    await thread.sees("A new day.");
  });
});

describe.each(["slack", "slackSocket", "teams"])("among others on %s", (name) => {
  it("starts no turn for a repeated delivery or another bot, whose words are kept", async () => {
    const model = await modelServer(["One.", "Two."]);
    const thread = (await serveOn(name, { env: model.env })).newThread();
    const { again } = await thread.say("oncall", QUESTION);
    await thread.sees("One.");
    await again();
    await thread.alert("@Belay is the disk full?");
    await thread.say("oncall", "anything new");
    await thread.sees("Two.");
    expect(model.requests[1].text).toMatch(/<data from="another-bot">\n.*disk full/s);
    expect(await settledAnswers(thread)).toHaveLength(2);
  });

  it("notifies a card's approvers once, and nobody whom the text names", async () => {
    const { newThread, platform } = await serveOn(name);
    const thread = newThread();
    await thread.say("bystander", "@Belay restart search");
    const card = await thread.sees("[Approve]");
    expect(card.notified).toEqual(["oncall", "second"]);
    await thread.decide("oncall", "Deny", card, `<!channel> <@${platform.ids?.second}> <at>second</at>`);
    expect((await thread.sees("Denied by")).notified).not.toContain("second");
    await thread.say("bystander", "@Belay status");
    expect((await thread.sees("Denied by oncall: “<!channel>")).notified).not.toContain("second");
    expect((await thread.sees("Writes:")).notified).toEqual([]);
  });
});
