import { button, byId } from "./dom.ts";
import { post } from "./server.ts";

/** The buttons that have Belay speak first. `onPress` is told whether a thread is about to start. */
export function showControls(alerts: string[], onPress: (opensThread: boolean) => void): void {
  const status = byId("status", HTMLElement);
  const control = (label: string, path: string, body?: { label: string }): HTMLElement =>
    button("control", label, async () => {
      onPress(body !== undefined);
      status.textContent = await post<{ status: string }>(path, body ?? {}).then(
        (reply) => reply.status,
        (error: Error) => error.message,
      );
    });
  byId("alerts", HTMLElement).append(...alerts.map((label) => control(label, "/sandbox/alerts", { label })));
  byId("alerts", HTMLElement).hidden = alerts.length === 0;
  byId("schedule", HTMLElement).append(
    control("Health check", "/sandbox/check"),
    control("Morning report", "/sandbox/report"),
  );
}
