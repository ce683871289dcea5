import { z } from "zod";
import { type Conflict, type Environment, Flag, httpUrl, wholeNumber } from "./setting-types.ts";

const EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh", "max"] as const;

export const MODEL_VARIABLES = {
  BELAY_MODEL: z.string().optional(),
  BELAY_MODEL_API: z.enum(["chat", "responses"], "must be chat or responses.").optional(),
  BELAY_REASONING_EFFORT: z.enum(EFFORTS, `must be one of ${EFFORTS.join(", ")}.`).optional(),
  OPENAI_API_KEY: z.string().optional(),
  OPENAI_BASE_URL: httpUrl("http://127.0.0.1:11434/v1"),
  AZURE_OPENAI_ENDPOINT: httpUrl("https://example.openai.azure.com"),
  AZURE_OPENAI_API_KEY: z.string().optional(),
  AZURE_OPENAI_ENTRA: Flag,
  BELAY_CONTEXT_TOKENS: wholeNumber(6000, 10_000_000).default(32_000),
  BELAY_MAX_STEPS: wholeNumber(1, 50).default(8),
  BELAY_MAX_TOKENS: wholeNumber(1000, 10_000_000).default(100_000),
  BELAY_MAX_SECONDS: wholeNumber(1, 3600).default(120),
  BELAY_DAILY_TOKENS: wholeNumber(0, 100_000_000_000).default(10_000_000),
};

export function modelConflicts(given: Environment): Conflict[] {
  const isAzure = given.BELAY_MODEL && given.AZURE_OPENAI_ENDPOINT;
  return [
    isAzure &&
      given.OPENAI_BASE_URL &&
      "OPENAI_BASE_URL cannot be used with AZURE_OPENAI_ENDPOINT. Unset one.",
    isAzure &&
      !given.AZURE_OPENAI_API_KEY === !Flag.safeParse(given.AZURE_OPENAI_ENTRA).data &&
      "AZURE_OPENAI_API_KEY or AZURE_OPENAI_ENTRA=true is needed with AZURE_OPENAI_ENDPOINT, but not both.",
    given.BELAY_MODEL &&
      !isAzure &&
      !given.OPENAI_API_KEY &&
      !given.OPENAI_BASE_URL &&
      "OPENAI_API_KEY is needed with BELAY_MODEL. For a server that takes no key, set OPENAI_BASE_URL; for Azure, AZURE_OPENAI_ENDPOINT.",
  ];
}
