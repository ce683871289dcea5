// The same on Vercel's Chat SDK, with its Redis state.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { createSlackAdapter } from "@chat-adapter/slack";
import { createRedisState } from "@chat-adapter/state-redis";
import { Chat } from "chat";
import { askModel } from "./model.mjs";

const {
  SLACK_BOT_TOKEN: botToken,
  SLACK_SIGNING_SECRET: signingSecret,
  SLACK_API_URL: apiUrl,
  REDIS_URL: url,
} = process.env;
const bot = new Chat({
  userName: "belay",
  adapters: { slack: createSlackAdapter({ botToken, signingSecret, apiUrl }) },
  state: createRedisState({ url }),
  logger: "error",
});
bot.onNewMention(async (thread, message) => {
  await thread.subscribe();
  const placeholder = await thread.post("Looking into it…");
  await placeholder.edit(await askModel(message.text));
});
await bot.initialize();

const server = createServer(async (request, response) => {
  const { method, headers } = request;
  const answer = await bot.webhooks.slack(
    new Request(`http://127.0.0.1${request.url}`, { method, headers, body: await buffer(request) }),
  );
  response.writeHead(answer.status).end(await answer.text());
}).listen(0, "127.0.0.1", () => process.stdout.write(`http://127.0.0.1:${server.address().port}\n`));
