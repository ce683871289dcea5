import type OpenAI from "openai";
import { APIError } from "openai";
import type {
  ResponseCreateParamsNonStreaming,
  ResponseInputItem,
} from "openai/resources/responses/responses";
import { z } from "zod";
import type { ModelMessage, ModelReply, ModelRequest } from "../../domain/ports/model.ts";
import { asFunction } from "./tool-schemas.ts";
import {
  type Ask,
  CallArguments,
  idMender,
  replayable,
  throwIfFailed,
  throwIfWithheld,
  tokensOf,
  Usage,
} from "./wire.ts";

const REFUSES_INCLUDE = /\binclude\b|encrypted content is not supported/i;

const Response = z.object({
  status: z.string().nullish(),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  output: z.array(z.unknown()),
  usage: Usage,
});
const Message = z.object({
  type: z.literal("message"),
  phase: z.string().nullish(),
  content: z.array(z.object({ text: z.string().nullish(), refusal: z.string().nullish() })),
});
const FunctionCall = z.looseObject({
  type: z.literal("function_call"),
  call_id: z.string().nullish(),
  name: z.string(),
  arguments: CallArguments,
});

export function responsesBody(request: ModelRequest, model: string): ResponseCreateParamsNonStreaming {
  return {
    model,
    instructions: request.instructions,
    input: request.messages.flatMap(toItems),
    tools: request.tools.map((tool) => ({ type: "function", strict: false, ...asFunction(tool) })),
    max_output_tokens: request.maxOutputTokens,
    // Logs are not left with the provider. Reasoning comes back encrypted, and is replayed.
    store: false,
    // OpenAI sends it unasked. Azure documents that it must be asked for.
    include: ["reasoning.encrypted_content"],
  };
}

export function responses(client: OpenAI, model: string): Ask {
  let takesInclude = true;
  // Not `responses.create`, which reads the answer before it can be checked.
  const post = (body: object, signal: AbortSignal): Promise<unknown> =>
    client.post("/responses", { body, signal });

  async function create(request: ModelRequest, signal: AbortSignal, effort?: string): Promise<unknown> {
    const body = { ...responsesBody(request, model), ...(effort && { reasoning: { effort } }) };
    if (takesInclude) {
      try {
        return await post(body, signal);
      } catch (error) {
        // A model that does not reason refuses to be asked for its reasoning.
        if (!(error instanceof APIError && REFUSES_INCLUDE.test(`${error.param} ${error.message}`)))
          throw error;
      }
    }
    const answer = await post({ ...body, include: undefined }, signal);
    takesInclude = false;
    return answer;
  }

  return async (request, signal, effort) => {
    const { output, status, usage } = responseOf(await create(request, signal, effort));
    const mend = idMender(request);
    const calls: ModelReply["calls"] = [];
    const items = output.map((item) => {
      const call = FunctionCall.safeParse(item).data;
      if (!call) return item;
      const id = mend(call.call_id);
      calls.push({ id, name: call.name, arguments: call.arguments });
      return { ...call, call_id: id, arguments: replayable(call.arguments) };
    });
    return {
      text: textOf(output),
      calls,
      raw: { api: "responses", items },
      isCut: status === "incomplete",
      ...tokensOf(usage, request, output),
    };
  };
}

function responseOf(answer: unknown): z.infer<typeof Response> {
  throwIfFailed(answer);
  const response = Response.safeParse(answer).data;
  if (!response) throw new Error("it is not a Responses API reply. Check BELAY_MODEL_API");
  throwIfWithheld(response.incomplete_details?.reason);
  return response;
}

function textOf(output: unknown[]): string {
  const messages = output.flatMap((item) => Message.safeParse(item).data ?? []);
  for (const { refusal } of messages.flatMap(({ content }) => content)) throwIfWithheld(undefined, refusal);
  return (
    messages
      // Commentary says what the model is about to do.
      .filter(({ phase }) => phase !== "commentary")
      .map(({ content }) => content.map(({ text }) => text ?? "").join(""))
      .join("\n\n")
  );
}

function toItems(message: ModelMessage): ResponseInputItem[] {
  if (message.role === "tool")
    return [{ type: "function_call_output", call_id: message.callId, output: message.text }];
  if (message.role === "reply") return message.reply.raw.items as ResponseInputItem[];
  return [{ role: message.role, content: message.text }];
}
