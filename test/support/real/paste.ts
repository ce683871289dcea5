import { execFile } from "node:child_process";
import { realpathSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { folderWith } from "../files.ts";
import { findProgram } from "./programs.ts";

/** As a person would, in a shell that knows only the test's cluster. */
export function pasteIn(cluster, line) {
  // Alertmanager's package has amtool too.
  const programs = [findProgram("kubectl"), realpathSync(findProgram("prometheus-alertmanager"))];
  const env = {
    PATH: programs.map(dirname).join(delimiter),
    HOME: folderWith({}),
    KUBECONFIG: cluster.kubeconfig("admin"),
  };
  return new Promise((resolve) => {
    execFile("/bin/sh", ["-c", line], { env }, (error, _, stderr) =>
      resolve({ code: error?.code ?? 0, stderr }),
    );
  });
}
