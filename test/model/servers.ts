import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../../src/config/own-package.ts";
import { freePort } from "../support/free-port.ts";
import { findProgram } from "../support/real/programs.ts";
import { startService, waitForServices } from "../support/real/service.ts";
import { waitUntil } from "../support/real/wait-until.ts";

const FOLDER =
  process.env.BELAY_TEST_MODEL ||
  join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "belay", "model");
/** All that the model was trained on. */
export const WINDOW_TOKENS = 8192;

function installed(path) {
  const whole = join(FOLDER, path);
  if (!existsSync(whole)) throw new Error(`${whole} is missing. Run scripts/install-test-model.sh.`);
  return whole;
}

/** On one thread: two that share a busy machine wait for each other, and are far slower. */
async function serve(name, port, variables, command) {
  const assignments = Object.entries({ HOME: FOLDER, OMP_NUM_THREADS: 1, ...variables }).map((pair) =>
    pair.join("="),
  );
  const service = startService("nice", ["-n", "10", findProgram("env"), ...assignments, ...command], FOLDER);
  const url = `http://127.0.0.1:${port}/v1`;
  await waitForServices([service], name, async () => (await fetch(`${url}/models`)).ok);
  return {
    env: {
      BELAY_MODEL: "smollm2",
      OPENAI_BASE_URL: url,
      BELAY_CONTEXT_TOKENS: String(WINDOW_TOKENS),
      BELAY_MAX_SECONDS: "1200",
    },
    /** Not SIGKILL, which would leave Ollama's runner behind. */
    async close() {
      service.signal("SIGTERM");
      await waitUntil(`${name} to end`, async () => {
        try {
          service.assertAlive();
          return false;
        } catch {
          return true;
        }
      });
    },
  };
}

export async function startLlamaCpp() {
  const port = await freePort();
  return serve("llama.cpp", port, {}, [
    installed("llama.cpp/bin/llama-server"),
    ...[
      "--model",
      installed("smollm2.gguf"),
      "--chat-template-file",
      packagePath("test/model/template.jinja"),
    ],
    ...`--host 127.0.0.1 --port ${port} --ctx-size ${WINDOW_TOKENS} --parallel 1 --threads 1`.split(" "),
    // This build has no instructions for half floats, so with the default cache it writes ten times slower.
    ..."--cache-type-k q8_0 --cache-type-v q8_0".split(" "),
    ..."--flash-attn on --temp 0.2 --repeat-penalty 1.1".split(" "),
  ]);
}

export async function startOllama(variables = { OLLAMA_CONTEXT_LENGTH: WINDOW_TOKENS }) {
  installed("smollm2.gguf");
  const port = await freePort();
  const own = { OLLAMA_HOST: `127.0.0.1:${port}`, OLLAMA_MODELS: installed("store"), OLLAMA_NO_CLOUD: 1 };
  return serve("Ollama", port, { ...own, ...variables }, [installed("ollama/bin/ollama"), "serve"]);
}
