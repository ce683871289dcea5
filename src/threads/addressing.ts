import type { Parsed } from "../conversation/commands/command.ts";
import { isAboutFreeze } from "../conversation/commands/freeze.ts";
import { commandOf, parseCommand } from "../conversation/commands/table.ts";
import { chosenIn } from "../conversation/understanding/details.ts";
import { isUnderstood } from "../conversation/understanding/match-intent.ts";
import type { Message } from "../domain/message.ts";
import type { IncomingMessage } from "../domain/ports/chat.ts";
import type { Session } from "../domain/session.ts";
import { principalOf } from "../domain/thread.ts";

const QUESTION_MARK = /[?？؟][!)"'*_]*(?:\s|$|[^\x20-\x7e])/;
/** People in a hurry leave out the question mark. */
const QUESTION_WORD =
  /^(?:why|what(?! an? )|how(?! \w+[.!]*$)|which|who|where|when (?:did|was|will|is)|(?:is|are|was|did|does|can|could|should) (?:it|that|this|there|the|we|you|i))\b/i;

/** Such as "Olive, did you deploy this?" */
const TO_SOMEONE =
  /^(?:(?:hey|hi) )?(?!(?:belay|ok|okay|so|and|but|also|wait|hm+|well|right|then|now|yes|yeah|no|thanks|sorry|btw|actually|ugh|hey|hi|oh),)[a-z]+, .*\b(?:you|u|your)\b/i;

interface Addressing extends Pick<Message, "addressed" | "means" | "isOverheard"> {
  parsed: Parsed | undefined;
  /** False if only the command in it counts, and it must not be investigated as a question. */
  isAsked: boolean;
}

/** Whether a message is for Belay, and what it means. `written` is the command that was parsed from its text. */
export function addressingOf(
  incoming: IncomingMessage,
  written: Parsed | undefined,
  session: Session,
  { hasModel, isExcluded }: { hasModel: boolean; isExcluded: boolean },
): Addressing {
  const { text, fromBot, mentionsOthers, pressed } = incoming;
  const means =
    fromBot || pressed || isAboutFreeze(written)
      ? undefined
      : chosenIn(text, session.openChoices ?? [])?.says;
  const parsed = means ? parseCommand(means) : written;
  if (isCalled(incoming)) return { addressed: true, isAsked: true, means, parsed };
  if (fromBot || isExcluded || !text.trim()) return { addressed: false, isAsked: false, parsed };

  const heard = { mentionsOthers, isQuiet: session.quiet };
  const mayBeForBelay = !mentionsOthers && !session.quiet;
  const isAlone = isDialogue(incoming, session);
  const isUnderstoodQuestion = (): boolean =>
    (QUESTION_MARK.test(text) || QUESTION_WORD.test(text)) &&
    !TO_SOMEONE.test(text) &&
    !(parsed && "requests" in parsed) &&
    (hasModel || isUnderstood(text));
  // Among several people, a question or a "yes" is for Belay only if it follows straight on Belay's own message.
  const isPicked = means !== undefined && (session.belaySpokeLast || session.openChoices?.length !== 1);
  const isAsked =
    mayBeForBelay && (isAlone || isPicked || (session.belaySpokeLast && isUnderstoodQuestion()));
  // An exact command counts whoever writes it.
  const isOrder =
    written !== undefined && (commandOf(written)?.isPrompted?.(heard, written) ?? mayBeForBelay);
  const isOverheard = (!isAlone && (isAsked || isOrder)) || undefined;
  return isAsked
    ? { addressed: true, isAsked, means, parsed, isOverheard }
    : { addressed: isOrder, isAsked, parsed: written, isOverheard };
}

/** Whether a message is surely meant for Belay. */
export function isCalled({ mentionsBelay, thread, fromBot }: IncomingMessage): boolean {
  return !fromBot && (mentionsBelay || thread.direct === true);
}

function isDialogue({ author }: IncomingMessage, { earlier, waiting, speakers }: Session): boolean {
  // Until Belay has read a thread's earlier messages, it cannot know how many people are in it.
  const isPastKnown = earlier !== undefined || waiting.length > 0;
  return isPastKnown && speakers.every((speaker) => speaker === principalOf(author));
}
