/** Requests to this site with the browser's login. Every failure is a RequestError. */

import { loginNews, owner } from "./owner";

const TIMEOUT_MS = 30_000;
const TAKES_A_KEY = ["/api/v1/submissions", "/api/v1/runs"];
// No answer, or a proxy's or the server's word that a part is away.
const WORTH_RESENDING = [0, 502, 503, 504];
const RESEND_PAUSES_MS = [250, 500, 1000, 2000, 4000, 4000, 4000];
// Browsers finish a request after its page has closed only if it is small.
const LONGEST_LASTING_BODY = 10_000;

/** The keys of requests that may have arrived. Pressing the button again must reuse them. */
const unanswered = new Map<string, string>();

/** `status` is 0 where no answer came. The message is fit to be shown. */
export class RequestError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }

  /** Whether the same request may work a little later. */
  get isPassing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export function getText(address: string): Promise<string> {
  return request(address, { headers: owner ? { "X-Page-Owner": owner } : {} });
}

export async function getJson<T>(address: string): Promise<T> {
  return parse(await getText(address));
}

export async function postJson<T>(address: string, body: object, method = "POST"): Promise<T> {
  const text = JSON.stringify(body);
  async function send(more: Record<string, string> = {}): Promise<T> {
    const headers = { "Content-Type": "application/json", ...writeHeaders(), ...more };
    const keepalive = method === "PUT" && text.length <= LONGEST_LASTING_BODY;
    return parse(await request(address, { method, headers, body: text, keepalive }));
  }
  if (!TAKES_A_KEY.includes(address)) return send();

  const identity = address + text;
  const key = unanswered.get(identity) ?? newKey();
  unanswered.set(identity, key);
  const answer = await resending(() => send({ "Idempotency-Key": key }));
  unanswered.delete(identity);
  return answer;
}

async function resending<T>(send: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + TIMEOUT_MS;
  for (const pause of RESEND_PAUSES_MS) {
    try {
      return await send();
    } catch (error) {
      const mayPass = error instanceof RequestError && WORTH_RESENDING.includes(error.status);
      if (!mayPass || Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return send();
}

/** `randomUUID` exists only on HTTPS and on loopback. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

export function postForm(address: string, fields: Record<string, string>): Promise<string> {
  const headers = writeHeaders();
  return request(address, { method: "POST", headers, body: new URLSearchParams(fields) });
}

/** The token is read each time: logging in again in another tab changes it. */
function writeHeaders(): Record<string, string> {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
  return { "X-CSRFToken": token, "X-Page-Owner": owner || "guest" };
}

async function request(address: string, options: RequestInit): Promise<string> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(address, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
    text = await response.text();
  } catch {
    throw new RequestError("Ladder cannot be reached. Check your connection and try again.", 0);
  }
  // These addresses redirect only to the login page.
  if (response.redirected) throw new RequestError("You are logged out.", 401);
  if (response.status === 409) loginNews.dispatchEvent(new Event("doubted"));
  if (!response.ok) throw new RequestError(reasonOf(text, response.status), response.status);
  return text;
}

function parse<T>(text: string): T {
  try {
    return JSON.parse(text);
  } catch {
    throw new RequestError("The answer was not Ladder's. Check your connection.", 0);
  }
}

function reasonOf(text: string, status: number): string {
  try {
    const { detail } = JSON.parse(text);
    if (typeof detail === "string") return detail;
  } catch {
    // A proxy's error page is not JSON.
  }
  return `The server answered with error ${status}. Try again in a moment.`;
}
