import OpenAI, { APIConnectionError, APIConnectionTimeoutError, APIError } from "openai";
import { messageOf } from "../domain/errors.ts";
import { clip, oneLine } from "../domain/phrases.ts";
import type { Model } from "../domain/ports/model.ts";
import { chatBody, chatCompletions } from "./chat-completions.ts";
import { countTokens } from "./count-tokens.ts";
import { responses, responsesBody } from "./responses.ts";

const REQUEST_TIMEOUT_MS = 60_000;
/** For the output limit's own field, and the server's framing. */
const OVERHEAD_TOKENS = 50;
const TOO_LONG = /context.(?:length|window|size)|prompt is too long|too many tokens|maximum.{0,30}tokens/i;

export interface ModelSettings {
  name: string;
  api: "chat" | "responses";
  /** A function gives a token that expires. */
  apiKey?: string | (() => Promise<string>);
  /** What to name when the server refuses it. */
  credential: string;
  baseUrl?: string;
  headers?: Record<string, string>;
}

export function openAiModel({ name, api, apiKey, credential, baseUrl, headers }: ModelSettings): Model {
  const client = new OpenAI({
    // A local server needs no key, but the SDK insists on one.
    apiKey: apiKey ?? "none",
    baseURL: baseUrl,
    defaultHeaders: headers,
    timeout: REQUEST_TIMEOUT_MS,
    maxRetries: 1,
    logLevel: "off",
  });
  const ask = api === "chat" ? chatCompletions(client, name) : responses(client, name);
  return {
    tokensIn: (request, limit) =>
      OVERHEAD_TOKENS +
      countTokens((api === "chat" ? chatBody : responsesBody)(request, name), limit - OVERHEAD_TOKENS),

    async complete(request, signal) {
      try {
        return { kind: "replied", reply: await unlessAborted(ask(request, signal), signal) };
      } catch (error) {
        const isTooLong =
          error instanceof APIError &&
          (error.status === 413 || (error.status !== 429 && TOO_LONG.test(`${error.code} ${error.message}`)));
        return { kind: "failed", reason: reasonOf(error, credential), isTooLong };
      }
    },
  };
}

/** The SDK sleeps out a server's Retry-After without looking at the signal. */
function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

function reasonOf(error: unknown, credential: string): string {
  if (error instanceof APIConnectionTimeoutError) return "it did not answer in time";
  if (error instanceof APIConnectionError) return "its server could not be reached";
  // The server's own words would quote part of the key.
  if (error instanceof APIError && error.status === 401) return `its server refused ${credential} (HTTP 401)`;
  const words = clip(oneLine(messageOf(error)), 200);
  return error instanceof APIError ? `its server answered ${words}` : `its reply could not be read: ${words}`;
}
