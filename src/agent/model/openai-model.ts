import { createRequire } from "node:module";
import OpenAI, { APIConnectionError, APIConnectionTimeoutError, APIError, type ClientOptions } from "openai";
import { z } from "zod";
import { messageOf, ProxyError } from "../../domain/errors.ts";
import { clip, oneLine, plural } from "../../domain/phrases.ts";
import {
  CHARS_IN_A_TOKEN,
  type Model,
  type ModelOutcome,
  type ModelRequest,
} from "../../domain/ports/model.ts";
import { HOUR_MS } from "../../domain/time.ts";
import { lightFetch } from "../../network/light-fetch.ts";
import { unlessAborted } from "../../runtime/pacing.ts";
import { isOutsideTool } from "../../tools/outside-tools.ts";
import { chatBody, chatCompletions } from "./chat-completions.ts";
import { responses, responsesBody } from "./responses.ts";
import { withArgumentsAsDefined } from "./tool-schemas.ts";
import { wasTruncated } from "./truncation.ts";
import { type Ask, NoReplyError, refusesOutputLimit } from "./wire.ts";

/** Nothing arrives until a reply is whole, so the caller's deadline decides. */
const REQUEST_TIMEOUT_MS = 2 * HOUR_MS;
/** For the output limit's own field, and the server's framing. */
const OVERHEAD_TOKENS = 50;
const TOO_LONG = /context.(?:length|window|size)|prompt is too long|too many tokens|maximum.{0,30}tokens/i;
/** The encoder is very slow on long text without spaces. Counting in chunks can only raise the count, which is safe. */
const CHUNK_CHARS = 500;
/** Belay's own tool definitions are plain English, so they have at least this many bytes for each token. */
const OWN_BYTES_IN_A_TOKEN = 3;
const AS_TEXT = { disallowedSpecial: new Set<string>() };

