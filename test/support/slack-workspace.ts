import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { createEmulator } from "emulate";
import { onTestFinished } from "vitest";
import { packagePath } from "../../src/config/own-package.ts";
import { freePort } from "./free-port.ts";
import { loopbackServer } from "./http.ts";
import { slackSocket } from "./slack-socket.ts";

export const manifest = JSON.parse(readFileSync(packagePath("manifest.json"), "utf8"));

const SIGNING_SECRET = "test-signing-secret";
const NAMES = ["belay", "oncall", "second", "bystander", "alerts"];
const tokenOf = (name) => (name === "belay" ? "xoxb-test-belay" : `xoxp-test-${name}`);

/**
 * A workspace on the third-party Slack emulator, where Belay's token has the manifest's scopes and no others.
 * Belay reaches it through a tap, which records each call and lets `intercept` answer in the emulator's place.
 */
export async function slackWorkspace({ intercept, socketMode } = {}) {
  const socket = socketMode ? await slackSocket() : undefined;
  const emulator = await createEmulator({
    service: "slack",
    hostname: "127.0.0.1",
    port: await freePort(),
    seed: {
      slack: {
        strict_scopes: true,
        users: NAMES.map((name) => ({ name })),
        channels: [{ name: "incidents" }],
        tokens: NAMES.map((user) => ({
          token: tokenOf(user),
          user,
          scopes:
            user === "belay"
              ? manifest.oauth_config.scopes.bot
              : ["chat:write", "channels:read", "channels:history", "im:write", "im:history"],
        })),
      },
    },
  });
  onTestFinished(() => emulator.close());

  async function forward(method, authorization, body) {
    // The emulator shares this event loop. After a long round, it could close a kept connection just as that is used.
    const headers = {
      authorization,
      "content-type": "application/x-www-form-urlencoded",
      connection: "close",
    };
    return (
      await fetch(`http://127.0.0.1:${new URL(emulator.url).port}/api/${method}`, {
        method: "POST",
        headers,
        body,
      })
    ).json();
  }
  const api = (name, method, args = {}) =>
    forward(method, `Bearer ${tokenOf(name)}`, new URLSearchParams(args));

  const calls = [];
  const tap = await loopbackServer(async ({ url, headers }, body) => {
    const call = { method: url.split("/").at(-1), args: Object.fromEntries(new URLSearchParams(body)) };
    // The emulator has no Socket Mode.
    const emulate = async () =>
      call.method === "apps.connections.open"
        ? { ok: true, url: socket.url }
        : forward(call.method, headers.authorization, body);
    const answer = (await intercept?.(call, emulate)) ?? { json: await emulate() };
    calls.push({ ...call, reply: answer.json });
    return answer;
  });

  const identities = await Promise.all(NAMES.map((name) => api(name, "auth.test")));
  const ids = Object.fromEntries(identities.map(({ user, user_id }) => [user, user_id]));
  const channel = (await api("oncall", "conversations.list")).channels.find(
    ({ name }) => name === "incidents",
  ).id;
  return {
    ids,
    channel,
    team: identities[0].team_id,
    api,
    socket,
    callsTo: (method) => calls.filter((call) => call.method === method),
    methodsCalled: () => [...new Set(calls.map(({ method }) => method))].sort(),
    env: {
      SLACK_BOT_TOKEN: tokenOf("belay"),
      ...(socket ? { SLACK_APP_TOKEN: "xapp-test" } : { SLACK_SIGNING_SECRET: SIGNING_SECRET }),
      SLACK_API_URL: `${tap}/api/`,
    },
  };
}

/** A request as Slack signs it. */
export function signedPost(url, body, { type = "application/json", secret = SIGNING_SECRET, ageS = 0 } = {}) {
  const timestamp = Math.floor(Date.now() / 1000) - ageS;
  const signature = createHmac("sha256", secret).update(`v0:${timestamp}:${body}`).digest("hex");
  const headers = {
    "content-type": type,
    "x-slack-request-timestamp": String(timestamp),
    "x-slack-signature": `v0=${signature}`,
  };
  return fetch(`${url}/slack/events`, { method: "POST", headers, body });
}
