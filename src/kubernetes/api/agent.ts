import http from "node:http";
import https from "node:https";
import { checkServerIdentity } from "node:tls";
import { urlToHttpOptions } from "node:url";
import { proxy } from "../../network/routes.ts";
import type { Context } from "./kubeconfig.ts";

/** An agent with a connection of its own. As with kubectl, the kubeconfig's proxy-url wins over HTTPS_PROXY and NO_PROXY. */
export async function newAgentFor({
  server,
  proxyUrl,
  tlsServerName,
}: Context["cluster"]): Promise<http.Agent> {
  const isPlain = server.startsWith("http:");
  if (!proxyUrl) return proxy.routes?.agentFor(server, {}) ?? new (isPlain ? http : https).Agent();
  if (!proxyUrl.startsWith("socks")) {
    const { HttpProxyAgent, HttpsProxyAgent } = await import("hpagent");
    return new (isPlain ? HttpProxyAgent : HttpsProxyAgent)({ proxy: proxyUrl });
  }
  const { SocksProxyAgent } = await import("socks-proxy-agent");
  const name = tlsServerName || String(urlToHttpOptions(new URL(server)).hostname);
  // For a server that is given by its IP address, the library would check the certificate against "localhost".
  const options: https.AgentOptions = {
    checkServerIdentity: (_, certificate) => checkServerIdentity(name, certificate),
  };
  return new SocksProxyAgent(proxyUrl, options);
}
