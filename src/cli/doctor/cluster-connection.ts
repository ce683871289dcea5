import { z } from "zod";
import { badConfiguration, type CheckResult, failure, ok } from "../../domain/checkup.ts";
import { ConfigError, messageOf } from "../../domain/errors.ts";
import { clip, oneLine } from "../../domain/phrases.ts";
import type { Place } from "../../domain/scope.ts";
import { credentialReader } from "../../kubernetes/api/credentials.ts";
import { type Context, type KubeconfigFiles, loadContext } from "../../kubernetes/api/kubeconfig.ts";
import { answerOf, failureOf, type Send, sender } from "../../kubernetes/api/send.ts";
import { type Workload, WorkloadKind } from "../../kubernetes/workload.ts";
import { kubernetesReader } from "../../sources/kubernetes-reader.ts";

const TIMEOUT_MS = 10_000;

const Plugin = z.object({ command: z.string() });
const Self = z.object({ status: z.object({ userInfo: z.object({ username: z.string() }) }) });

/** Signs in as `serve` would. Without `send`, the outcome says why not. */
export async function signIn(
  context: string,
  files: KubeconfigFiles,
  signal: AbortSignal,
): Promise<{ outcome: CheckResult; send?: Send; home?: string }> {
  let config: Context;
  try {
    config = loadContext(context, files);
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return {
      outcome: badConfiguration(
        error.message,
        `Make BELAY_CLUSTERS and ${files.setting} agree on a context.`,
      ),
    };
  }
  const refusal = await credentialFault(config, files.setting);
  if (refusal) return { outcome: refusal };

  const [send, server] = [sender(config), config.cluster.server];
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  // The API server answers a review without storing it.
  const response = await send({
    method: "POST",
    path: "/apis/authentication.k8s.io/v1/selfsubjectreviews",
    query: {},
    body: { apiVersion: "authentication.k8s.io/v1", kind: "SelfSubjectReview" },
    signal: AbortSignal.any([signal, timeout]),
  }).catch((error: unknown) => (timeout.aborted ? "no answer in time" : messageOf(error)));
  if (typeof response === "string") {
    const fix = /certificate/.test(response)
      ? `Correct the cluster's certificate authority in ${files.setting}.`
      : `Check the server's address in ${files.setting}, and that this machine can reach it, through a VPN for instance.`;
    return { outcome: failure(`${server} cannot be reached (${response}).`, fix) };
  }
  if (response.status === 401 || (response.status === 403 && response.body.includes("system:anonymous")))
    return {
      outcome: failure(
        `${server} refused the credentials of ${files.setting}: ${failureOf(response)}.`,
        `Renew the credentials of the context ${context}.`,
      ),
    };
  if (response.status !== 201 && response.status < 400)
    return {
      outcome: failure(
        `What answered at ${server} is not an API server (HTTP ${response.status}).`,
        `Correct the server's address in ${files.setting}, or sign in to the proxy in front of it.`,
      ),
    };
  // Before Kubernetes 1.28, there is no such review.
  const who =
    response.status === 201
      ? `as ${answerOf(Self, response.body).status.userInfo.username}`
      : "with a user that it does not name";
  return { outcome: ok(`${files.setting} reaches ${server} ${who}.`), send, home: config.namespace };
}

async function credentialFault(config: Context, setting: string): Promise<CheckResult | undefined> {
  try {
    await credentialReader(config)();
    return undefined;
  } catch (error) {
    const { user } = config;
    const command = Plugin.safeParse(user?.exec ?? user?.authProvider?.config?.exec).data?.command;
    const { code, syscall } = error as NodeJS.ErrnoException;
    // The parser's message would quote what the plugin printed, which may be a token.
    const words =
      error instanceof SyntaxError
        ? "it printed no JSON"
        : clip(oneLine(messageOf(error)), 300) || "it gave no reason";
    if (command && code === "ENOENT" && syscall?.startsWith("spawn"))
      return failure(
        `The credential plugin ${command}, which ${setting} names, is not installed.`,
        `Install ${command} on Belay's PATH, or use a context with a service account's token.`,
      );
    return command
      ? failure(
          `The credential plugin ${command} failed (${words}).`,
          `Run ${command} as ${setting} does, and sign in if it asks.`,
        )
      : failure(
          `The credentials of ${setting} cannot be loaded (${words}).`,
          "Correct the user and the files that the context names.",
        );
  }
}

/** In one namespace, or in all. Throws unless each kind could be read. */
export async function workloadsIn(
  send: Send,
  { cluster, namespace }: Pick<Place, "cluster"> & Partial<Place>,
  signal: AbortSignal,
): Promise<Workload[]> {
  const reader = kubernetesReader(send);
  const lists = await Promise.all(
    WorkloadKind.options.map(async (kind) =>
      (await reader.list(kind, { namespace }, signal)).items.map((object) => ({
        ref: { cluster, namespace: object.metadata.namespace, kind, name: object.metadata.name },
        object,
      })),
    ),
  );
  return lists.flat();
}
