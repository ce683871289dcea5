import { type McpServer, mcpFile } from "../sources/mcp-file.ts";
import { loadFile } from "./load-file.ts";
import type { Settings } from "./settings.ts";

export async function loadMcpServers({
  BELAY_MCP_SERVERS: file,
  environment,
}: Settings): Promise<McpServer[]> {
  return file ? loadFile("BELAY_MCP_SERVERS", file, mcpFile(environment), "servers:") : [];
}
