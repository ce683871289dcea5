import { lightServer } from "./light-server.ts";

export const ANSWER = "The model has answered";

/** It repeats each ticket such as `ticket7x` that came since its last answer. `around` may delay or fail the call. */
export async function lightModel(around) {
  const url = await lightServer(({ socket }, body) =>
    around(
      () => {
        const { messages } = JSON.parse(body);
        const since = JSON.stringify(
          messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1),
        );
        const tickets = [...new Set(since.match(/ticket\d+x/g))];
        const message = { role: "assistant", content: `${ANSWER} ${tickets.join(" ")}` };
        return { json: { choices: [{ message }], usage: { total_tokens: 100 } } };
      },
      body,
      socket,
    ),
  );
  return { BELAY_MODEL: "scripted", OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: "test-key" };
}
