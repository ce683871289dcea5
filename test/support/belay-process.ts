import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, inject, onTestFinished } from "vitest";
import { packagePath } from "../../src/config/own-package.ts";

/** The built program. It gets only these variables, so a developer's own cluster and keys stay out. */
function launch(args, env, program = packagePath("dist/src/cli/main.js")) {
  const child = spawn(process.execPath, [...(inject("programFlags") ?? []), program, ...args], { env });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop("SIGKILL"));
  return { child, output, ended, stop };
}

export function belay(args, env = {}, program) {
  return launch(args, env, program).ended;
}

export async function belayServe(env = {}, program) {
  const { child, output, stop } = launch(["serve"], { HOST: "127.0.0.1", PORT: "0", ...env }, program);
  await expect.poll(() => output.stdout !== "" || child.exitCode !== null).toBe(true);
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout)?.[0];
  if (!url) throw new Error(`belay serve did not start: ${output.stderr}`);
  return { url, output, stop };
}
