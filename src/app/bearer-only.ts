import { createHash, timingSafeEqual } from "node:crypto";
import type { RequestHandler } from "express";

/** Refuses before the body is read. Without a token, the route is off. */
export function bearerOnly(setting: string, token: string | undefined): RequestHandler {
  const hash = (text: string): Buffer => createHash("sha256").update(text).digest();
  return (request, response, next) => {
    const [, given = ""] = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "") ?? [];
    if (!token) response.status(404).json({ error: `This route is off. Set ${setting} to turn it on.` });
    else if (timingSafeEqual(hash(given), hash(token))) next();
    else
      response
        .status(401)
        .set("www-authenticate", "Bearer")
        .json({ error: `Send the value of ${setting} as a bearer token.` });
  };
}
