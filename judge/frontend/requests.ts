/** Requests to this site with the browser's login. Every failure is a RequestError. */

const TIMEOUT_MS = 30_000;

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
  return request(address, {});
}

export async function getJson<T>(address: string): Promise<T> {
  return parse(await getText(address));
}

export async function postJson<T>(address: string, body: object, method = "POST"): Promise<T> {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": csrfToken() };
  return parse(await request(address, { method, headers, body: JSON.stringify(body) }));
}

export function postForm(address: string, fields: Record<string, string>): Promise<string> {
  const headers = { "X-CSRFToken": csrfToken() };
  return request(address, { method: "POST", headers, body: new URLSearchParams(fields) });
}

/** Read each time: logging in again in another tab changes it. */
function csrfToken(): string {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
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
