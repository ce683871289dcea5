import { once, setMaxListeners } from "node:events";
import { unescape as percentDecoded } from "node:querystring";
import { isDeepStrictEqual } from "node:util";
import { loadPolicy, withChannels } from "../../app/load-files.ts";
import { proxySecrets } from "../../config/proxy-settings.ts";
import type { Environment } from "../../config/setting-types.ts";
import { modeOf, parseSettings, type Settings } from "../../config/settings.ts";
import { badConfiguration, type CheckResult, failure } from "../../domain/checkup.ts";
import { ConfigError, messageOf } from "../../domain/errors.ts";
import { exactDuration } from "../../domain/phrases.ts";
import { defaultPolicy } from "../../gate/policy.ts";
import { mask, maskAlso } from "../../guard/mask.ts";
import { type ProxyNote, proxyNotes } from "../../network/routes.ts";
import { withoutSecrets } from "../../sources/mcp/text.ts";
import { alertmanagerArea } from "./alertmanager.ts";
import type { Area, Check, DoctorSetup } from "./area.ts";
import { catalogueArea } from "./catalogue.ts";
import { slackArea, teamsArea } from "./chat.ts";
import { clusterArea } from "./cluster.ts";
import { githubArea } from "./github.ts";
import { lokiArea } from "./loki.ts";
import { mcpArea } from "./mcp.ts";
import { modelArea } from "./model.ts";
import { dutiesArea, policyArea } from "./policy.ts";
import { prometheusArea } from "./prometheus.ts";
import { blamingProxy, proxyArea } from "./proxy.ts";
import { redisArea } from "./redis.ts";
import { runbooksArea } from "./runbooks.ts";
import { badSettings, settingsArea } from "./settings.ts";
import { signaturesArea } from "./signatures.ts";
import { terraformArea } from "./terraform.ts";

const DEADLINE_MS = 30_000;
const SECRET_NAME = /(?:TOKEN|PASSWORD|SECRET|KEY|WEBHOOK)(?:_|$)/;

/** In the order of the report. */
export const AREAS: readonly Area[] = [
  settingsArea,
  proxyArea,
  slackArea,
  teamsArea,
  modelArea,
  redisArea,
  clusterArea,
  prometheusArea,
  catalogueArea,
  alertmanagerArea,
  lokiArea,
  policyArea,
  dutiesArea,
  runbooksArea,
  signaturesArea,
  mcpArea,
  githubArea,
  terraformArea,
];

export type Result = CheckResult & { subject?: string };

export interface DoctorSection {
  area: string;
  /** Empty if the area is not set up. It never rejects. */
  run(): Promise<Result[]>;
}

interface Options {
  microsoft?: DoctorSetup["microsoft"];
  /** In place of each check's own. */
  deadlineMs?: number;
}

/** The sections of the report. No check changes or posts anything. */
export async function doctorSections(
  environment: Environment,
  { microsoft = {}, deadlineMs }: Options = {},
): Promise<DoctorSection[]> {
  let settings: Settings;
  try {
    settings = parseSettings(environment);
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    // Nothing is tried, since a credential could go to a default address in place of a mistyped one.
    return [{ area: settingsArea.name, run: async () => badSettings(error, environment) }];
  }
  maskAlso(settings.BELAY_MASK_PATTERNS);
  const hide = secretHider(settings);
  const written = settings.BELAY_POLICY
    ? await loadPolicy(settings.BELAY_POLICY).catch(() => undefined)
    : defaultPolicy(modeOf(settings));
  const policy = written && withChannels(written, settings);

  return AREAS.map((area) => ({
    area: area.name,
    run: () =>
      resultsIn(area, { settings, policy, microsoft }, deadlineMs).then((results) =>
        results.map((result) => ({ ...result, summary: hide(result.summary) })),
      ),
  }));
}

async function resultsIn(area: Area, setup: DoctorSetup, deadlineMs: number | undefined): Promise<Result[]> {
  try {
    const checks = await area.checks(setup);
    const results = await Promise.all(
      checks.map((check) =>
        "run" in check ? resultsOf(check, deadlineMs ?? check.deadlineMs ?? DEADLINE_MS) : check,
      ),
    );
    // Checks that one fault stops, such as a proxy's refusal, would each report it in the same words.
    return results
      .flat()
      .filter((result, index, all) => all.findIndex((one) => isDeepStrictEqual(one, result)) === index);
  } catch (error) {
    return [outcomeOf(error, "Correct what that names. A relative path starts from where Belay is run.")];
  }
}

async function resultsOf({ run, subject, otherwise }: Check, deadlineMs: number): Promise<Result[]> {
  const outcomes: CheckResult[] = [];
  const deadline = new AbortController();
  // A cluster's requests share it by the dozen, which Node would report as a leak.
  setMaxListeners(0, deadline.signal);
  // Unlike AbortSignal.timeout's, this timer keeps the process alive for a check that waits on nothing.
  const timer = setTimeout(() => deadline.abort(), deadlineMs);
  const notes: ProxyNote[] = [];
  let notesUsed = 0;
  /** A proxy's note is added to the next result, and to any later result that quotes it. */
  function add(outcome: CheckResult): void {
    const own = notes.filter(({ words }, index) => index >= notesUsed || outcome.summary.includes(words));
    notesUsed = notes.length;
    outcomes.push(blamingProxy(outcome, own));
  }
  async function collect(): Promise<void> {
    for await (const outcome of run(deadline.signal)) if (!deadline.signal.aborted) add(outcome);
  }
  await Promise.race([once(deadline.signal, "abort"), proxyNotes.run(notes, collect)]).catch(
    (error: unknown) => {
      if (!deadline.signal.aborted) add(outcomeOf(error, otherwise));
    },
  );
  clearTimeout(timer);
  if (deadline.signal.aborted)
    add(failure(`No answer within ${exactDuration(deadlineMs)}, so the rest was not tried.`, otherwise));
  return outcomes.map((outcome) => ({ ...outcome, subject }));
}

function outcomeOf(error: unknown, fix: string): CheckResult {
  return (error instanceof ConfigError ? badConfiguration : failure)(messageOf(error), fix);
}

/** A server's complaint may quote the credential that it was sent, in a shape that masking does not know. */
export function secretHider({ environment, monitoring }: Settings): (text: string) => string {
  const given = Object.entries(environment).flatMap(([name, value = ""]) =>
    SECRET_NAME.test(name) ? value.trim() : percentDecoded(URL.parse(value)?.password ?? ""),
  );
  const sent = [...monitoring.values()]
    .flatMap(({ prometheus, alertmanager, loki }) => [prometheus, alertmanager, loki])
    .flatMap((endpoint) => Object.entries(endpoint?.headers ?? {}))
    .flatMap(([name, value]) => (/auth|token|key/.test(name) ? value.replace(/^\w+ /, "") : []));
  return (text) => mask(withoutSecrets(text, [...given, ...sent, ...proxySecrets(environment)]));
}
