import type { Model } from "../domain/ports/model.ts";
import type { Runtime } from "../domain/ports/runtime.ts";
import { markFailed, traced } from "./spans.ts";

export function observedModel(model: Model, name: string, { meter }: Runtime): Model {
  return {
    ...model,
    complete: (request, signal) =>
      traced(
        `chat ${name}`,
        { "gen_ai.operation.name": "chat", "gen_ai.request.model": name },
        async (span) => {
          const outcome = await model.complete(request, signal);
          const tokens = outcome.kind === "replied" ? Math.max(0, outcome.reply.tokens) : 0;
          meter?.modelCalled(outcome.kind, tokens);
          span.setAttribute("belay.tokens", tokens);
          if (outcome.kind === "failed") markFailed(span);
          return outcome;
        },
      ),
  };
}
