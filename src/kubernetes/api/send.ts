import http from "node:http";
import https from "node:https";
import { text } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { packageVersion } from "../../config/own-package.ts";
import { ConfigError, ReadError } from "../../domain/errors.ts";
import { proxy } from "../../network/routes.ts";
import type { ResourceType } from "../known-kinds.ts";
import { newAgentFor } from "./agent.ts";
import { credentialsOf } from "./credentials.ts";
import type { Context } from "./kubeconfig.ts";

/** An idle connection is closed before a load balancer would drop it unannounced. */
const POOL = { keepAlive: true, timeout: 30_000, maxSockets: 64 };

export interface ApiRequest {
  method: "GET" | "PATCH" | "POST";
  path: string;
  query: Record<string, string>;
  /** With PATCH, a JSON Patch. */
  body?: unknown;
  signal: AbortSignal;
}

export interface ApiResponse {
  status: number;
  body: string;
  /** From `Retry-After`. */
  retryAfterMs?: number;
}

export type Send = (request: ApiRequest) => Promise<ApiResponse>;

/**
 * Sends each request once, unless it is refused with 401 and the kubeconfig has other credentials by then.
 * The library supplies the credentials; its generated clients are not used, because they drop the fields
 * that they do not know, which a template that is written back must keep.
 */
export function sender(loaded: Context): Send {
  const userAgent = `belay/${packageVersion()}`;
  const pool = proxy.routes?.tunnelAgent(POOL) ?? new https.Agent(POOL);
  let current = loginOf(loaded);

  async function exchange(
    { config }: Login,
    base: https.RequestOptions,
    { method, path, query, body, signal }: ApiRequest,
  ): Promise<ApiResponse> {
    const { cluster } = config;
    const url = new URL(`${cluster.server}${path}?${new URLSearchParams(query)}`);
    const type = method === "PATCH" ? "application/json-patch+json" : "application/json";
    const headers = {
      ...base.headers,
      "user-agent": userAgent,
      ...(method !== "GET" && { "content-type": type }),
    };
    // A write gets a new connection: on a stale one, its outcome would be unknown.
    const isPooled = method === "GET" && !cluster.proxyUrl && url.protocol === "https:";
    const agent = isPooled ? pool : await newAgentFor(cluster);
    const options = { ...base, method, headers, signal, agent };
    const response = await new Promise<http.IncomingMessage>((resolve, reject) => {
      (url.protocol === "http:" ? http : https)
        .request(url, options, resolve)
        .on("error", reject)
        .end(body === undefined ? undefined : asGoWrites(body));
    });
    const retryAfterMs = Number(response.headers["retry-after"]) * 1000 || undefined;
    return { status: response.statusCode ?? 0, body: await text(response), retryAfterMs };
  }

  return async (request) => {
    request.signal.throwIfAborted();
    const used = current;
    const tried = await used.credentials(request.signal);
    const response = await exchange(used, tried, request);
    if (response.status !== 401) return response;
    // Requests that are refused together share one reload of the kubeconfig, and so one run of a plugin.
    if (current === used) current = readAgain(used);
    const renewed = current;
    const fresh = await renewed.credentials(request.signal);
    // The server answers 401 before it looks at what is asked, so not even a write has been applied.
    return isDeepStrictEqual(proofIn(fresh), proofIn(tried)) ? response : exchange(renewed, fresh, request);
  };
}

interface Login {
  config: Context;
  credentials: ReturnType<typeof credentialsOf>;
}

function loginOf(config: Context): Login {
  return { config, credentials: credentialsOf(config) };
}

/** This also forgets the token that a plugin gave. A file that is half written is read at the next 401. */
function readAgain(old: Login): Login {
  try {
    return loginOf(old.config.readAgain());
  } catch (error) {
    if (error instanceof ConfigError) return old;
    throw error;
  }
}

function proofIn({ headers, auth, cert }: https.RequestOptions): unknown {
  return { headers, auth, cert };
}

/** A patch's `test` compares the raw JSON of strings, so this escapes the same characters as the server does. */
function asGoWrites(body: unknown): string {
  return JSON.stringify(body).replace(
    /[<>&\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function groupPath({ group, version }: Pick<ResourceType, "group" | "version">): string {
  return group ? `/apis/${group}/${version}` : `/api/${version}`;
}

export function resourcePath(type: ResourceType, namespace?: string, name?: string): string {
  const parts = [...(namespace ? ["namespaces", namespace] : []), type.plural, ...(name ? [name] : [])];
  return `${groupPath(type)}/${parts.map(encodeURIComponent).join("/")}`;
}

/** A proxy's login page comes with HTTP 200 too. */
export function answerOf<T>(schema: z.ZodType<T>, body: string): T {
  try {
    return schema.parse(JSON.parse(body));
  } catch (cause) {
    throw new ReadError("the answer did not come from the API server", { cause });
  }
}

const Cause = z.object({ reason: z.string().optional(), message: z.string().optional() });
const Failure = z.object({
  message: z.string(),
  details: z.object({ causes: z.array(Cause).optional() }).optional(),
});

/** The API server's own words for a failure. */
export function failureOf({ status, body }: ApiResponse): string {
  try {
    const { message, details } = Failure.parse(JSON.parse(body));
    const budgets = details?.causes?.filter(({ reason }) => reason === "DisruptionBudget") ?? [];
    return `${[message, ...budgets.map((cause) => cause.message)].join(" ")} (HTTP ${status})`;
  } catch {
    return `HTTP ${status}`;
  }
}
