import type { Click } from "../../../src/domain/ports/chat.ts";
import type { ClickReply } from "../protocol.ts";
import { renderCard } from "./card.ts";
import { byId } from "./dom.ts";
import { currentPerson } from "./people.ts";
import { post } from "./server.ts";

const dialog = byId("decision", HTMLDialogElement);
const form = byId("decision-form", HTMLFormElement);
const note = byId("decision-note", HTMLInputElement);
const problem = byId("decision-problem", HTMLElement);
const submit = byId("decision-submit", HTMLButtonElement);

byId("decision-cancel", HTMLButtonElement).addEventListener("click", () => dialog.close());

/** Asks for the rationale if the click would count, and takes an offer at once. Otherwise resolves with why not. */
export async function press(
  proposalId: string,
  verdict: Click["verdict"],
): Promise<ClickReply["card"] | undefined> {
  const click = { proposalId, verdict, person: currentPerson() };
  const isOffer = verdict !== "approve" && verdict !== "deny";
  const { kind, card } = await post<ClickReply>("/sandbox/clicks", isOffer ? { ...click, note: "" } : click);
  if (kind === "refused") return card;
  if (isOffer) return undefined;

  const isApproval = verdict === "approve";
  byId("decision-title", HTMLElement).textContent = isApproval ? "Approve this change" : "Deny this change";
  byId("decision-label", HTMLElement).textContent = isApproval ? "Rationale" : "Reason (optional)";
  byId("decision-card", HTMLElement).replaceChildren(renderCard(card));
  Object.assign(submit, { textContent: isApproval ? "Approve" : "Deny", className: verdict });
  note.value = "";
  problem.textContent = "";
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      const reply = await post<ClickReply>("/sandbox/clicks", { ...click, note: note.value });
      if (reply.kind === "refused") throw new Error(reply.card.summary);
      dialog.close();
      // The button that had the focus goes away with the decision.
      byId("thread-text", HTMLTextAreaElement).focus();
    } catch (error) {
      problem.textContent = (error as Error).message;
    }
  };
  dialog.showModal();
  return undefined;
}
