import { expect, it } from "vitest";
import { RateLimitedError } from "../../src/domain/errors.ts";
import { sendPages } from "../../src/threads/send-pages.ts";
import { sparePage } from "../../src/views/spans.ts";

const PAGE = { summary: "The answer", tone: "plain", blocks: [] };

function setUp(more, refused) {
  const shown = {};
  const chat = {
    find: async (_thread, tag) => (tag === "post-0" ? ["first", "second"] : []),
    async send(_thread, { summary }, messageId = "new") {
      if (messageId === refused) return { kind: "retry", reason: "busy" };
      shown[messageId] = summary;
      return { kind: "sent", messageId };
    },
  };
  const sending = {
    chat,
    thread: {},
    tag: "post",
    maySearch: true,
    messageIds: [],
    save: async () => true,
    report() {},
  };
  return { shown, outcome: sendPages([PAGE], { ...sending, isHeld: async () => true, ...more }) };
}

it("edits the message that an earlier run posted and never saved", async () => {
  const { shown, outcome } = setUp({ mayHavePosted: true });
  expect([await outcome, shown]).toEqual([
    { kind: "done", messageIds: ["first"], unsaved: "first" },
    { first: "The answer" },
  ]);
});

it("blanks out each copy that a paused worker posted, known or not", async () => {
  const { shown, outcome } = setUp({ messageIds: ["first"], strays: ["third"] });
  await outcome;
  expect(shown).toEqual({ first: "The answer", second: sparePage().summary, third: sparePage().summary });
});

it("comes back for a copy that it could not blank out", async () => {
  expect(await setUp({ messageIds: ["first"], strays: [] }, "second").outcome).toMatchObject({
    kind: "retry",
  });
});

it.each([{ mayHavePosted: true }, { messageIds: ["first"], strays: [] }])(
  "waits as long as it is told when a search is rate-limited, after %j",
  async (past) => {
    const chat = {
      find: () => Promise.reject(new RateLimitedError(30_000)),
      send: async () => ({ kind: "sent", messageId: "first" }),
    };
    expect(await setUp({ ...past, chat }).outcome).toMatchObject({ kind: "retry", afterMs: 30_000 });
  },
);

it("posts nothing if it was taken over while it searched for an earlier post", async () => {
  let isHeld = true;
  const sent = [];
  const chat = {
    async find() {
      isHeld = false;
      return [];
    },
    send: async (_thread, page) => sent.push(page) && { kind: "sent", messageId: "first" },
  };
  const failures = [];
  const report = (failure) => failures.push(failure);
  const { outcome } = setUp({ chat, mayHavePosted: true, isHeld: async () => isHeld, report });
  expect([(await outcome).kind, sent, failures]).toEqual(["untouched", [], []]);
});

it("asks for a repair if it was taken over after an edit, which may have come too late", async () => {
  const holds = [true, false];
  const { shown, outcome } = setUp({ messageIds: ["first", "second"], isHeld: async () => holds.shift() });
  expect([await outcome, shown]).toEqual([{ kind: "taken_over" }, { first: "The answer" }]);
});
