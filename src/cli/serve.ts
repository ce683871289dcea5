import { once } from "node:events";
import { readEnvironment } from "./context.ts";
import { print } from "./print.ts";

export async function serveCommand(): Promise<void> {
  const { settings, runtime } = readEnvironment();
  // A wrong setting is reported before the libraries have loaded.
  const { serve } = await import("../app/serve.ts");
  const service = await serve(settings, runtime);
  const stopped = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
  print(service.greeting);
  await stopped;
  await service.close();
}
