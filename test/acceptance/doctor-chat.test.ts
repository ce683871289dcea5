import { describe, expect, it } from "vitest";
import { checkup, policyFile } from "../support/doctor.ts";
import { loopbackServer } from "../support/http.ts";
import { manifest, slackWorkspace } from "../support/slack-workspace.ts";
import { ONCALL_GROUP_ID, teamsTenant } from "../support/teams-tenant.ts";

describe("Slack", () => {
  const SCOPES = manifest.oauth_config.scopes.bot;
  /** Slack lists a token's scopes in a header, which the tap does not pass on. */
  const granting = (scopes) => async (_call, emulate) => ({
    json: await emulate(),
    headers: { "x-oauth-scopes": scopes.join(",") },
  });

  it("passes a sound app, and neither posts nor opens a socket", async () => {
    const slack = await slackWorkspace({ socketMode: true, intercept: granting(SCOPES) });
    const words = await checkup("Slack", {
      ...slack.env,
      BELAY_CHECK_CHANNELS: `slack:${slack.channel}`,
      BELAY_POLICY: policyFile({ approvers: { oncall: [`slack:${slack.ids.oncall}`] } }),
    });
    expect(words).toMatch(/^ok: Signed in to .* as @belay\.\nok: The token has all 13 scopes/);
    expect(words).toContain("ok: Belay is in #incidents.");
    expect(words).toContain("ok: Slack accepts SLACK_APP_TOKEN");
    expect(words).not.toMatch(/^(?!ok)/m);
    expect(slack.methodsCalled()).toEqual([
      "apps.connections.open",
      "auth.test",
      "conversations.info",
      "users.info",
    ]);
  });

  it("tells a scope that is needed from one that is not", async () => {
    const kept = SCOPES.filter((scope) => !["chat:write", "files:write"].includes(scope));
    const words = await checkup("Slack", (await slackWorkspace({ intercept: granting(kept) })).env);
    expect(words).toMatch(/^failure: The token lacks chat:write\. => .*reinstall the app/m);
    expect(words).toMatch(/^warning: The token lacks files:write, so charts are posted as text/m);
    expect(words).toMatch(/^unchecked: .*SLACK_SIGNING_SECRET/m);
  });

  it("names each channel and approver that will not work", async () => {
    const answers = {
      COUTSIDE: { ok: true, channel: { name: "ops", is_member: false } },
      COLD: { ok: true, channel: { name: "old", is_archived: true } },
      SEMPTY: { ok: true, users: [] },
    };
    const slack = await slackWorkspace({
      intercept: ({ args }) =>
        answers[args.channel ?? args.usergroup] && { json: answers[args.channel ?? args.usergroup] },
    });
    const words = await checkup("Slack", {
      ...slack.env,
      BELAY_CHECK_CHANNELS: "slack:COUTSIDE,slack:COLD,slack:CNONE",
      BELAY_POLICY: policyFile({ approvers: { oncall: ["slack:UNOBODY", "slack-group:SEMPTY"] } }),
    });
    expect(words).toMatch(/^unchecked: The answer did not list the token's scopes/m);
    expect(words).toMatch(/^failure: Belay is not in #ops .* => .*\/invite/m);
    expect(words).toMatch(/^failure: #old \(COLD\) is archived/m);
    expect(words).toMatch(/^failure: .*CNONE \(channel_not_found\)/m);
    expect(words).toMatch(/^warning: The approver group SEMPTY is empty/m);
    expect(words).toMatch(/^warning: The approver UNOBODY cannot approve \(user_not_found\)/m);
  });

  const answering = async (answer) => {
    const SLACK_API_URL = await loopbackServer(() => answer);
    return checkup("Slack", { SLACK_BOT_TOKEN: "xoxb-1", SLACK_APP_TOKEN: "xapp-1", SLACK_API_URL });
  };

  it("says where to get each token that is refused", async () => {
    expect((await answering({ json: { ok: false, error: "invalid_auth" } })).split("\n")).toEqual([
      expect.stringMatching(
        /^failure: Slack refused SLACK_BOT_TOKEN \(invalid_auth\).* => .*OAuth & Permissions/,
      ),
      expect.stringMatching(
        /^failure: Slack refused SLACK_APP_TOKEN \(invalid_auth\).* => .*connections:write/,
      ),
    ]);
  });

  it.each([
    [{ text: "<html>Sign in</html>" }, "not Slack's API"],
    ["hang up", "other side closed"],
  ])("does not blame the token for %j", async (answer, cause) => {
    expect(await answering(answer)).toMatch(new RegExp(`^failure: .*${cause}.* => .*SLACK_API_URL.*$`));
  });
});

describe("Teams", () => {
  const CHANNEL = "19:ops@thread.tacv2";
  const named = () => ({
    BELAY_CHECK_CHANNELS: `teams:${CHANNEL}`,
    BELAY_POLICY: policyFile({ approvers: { oncall: [`teams-group:${ONCALL_GROUP_ID}`] } }),
  });

  it("passes a sound bot, and only reads", async () => {
    const { env, microsoft, calls } = await teamsTenant();
    const words = await checkup("Teams", { ...env, ...named() }, { microsoft });
    expect(words.match(/^\w+/gm)).toEqual(["ok", "ok", "ok", "ok", "unchecked"]);
    expect(words).toContain(`Belay is in the team of ${CHANNEL}`);
    expect(calls.map(({ method }) => method)).toEqual(["GET", "GET", "GET"]);
  });

  it("names a team without the app, missing Graph permissions and keys out of reach", async () => {
    const { env, microsoft } = await teamsTenant({ intercept: () => ({ status: 403 }) });
    const openIdMetadataUrl = await loopbackServer(() => "hang up");
    const words = await checkup(
      "Teams",
      { ...env, ...named() },
      { microsoft: { ...microsoft, openIdMetadataUrl } },
    );
    expect(words).toMatch(/^failure: The keys .* => Let this machine reach 127\.0\.0\.1/m);
    expect(words).toMatch(/^failure: .*\(HTTP 403\)\. => .*add the app to its team/m);
    expect(words).toMatch(/^failure: The approver group .* => .*GroupMember\.Read\.All/m);
  });

  it.each([
    ["AADSTS7000215: Invalid client secret provided.", "value, not its id"],
    ["AADSTS7000222: The provided client secret keys are expired.", "Make a new client secret"],
    ["AADSTS90002: Tenant not found.", "Copy TEAMS_TENANT_ID"],
    ["no route to the-client-secret", "this machine can reach Entra"],
  ])("gives the fix for %s", async (message, fix) => {
    const { env, microsoft, calls } = await teamsTenant();
    const credential = { getToken: () => Promise.reject(new Error(message)) };
    const words = await checkup(
      "Teams",
      { ...env, ...named(), TEAMS_MANAGED_IDENTITY: "", TEAMS_APP_PASSWORD: "the-client-secret" },
      { microsoft: { ...microsoft, credential } },
    );
    expect(words).toMatch(new RegExp(`^failure: Entra gave the bot no token.* => .*${fix}`));
    expect(words).not.toContain("the-client-secret");
    expect(calls).toEqual([]);
  });

  it("warns of an emulator's lack of authentication", async () => {
    const { env, microsoft } = await teamsTenant({ auth: false });
    expect(await checkup("Teams", env, { microsoft })).toMatch(/^warning: TEAMS_NO_AUTH is set/);
  });
});
