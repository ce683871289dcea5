import { EventEmitter } from "node:events";
import { threadKey } from "../../../src/domain/thread.ts";
import { lightServer } from "./light-server.ts";

const BELAY = { id: "28:belay", name: "Belay" };

/**
 * Just enough of Teams' connector, as an emulator without tokens, in the shapes of `lightSlack`. A thread's root is
 * its conversation's id. Each has a channel of its own, since Belay paces what it sends to one.
 */
export async function lightTeams(around) {
  const threads = new Map();
  const events = new EventEmitter();
  let count = 0;
  const newId = () => String(1_700_000_000_000 + ++count);
  const replies = (root) => threads.get(root) ?? [];

  function send(root, id, body) {
    const message = id ? replies(root).find((one) => one.id === id) : { id: newId(), root };
    if (!id) threads.set(root, [...replies(root), message]);
    const { summary: text, attachments } = JSON.parse(body);
    events.emit(
      "message",
      Object.assign(message, { text, shown: JSON.stringify(attachments), isEdited: !!id }),
    );
    return { json: { id: message.id } };
  }
  const url = await lightServer(({ method, url: path }, body) => {
    const [root, resource, id] = path.split("/").slice(3).map(decodeURIComponent);
    return around(`${method} ${root}`, () =>
      resource === "members" ? { json: { name: id } } : send(root, id, body),
    );
  });

  const activity = (root, user, rest) =>
    JSON.stringify({
      channelId: "msteams",
      serviceUrl: `${url}/`,
      from: { id: `29:${user}`, aadObjectId: user },
      recipient: BELAY,
      conversation: { id: root, conversationType: "channel", tenantId: "tenant" },
      ...rest,
    });
  return {
    events,
    env: { TEAMS_NO_AUTH: "true", TEAMS_SERVICE_URL: url },
    replies,
    keyOf(conversation) {
      const [channel, root] = conversation.split(";messageid=");
      return threadKey({ platform: "teams", installation: "tenant", channel, root });
    },
    event(words, { user, root: given }) {
      const id = newId();
      const root = given ?? `19:c${id}@thread.tacv2;messageid=${id}`;
      const entities = [{ type: "mention", text: "<at>Belay</at>", mentioned: BELAY }];
      return {
        root,
        body: activity(root, user, { type: "message", id, text: `<at>Belay</at> ${words}`, entities }),
      };
    },
    approval(proposalId, user, verb, root) {
      const action = { verb, data: { proposalId, rationale: "it is wedged" } };
      return activity(root, user, { type: "invoke", name: "adaptiveCard/action", value: { action } });
    },
    proposalOn: ({ shown }) => /"verb":"approve".*?"proposalId":"([\w-]+)"/.exec(shown)?.[1],
    isRecorded: (answer) => answer.includes("is recorded"),
  };
}
