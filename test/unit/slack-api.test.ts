import { once } from "node:events";
import { WebClient } from "@slack/web-api";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { WebSocketServer } from "ws";
import { clientOptions } from "../../adapters/slack/client.ts";
import { extrasOrPlain } from "../../adapters/slack/extras.ts";
import { slackFinder } from "../../adapters/slack/find-post.ts";
import { slackHistory } from "../../adapters/slack/history.ts";
import { parseWritten } from "../../adapters/slack/messages.ts";
import { slackSender } from "../../adapters/slack/sender.ts";
import { SocketReceiver } from "../../adapters/slack/socket-receiver.ts";
import { upload } from "../../adapters/slack/uploads.ts";
import { loopbackServer } from "../support/http.ts";
import { testRuntime } from "../support/runtime.ts";
import { slackSocket } from "../support/slack-socket.ts";

// What Slack documents and its emulator lacks.

const INSTALLATION = { team_id: "T1", user_id: "UBELAY" };
const tsAt = (seconds) => (1_700_000_000 + seconds).toFixed(6);
const THREAD = { platform: "slack", installation: "T1", channel: "C1", root: tsAt(0) };

async function slackApi(answer) {
  const calls = [];
  const url = await loopbackServer((_request, body) => {
    calls.push(Object.fromEntries(new URLSearchParams(body)));
    return answer(calls.at(-1));
  });
  return { calls, url: `${url}/api/`, client: new WebClient("xoxb-test", clientOptions(`${url}/api/`)) };
}

describe("a long thread", () => {
  /** Pages run from the earliest reply in the range, and each starts with the thread's first message. */
  function threadOf({ length, everyS, taggedAt, pageSize = Infinity }) {
    const replies = Array.from({ length }, (_, n) => ({
      ts: tsAt((n + 1) * everyS),
      user: n === taggedAt ? "UBELAY" : "U1",
      text: `reply ${n}`,
      blocks: [{ block_id: "tag" }],
    }));
    const root = { ts: THREAD.root, user: "U1", text: "alert", latest_reply: replies.at(-1).ts };
    return slackApi(({ oldest = "0", latest = "9", cursor = "", limit }) => {
      if (Number(limit) >= 1000) return { json: { ok: false, error: "invalid_arguments" } };
      const rest = replies.filter(({ ts }) => ts > oldest && ts < latest && ts >= cursor);
      const size = Math.min(Number(limit), pageSize);
      const response_metadata = { next_cursor: rest[size]?.ts ?? "" };
      return { json: { ok: true, messages: [root, ...rest.slice(0, size)], response_metadata } };
    });
  }

  it.each([
    [{ length: 900, everyS: 60, taggedAt: 3 }, 1],
    [{ length: 20_000, everyS: 60, taggedAt: 19_990 }, 2],
    [{ length: 20_000, everyS: 60, taggedAt: 3 }, 2],
    [{ length: 2500, everyS: 1, taggedAt: 1500 }, 3],
    [{ length: 40, everyS: 600, taggedAt: 20, pageSize: 15 }, 3],
  ])("gives up Belay's own tagged post in %j with %i reads", async (shape, reads) => {
    const { client, calls } = await threadOf(shape);
    expect(await slackFinder(client, INSTALLATION)(THREAD, "tag")).toEqual([
      tsAt((shape.taggedAt + 1) * shape.everyS),
    ]);
    expect(calls).toHaveLength(reads);
  });

  it.each([
    [1000, false],
    [5000, true],
  ])("is read from its alert up to a mention at reply %i", async (mentionAt, isCut) => {
    const { client } = await threadOf({ length: 6000, everyS: 60 });
    const history = slackHistory(client, INSTALLATION, { person: async () => ({ name: "oncall" }) });
    const read = await history(THREAD, tsAt((mentionAt + 1) * 60));
    expect([read.messages[0].text, read.messages.at(-1).text, read.isCut]).toEqual([
      "alert",
      `reply ${mentionAt - 1}`,
      isCut,
    ]);
  });
});

it.each([
  ["is_inactive", "undeliverable"],
  ["message_not_found", "undeliverable"],
  ["msg_too_long", "rejected"],
  ["external_channel_migrating", "retry"],
])("takes an edit's %s as %s", async (error, kind) => {
  const { client } = await slackApi(() => ({ json: { ok: false, error } }));
  const runtime = testRuntime();
  const page = { summary: "Done", tone: "plain", blocks: [{ kind: "paragraph", spans: ["Done"] }] };
  expect(
    await slackSender(client, extrasOrPlain(runtime), runtime).send(THREAD, page, tsAt(1)),
  ).toMatchObject({ kind });
});

it("describes a chart to screen readers under the name that Slack reads", async () => {
  const upload_url = await loopbackServer(() => ({}));
  const { client, calls } = await slackApi(() => ({ json: { ok: true, upload_url, file_id: "F1" } }));
  await upload(
    client,
    THREAD,
    { filename: "chart.png", make: async () => new Uint8Array(3), words: "Rising" },
    "Errors",
  );
  expect(calls[0]).toEqual({ filename: "chart.png", length: "3", alt_txt: "Rising" });
});

it("takes Slack's own users for bots", () => {
  const fromBot = (user) => parseWritten({ ts: tsAt(1), user, text: "Reminder" }, INSTALLATION).fromBot;
  expect(["USLACKBOT", "USLACK", "USLACK12345"].map(fromBot)).toEqual([true, true, false]);
});

describe("Socket Mode", () => {
  /** The first attempt to connect gets this answer, and later ones a socket that works. */
  async function connectAfter(first, handshakeTimeoutMs) {
    const socket = await slackSocket();
    const askedAtMs = [];
    const { url } = await slackApi(() =>
      askedAtMs.push(performance.now()) === 1 ? first : { json: { ok: true, url: socket.url } },
    );
    const { log, logged } = testRuntime();
    const receiver = new SocketReceiver("xapp-test", url, log, handshakeTimeoutMs);
    onTestFinished(() => receiver.stop());
    await receiver.start();
    expect(receiver.isConnected).toBe(false);
    await expect.poll(() => receiver.isConnected).toBe(true);
    return { askedAtMs, logged };
  }

  it("leaves a socket that never says hello, and opens another", async () => {
    const mute = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    await once(mute, "listening");
    onTestFinished(() => mute.close());
    const url = `ws://127.0.0.1:${mute.address().port}`;
    const { logged } = await connectAfter({ json: { ok: true, url } }, 1000);
    expect(logged.map(({ error }) => error)).toContain("the handshake got no answer");
    await expect.poll(() => mute.clients.size).toBe(0);
  });

  it("asks for a socket no sooner than a 429 allows", async () => {
    const { askedAtMs } = await connectAfter({ status: 429, headers: { "retry-after": "1" } });
    expect(askedAtMs[1] - askedAtMs[0]).toBeGreaterThan(990);
  });
});

it("does not send a request that timed out while the process was paused", async () => {
  const { calls, url } = await slackApi(() => ({ json: { ok: true } }));
  const post = (text) => clientOptions(url).fetch(url, { method: "POST", body: `text=${text}` });
  const late = post("late");
  // The connection is not open yet, and no timer fires before it is.
  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 22_000);
  await expect(late.finally(() => clock.mockRestore())).rejects.toThrow("timed out before it was sent");
  await post("punctual");
  expect(calls).toEqual([{ text: "punctual" }]);
});
