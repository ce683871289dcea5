import {
  type CallToolResult,
  Client,
  ProtocolError,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { z } from "zod";
import { MistakeError, messageOf, ReadError } from "../domain/errors.ts";
import { clip, oneLine } from "../domain/phrases.ts";
import type { Runtime } from "../domain/ports/runtime.ts";
import type { Listing, OutsideTool } from "../domain/ports/sources.ts";
import { packageVersion } from "../files/package-version.ts";
import { type McpServer, toolName } from "./mcp-file.ts";
import { textOf, withoutSecrets } from "./mcp-text.ts";

const RETRY_AFTER_MS = 15_000;
/** After so many in a row, the connection is made afresh, and a program started again. */
const MAX_TIMEOUTS = 2;
const STDERR_CHARS = 2000;

/** Loose, so that an odd tool which nobody listed cannot spoil the others. */
const ToolPage = z.object({
  tools: z.array(z.looseObject({ name: z.string().catch("") })),
  nextCursor: z.string().nullish(),
});
const Tool = z.object({
  name: z.string(),
  description: z.string().catch(""),
  inputSchema: z.looseObject({ type: z.literal("object").catch("object") }).catch({ type: "object" }),
});
type Tool = z.infer<typeof Tool>;

interface Attempt {
  client: Client;
  tools: Promise<Listing<OutsideTool>>;
  startedAtMs: number;
  failedAtMs?: number;
}

/** The connection to one MCP server, made when it is first needed and again after it has failed. */
export class McpLink {
  readonly server: McpServer;
  readonly #runtime: Runtime;
  #attempt?: Attempt;
  #timeouts = 0;
  /** The last that a program wrote there, which says why it would not start. */
  #stderr = "";

  constructor(server: McpServer, runtime: Runtime) {
    this.server = server;
    this.#runtime = runtime;
  }

  /** Only those that the file lists. `tools` rejects with `ReadError`. */
  connection(): Attempt {
    const nowMs = this.#runtime.nowMs();
    if (this.#attempt && nowMs - (this.#attempt.failedAtMs ?? nowMs) < RETRY_AFTER_MS) return this.#attempt;
    const client = new Client(
      { name: "belay", version: packageVersion() },
      { versionNegotiation: { mode: "auto" } },
    );
    const attempt: Attempt = { client, tools: this.#connect(client), startedAtMs: nowMs };
    attempt.tools.catch((error: unknown) => {
      attempt.failedAtMs = this.#runtime.nowMs();
      this.#runtime.log.warn(
        { server: this.server.name, error: messageOf(error), stderr: this.#hidden(this.#stderr) },
        "An MCP server is unavailable",
      );
    });
    this.#attempt = attempt;
    return attempt;
  }

  async close(client = this.#attempt?.client): Promise<void> {
    if (this.#attempt?.client === client) this.#attempt = undefined;
    await client?.close().catch(() => {});
  }

  async #connect(client: Client): Promise<Listing<OutsideTool>> {
    const { name: server, tools: allowed, timeout_seconds } = this.server;
    const options = { timeout: timeout_seconds * 1000, signal: AbortSignal.timeout(timeout_seconds * 1000) };
    this.#stderr = "";
    try {
      await client.connect(this.#transport(), options);
      const served = new Map<string, Tool>();
      let cursor: string | undefined;
      do {
        const page = await client.request({ method: "tools/list", params: { cursor } }, ToolPage, options);
        for (const tool of page.tools)
          if (allowed.includes(tool.name)) served.set(tool.name, Tool.parse(tool));
        cursor = page.nextCursor ?? undefined;
      } while (cursor);
      client.onclose = () => void this.close(client);
      const missing = allowed.filter((name) => !served.has(name));
      return {
        items: [...served.values()].map((tool) => ({
          name: toolName(server, tool.name),
          description: this.#hidden(tool.description),
          schema: JSON.parse(JSON.stringify(tool.inputSchema), (_key, value) =>
            typeof value === "string" ? this.#hidden(value) : value,
          ),
          call: (args, signal) => this.#call(client, tool, args, signal),
        })),
        gaps: missing.map(
          (name) => `MCP server ${server}: it has no tool ${name}, which BELAY_MCP_SERVERS lists`,
        ),
      };
    } catch (error) {
      void client.close().catch(() => {});
      throw this.#failure(error);
    }
  }

  #transport(): Transport {
    const { url, headers, command: [command = "", ...args] = [], env } = this.server;
    if (url)
      return new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers, redirect: "error" } });
    // A program gets PATH, HOME and the like, and none of Belay's credentials.
    const transport = new StdioClientTransport({ command, args, env, stderr: "pipe" });
    transport.stderr?.on("data", (chunk: Buffer) => {
      this.#stderr = (this.#stderr + chunk).slice(-STDERR_CHARS);
    });
    return transport;
  }

  async #call(
    client: Client,
    tool: Tool,
    args: Record<string, unknown>,
    signal: AbortSignal,
    mayRetry = true,
  ): Promise<string> {
    const timeout = AbortSignal.timeout(this.server.timeout_seconds * 1000);
    let result: CallToolResult;
    try {
      result = await client.callTool(
        { name: tool.name, arguments: args },
        {
          signal: AbortSignal.any([signal, timeout]),
          timeout: 2 * this.server.timeout_seconds * 1000,
          toolDefinition: tool,
        },
      );
    } catch (error) {
      if (error instanceof ProtocolError) throw new MistakeError(this.#failure(error).message);
      // A server that was restarted has forgotten the session. Any other failure is this call's alone.
      const isForgotten = error instanceof SdkHttpError && [400, 404].includes(error.status);
      if (isForgotten || (timeout.aborted && ++this.#timeouts % MAX_TIMEOUTS === 0)) void this.close(client);
      if (isForgotten && mayRetry) {
        const fresh = this.connection();
        await fresh.tools;
        return this.#call(fresh.client, tool, args, signal, false);
      }
      throw this.#failure(timeout.aborted ? `no answer within ${this.server.timeout_seconds} s` : error);
    }
    this.#timeouts = 0;
    if (result.isError) throw this.#failure(textOf(result));
    return this.#hidden(textOf(result));
  }

  #failure(error: unknown): ReadError {
    const code =
      error instanceof SdkHttpError
        ? `HTTP ${error.status}`
        : (error as { cause?: { code?: string } } | undefined)?.cause?.code;
    return new ReadError(
      `MCP server ${this.server.name}${code ? ` (${code})` : ""}: ${clip(oneLine(this.#hidden(messageOf(error))), 4000)}`,
    );
  }

  #hidden(text: string): string {
    return withoutSecrets(text, this.server.secrets);
  }
}
