import { readFileSync } from "node:fs";
import type { RequestOptions } from "node:https";
import { AzureAuth } from "@kubernetes/client-node/dist/azure_auth.js";
import { ExecAuth } from "@kubernetes/client-node/dist/exec_auth.js";
import { FileAuth } from "@kubernetes/client-node/dist/file_auth.js";
import { GoogleCloudPlatformAuth } from "@kubernetes/client-node/dist/gcp_auth.js";
import { OpenIDConnectAuth } from "@kubernetes/client-node/dist/oidc_auth.js";
import { messageOf } from "../../domain/errors.ts";
import { clip, oneLine } from "../../domain/phrases.ts";
import { unlessAborted } from "../../runtime/pacing.ts";
import type { Context } from "./kubeconfig.ts";

/** A plugin run that takes longer than this counts as hung, and no longer blocks a new run. */
const PLUGIN_PATIENCE_MS = 5 * 60_000;
const PROXY_SCHEME = /^(?:https?|socks(?:4a?|5h?)?):\/\//i;
const PROVIDERS = [AzureAuth, GoogleCloudPlatformAuth, ExecAuth, FileAuth, OpenIDConnectAuth];

/** No request was sent. */
export class CredentialsError extends Error {}

/** Requests that start together share one run of a credential plugin. */
export function credentialsOf(context: Context): (signal: AbortSignal) => Promise<RequestOptions> {
  const read = credentialReader(context);
  let run: { options: Promise<RequestOptions>; startedAtMs: number } | undefined;

  async function load(): Promise<RequestOptions> {
    try {
      return await read();
    } catch (error) {
      // The parser's message quotes what the plugin printed, which may be a token.
      const words = error instanceof SyntaxError ? "its plugin printed no JSON" : oneLine(messageOf(error));
      throw new CredentialsError(
        `the kubeconfig's credentials could not be loaded: ${clip(words, 300) || "its plugin failed"}`,
      );
    } finally {
      run = undefined;
    }
  }

  return (signal) => {
    if (!run || performance.now() - run.startedAtMs > PLUGIN_PATIENCE_MS)
      run = { options: load(), startedAtMs: performance.now() };
    // The library waits for a plugin for ever, and one that wants a login never ends.
    return unlessAborted(
      run.options,
      signal,
      () => new CredentialsError("the kubeconfig's credential plugin has not finished"),
    );
  };
}

/** Files are read at each call, since tokens and certificates are replaced before they expire. A plugin's token is kept. */
export function credentialReader({ cluster, user = { name: "" } }: Context): () => Promise<RequestOptions> {
  const provider = PROVIDERS.map((Provider) => new Provider()).find((one) => one.isAuthProvider(user));
  return async () => {
    if (cluster.server.startsWith("http:") && !cluster.skipTLSVerify && !cluster.proxyUrl)
      throw new Error("a server on plain HTTP needs insecure-skip-tls-verify: true");
    if (cluster.proxyUrl && !(PROXY_SCHEME.test(cluster.proxyUrl) && URL.canParse(cluster.proxyUrl)))
      throw new Error("write its proxy-url like http://HOST:PORT, with http, https or socks5");
    const headers: Record<string, string> = {};
    const options: RequestOptions = {
      headers,
      ca: contentOf(cluster.caFile, cluster.caData),
      cert: contentOf(user.certFile, user.certData),
      key: contentOf(user.keyFile, user.keyData),
      ...(cluster.skipTLSVerify && { rejectUnauthorized: false }),
      ...(cluster.tlsServerName && { servername: cluster.tlsServerName }),
      ...(user.username && { auth: `${user.username}:${user.password}` }),
    };
    if (user.impersonateUser) headers["Impersonate-User"] = user.impersonateUser;
    await provider?.applyAuthentication(user, options);
    const token = user.token || (!provider && user.tokenFile && readFileSync(user.tokenFile, "utf8").trim());
    if (token) headers.Authorization = `Bearer ${token}`;
    return options;
  };
}

function contentOf(file: string | undefined, base64: string | undefined): Buffer | undefined {
  if (file) return readFileSync(file);
  return base64 ? Buffer.from(base64, "base64") : undefined;
}
