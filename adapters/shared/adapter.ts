import type { Router } from "express";
import type { Chat, Inbox } from "../../src/domain/ports/chat.ts";
import type { Platform } from "../../src/domain/thread.ts";

/** A chat platform, as the program wires it in. */
export interface Adapter {
  platform: Platform;
  chat: Chat;
  /** Starts to take the platform's events. */
  connect(inbox: Inbox): Promise<Connection>;
}

export interface Connection {
  /** Tells the operator how it is reached, given this process's address. */
  greeting?(url: string): string;
  routes?: Router;
  /** False while a connection of its own is down. */
  isReady?(): boolean;
  close?(): Promise<void>;
}
