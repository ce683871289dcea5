// A bare Bolt bot that stores nothing: a placeholder, one model call and an edit.
import bolt from "@slack/bolt";
import { askModel } from "./model.mjs";

const {
  SLACK_BOT_TOKEN: token,
  SLACK_SIGNING_SECRET: signingSecret,
  SLACK_API_URL: slackApiUrl,
} = process.env;
const app = new bolt.App({ token, signingSecret, clientOptions: { slackApiUrl }, logLevel: "error" });
app.event("app_mention", async ({ event: { channel, ts: thread_ts, text }, client }) => {
  const { ts } = await client.chat.postMessage({ channel, thread_ts, text: "Looking into it…" });
  await client.chat.update({ channel, ts, text: await askModel(text) });
});
const server = await app.start({ host: "127.0.0.1", port: 0 });
process.stdout.write(`http://127.0.0.1:${server.address().port}\n`);
