import {
  type CallToolResult,
  Client,
  ProtocolError,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { MistakeError, messageOf, ReadError } from "../domain/errors.ts";
import { clip, oneLine } from "../domain/phrases.ts";
import type { Runtime } from "../domain/ports/runtime.ts";
import type { OutsideTool } from "../domain/ports/sources.ts";
import { packageVersion } from "../files/package-version.ts";
import { type McpServer, toolName } from "./mcp-file.ts";

const RETRY_AFTER_MS = 15_000;
/** After so many in a row, the connection is made afresh, and a program started again. */
const MAX_TIMEOUTS = 2;
/** A shorter value, such as a port, would blank out innocent text. */
const MIN_SECRET_CHARS = 8;

interface Attempt {
  client: Client;
  tools: Promise<OutsideTool[]>;
  startedAtMs: number;
  failedAtMs?: number;
}

/** The connection to one MCP server, made when it is first needed and again after it has failed. */
export class McpLink {
  readonly server: McpServer;
  readonly #runtime: Runtime;
  #attempt?: Attempt;
  #timeouts = 0;

  constructor(server: McpServer, runtime: Runtime) {
    this.server = server;
    this.#runtime = runtime;
  }

  /** Only those that the file lists. `tools` rejects with `ReadError`. */
  connection(): Pick<Attempt, "tools" | "startedAtMs"> {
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
        { server: this.server.name, error: messageOf(error) },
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

  async #connect(client: Client): Promise<OutsideTool[]> {
    const { name: server, tools: allowed, timeout_seconds } = this.server;
    const options = { timeout: timeout_seconds * 1000, signal: AbortSignal.timeout(timeout_seconds * 1000) };
    try {
      await client.connect(this.#transport(), options);
      const served = new Map(
        (await client.listTools(undefined, options)).tools.map((tool) => [tool.name, tool]),
      );
      client.onclose = () => void this.close(client);
      const missing = allowed.filter((name) => !served.has(name));
      if (missing.length > 0)
        this.#runtime.log.warn({ server, missing }, "An MCP server lacks tools that BELAY_MCP_SERVERS lists");
      return [...served.values()]
        .filter(({ name }) => allowed.includes(name))
        .map(({ name, description = "", inputSchema }) => ({
          name: toolName(server, name),
          description: this.#hidden(description),
          schema: inputSchema,
          call: (args, signal) => this.#call(client, name, args, signal),
        }));
    } catch (error) {
      void client.close().catch(() => {});
      throw this.#failure(error);
    }
  }

  #transport(): Transport {
    const { url, headers, command: [command = "", ...args] = [], env } = this.server;
    // A program gets PATH, HOME and the like, and none of Belay's credentials.
    return url
      ? new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers, redirect: "error" } })
      : new StdioClientTransport({ command, args, env, stderr: "ignore" });
  }

  async #call(
    client: Client,
    name: string,
    args: Record<string, unknown>,
    signal: AbortSignal,
  ): Promise<string> {
    const timeout = AbortSignal.timeout(this.server.timeout_seconds * 1000);
    let result: CallToolResult;
    try {
      result = await client.callTool(
        { name, arguments: args },
        { signal: AbortSignal.any([signal, timeout]), timeout: 2 * this.server.timeout_seconds * 1000 },
      );
    } catch (error) {
      if (error instanceof ProtocolError) throw new MistakeError(this.#failure(error).message);
      if (timeout.aborted ? ++this.#timeouts % MAX_TIMEOUTS === 0 : !signal.aborted) void this.close(client);
      throw this.#failure(timeout.aborted ? `no answer within ${this.server.timeout_seconds} s` : error);
    }
    this.#timeouts = 0;
    if (result.isError) throw this.#failure(textOf(result));
    return this.#hidden(textOf(result));
  }

  #failure(error: unknown): ReadError {
    const code = (error as { cause?: { code?: string } } | undefined)?.cause?.code;
    return new ReadError(
      `MCP server ${this.server.name}: ${clip(oneLine(this.#hidden(messageOf(error))), 4000)}${code ? ` (${code})` : ""}`,
    );
  }

  #hidden(text: string): string {
    return this.server.secrets.reduce(
      (rest, secret) => (secret.length < MIN_SECRET_CHARS ? rest : rest.replaceAll(secret, "***")),
      text,
    );
  }
}

function textOf({ content, structuredContent }: CallToolResult): string {
  const parts = content.map((part) => {
    if (part.type === "text") return part.text;
    return part.type === "resource" && "text" in part.resource
      ? part.resource.text
      : `[${part.type}, which Belay cannot read]`;
  });
  return parts.join("\n") || JSON.stringify(structuredContent) || "The tool returned nothing.";
}