/** What models that refuse a higher output limit have been known to take. */
const LOWER_OUTPUT_LIMITS = [16_000, 8000, 4000];
const REFUSES_EFFORT =
  /reasoning[._ ]?effort|support (?:for )?(?:thinking|reasoning)|\bthink value|['"`]reasoning['"`]/i;

const Caused = z.object({ cause: z.object({ code: z.string() }) });

export interface ModelSettings {
  name: string;
  api: "chat" | "responses";
  /** A function gives a token that expires. */
  apiKey?: string | (() => Promise<string>);
  /** What to name when the server refuses it. */
  credential: string;
  baseUrl?: string;
  headers?: Record<string, string>;
  reasoningEffort?: string;
}

class CompatibleClient extends OpenAI {
  /** The SDK holds the body for as long as the model thinks. As bytes, it takes half the memory. */
  protected override async prepareRequest(request: RequestInit): Promise<void> {
    if (typeof request.body === "string") request.body = Buffer.from(request.body);
  }

  /** The SDK drops an error's body unless it is `{ error }`. Mistral's is bare, and Gemini's is in a list. */
  protected override makeStatusError(
    status: number,
    body: object | undefined,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    const first = Array.isArray(body) ? body[0] : body;
    return super.makeStatusError(status, { error: first?.error ?? first }, text, headers);
  }
}

export function openAiModel(settings: ModelSettings): Model {
  const { name, api, apiKey, credential, baseUrl, headers, reasoningEffort } = settings;
  const client = new CompatibleClient({
    // A local server needs no key, but the SDK insists on one.
    apiKey: typeof apiKey === "function" ? naming(credential, apiKey) : (apiKey ?? "none"),
    baseURL: baseUrl,
    defaultHeaders: headers,
    timeout: REQUEST_TIMEOUT_MS,
    // Belay never streams a reply, which is all that the SDK would need more of a response for.
    fetch: lightFetch as unknown as ClientOptions["fetch"],
    maxRetries: 1,
    logLevel: "off",
  });
  const ask = adapting((api === "chat" ? chatCompletions : responses)(client, name), reasoningEffort);
  return {
    tokensIn: (request, limit) =>
      OVERHEAD_TOKENS +
      countTokens(
        (api === "chat" ? chatBody : responsesBody)(request, name),
        limit - OVERHEAD_TOKENS,
        JSON.stringify(request.tools.filter((tool) => !isOutsideTool(tool.name))).length,
      ),

    async complete(request, signal) {
      try {
        // The SDK ignores the signal while it waits for a server's Retry-After.
        return await unlessAborted(answerOfWhole(ask, request, signal), signal);
      } catch (error) {
        const isTooLong =
          error instanceof APIError &&
          (error.status === 413 || (error.status !== 429 && TOO_LONG.test(`${error.code} ${error.message}`)));
        return { kind: "failed", reason: reasonOf(error, credential), isTooLong };
      }
    },
  };
}

/** Drops the effort, or lowers the output limit, for a model that refuses it, and remembers that. */
function adapting(ask: Ask, reasoningEffort: string | undefined): Ask {
  let effort = reasoningEffort;
  let outputLimit = Infinity;
  return async function adapted(request, signal) {
    const sent = { effort, maxOutputTokens: Math.min(request.maxOutputTokens, outputLimit) };
    try {
      return await ask({ ...request, maxOutputTokens: sent.maxOutputTokens }, signal, sent.effort);
    } catch (error) {
      const lower = LOWER_OUTPUT_LIMITS.find((limit) => limit < sent.maxOutputTokens);
      if (sent.effort && error instanceof APIError && REFUSES_EFFORT.test(error.message)) effort = undefined;
      else if (lower && refusesOutputLimit(error)) outputLimit = Math.min(outputLimit, lower);
      else throw error;
      return adapted(request, signal);
    }
  };
}

async function answerOfWhole(ask: Ask, request: ModelRequest, signal: AbortSignal): Promise<ModelOutcome> {
  const reply = await ask(request, signal);
  if (!(await wasTruncated(request, reply, (other) => ask(other, signal))))
    return { kind: "replied", reply: withArgumentsAsDefined(reply, request.tools) };
  return {
    kind: "failed",
    reason: `its server read only ${plural(reply.inputTokens ?? 0, "token")} of the request and dropped the rest`,
    isTruncated: true,
  };
}

function naming(credential: string, token: () => Promise<string>): () => Promise<string> {
  return () =>
    token().catch((error: unknown) => {
      throw new NoReplyError(`${credential} got no token: ${messageOf(error)}`);
    });
}

function reasonOf(error: unknown, credential: string): string {
  if (error instanceof APIConnectionTimeoutError) return "it did not answer in time";
  if (error instanceof APIConnectionError) {
    if (error.cause instanceof ProxyError) return error.cause.message;
    const code = Caused.safeParse(error).data?.cause.code;
    // A refused connection needs no more words. An unknown name or certificate does.
    return `its server could not be reached${code && code !== "ECONNREFUSED" ? ` (${code})` : ""}`;
  }
  // The server's own words would quote part of the key.
  if (error instanceof APIError && error.status === 401) return `its server refused ${credential} (HTTP 401)`;
  const words = clip(oneLine(messageOf(error)), 200);
  if (error instanceof NoReplyError) return words;
  return error instanceof APIError ? `its server answered ${words}` : `its reply could not be read: ${words}`;
}

/** The size of a value as JSON: at least a token for four characters, and by OpenAI's o200k_base where that could exceed the limit. */
export function countTokens(value: unknown, limit: number, ownBytes = 0): number {
  const json = JSON.stringify(value);
  const least = Math.ceil(json.length / CHARS_IN_A_TOKEN);
  // No token is shorter than a byte, so most requests fit without the encoder, which is slow to load and large.
  const most = Buffer.byteLength(json) - ownBytes + ownBytes / OWN_BYTES_IN_A_TOKEN;
  if (least > limit || most <= limit) return least;
  const { countTokens: count }: typeof import("gpt-tokenizer/encoding/o200k_base") = createRequire(
    import.meta.url,
  )("gpt-tokenizer/encoding/o200k_base");
  let tokens = 0;
  for (let at = 0; at < json.length && tokens <= limit; at += CHUNK_CHARS)
    tokens += count(json.slice(at, at + CHUNK_CHARS), AS_TEXT);
  return Math.max(tokens, least);
}
