import { createHmac } from "node:crypto";
import { EventEmitter } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { lightServer } from "./light-server.ts";

const SECRET = "load-signing-secret";
const agent = new Agent({ keepAlive: true, timeout: 4000 });

/**
 * Just enough of Slack for thousands of threads, at little cost to the machine that it shares. It emits `message`
 * for each post and edit. `around` may delay or fail a call, before or after `perform`, and is told its token.
 */
export async function lightSlack(around = (_method, _args, perform) => perform()) {
  const threads = new Map();
  const byTs = new Map();
  const events = new EventEmitter().setMaxListeners(0);
  let count = 0;
  const newTs = () => `1700000000.${String(++count).padStart(6, "0")}`;

  function show(message, { text: summary = "", markdown_text, blocks = [] }) {
    const shown = typeof blocks === "string" ? blocks : JSON.stringify(blocks);
    events.emit(
      "message",
      Object.assign(message, { text: markdown_text ?? summary, shown, atMs: performance.now() }),
    );
    return { ts: message.ts, channel: "C1" };
  }
  const methods = {
    "auth.test": () => ({ team_id: "T1", user_id: "UBELAY", bot_id: "BBELAY" }),
    "users.info": ({ user }) => ({ user: { id: user, team_id: "T1", name: user, profile: {} } }),
    "conversations.info": () => ({ channel: {} }),
    "conversations.replies": ({ ts }) => ({
      messages: (threads.get(ts) ?? []).map((one) => ({
        ts: one.ts,
        user: "UBELAY",
        blocks: JSON.parse(one.shown),
      })),
    }),
    "chat.postMessage"(args) {
      const message = { ts: newTs(), root: args.thread_ts };
      byTs.set(message.ts, message);
      threads.set(message.root, [...(threads.get(message.root) ?? []), message]);
      return show(message, args);
    },
    "files.getUploadURLExternal": () => ({ upload_url: `${url}/upload`, file_id: "F1" }),
    "chat.update": (args) => show(byTs.get(args.ts), args),
  };
  const url = await lightServer(({ url: path, headers }, body) => {
    const method = path.split("/").at(-1);
    if (method === "upload") return {};
    const args = headers["content-type"]?.includes("json")
      ? JSON.parse(body)
      : Object.fromEntries(new URLSearchParams(body));
    return around(
      method,
      args,
      () => ({ json: { ok: true, ...methods[method]?.(args) } }),
      headers.authorization ?? args.token,
    );
  });

  return {
    events,
    env: { SLACK_BOT_TOKEN: "xoxb-load", SLACK_SIGNING_SECRET: SECRET, SLACK_API_URL: `${url}/api/` },
    replies: (root) => threads.get(root) ?? [],
    keyOf: (root) => `slack/T1/C1/${root}`,
    approval,
    proposalOn,
    /** An empty answer closes the dialog. */
    isRecorded: (answer) => answer === "",
    forget(root) {
      for (const { ts } of threads.get(root) ?? []) byTs.delete(ts);
      threads.delete(root);
    },
    /** An event's body, which starts a thread unless it is given one. */
    event(words, { user = "UASKER", root, mentions = true } = {}) {
      const ts = newTs();
      const event = {
        type: mentions ? "app_mention" : "message",
        user,
        team: "T1",
        channel: "C1",
        ts,
        thread_ts: root,
        text: mentions ? `<@UBELAY> ${words}` : words,
      };
      return {
        root: root ?? ts,
        body: JSON.stringify({ type: "event_callback", team_id: "T1", event_id: `Ev${ts}`, event }),
      };
    },
  };
}

export const proposalOn = ({ shown }) => /"value":"([\w-]+)","action_id":"approve"/.exec(shown)?.[1];

/** The body of a submitted rationale. */
export function approval(proposalId, user, verdict = "approve") {
  const view = {
    type: "modal",
    callback_id: "decision",
    private_metadata: JSON.stringify({ proposalId, verdict, channel: "C1" }),
    state: { values: { note: { note: { value: "it is wedged" } } } },
  };
  return new URLSearchParams({
    payload: JSON.stringify({ type: "view_submission", team: { id: "T1" }, user: { id: user }, view }),
  }).toString();
}

/** Takes a body of Teams too. Resolves with status 0 when there is no answer in time. */
export function deliverTo(url, body, timeoutMs = 60_000) {
  const timestamp = Math.floor(Date.now() / 1000);
  const headers = {
    "content-type": body.startsWith("{") ? "application/json" : "application/x-www-form-urlencoded",
    "x-slack-request-timestamp": timestamp,
    "x-slack-signature": `v0=${createHmac("sha256", SECRET).update(`v0:${timestamp}:${body}`).digest("hex")}`,
  };
  return new Promise((resolve) => {
    request(
      url + (body.startsWith('{"channelId":"msteams"') ? "/api/messages" : "/slack/events"),
      { method: "POST", headers, agent, signal: AbortSignal.timeout(timeoutMs) },
      async (response) =>
        resolve({ status: response.statusCode, text: await text(response).catch(() => "cut off") }),
    )
      .on("error", () => resolve({ status: 0 }))
      .end(body);
  });
}
