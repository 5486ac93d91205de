/** Hides a page while its owner is not the one who is logged in, and brings it back untouched. */

import { dataOf, fromTemplate } from "../dom";
import { loginNews, owner } from "../owner";

const curtain = fromTemplate("#stale-page-template");
const title = document.title;
const otherTabs = new BroadcastChannel("ladder-login");
let loggedIn = owner;
let latestCheck = 0;

/** Only the server is believed: another tab may be stale too. */
async function check(): Promise<void> {
  const number = ++latestCheck;
  const login: { owner: string; token: string } | null = await fetch("/accounts/current/")
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (!login || number !== latestCheck) return;
  loggedIn = login.owner;
  if (owner && loggedIn !== owner) {
    hide(loggedIn ? "other" : "nobody");
    return;
  }
  if (owner) show(login.token);
  if (loggedIn) loginNews.dispatchEvent(new CustomEvent("logged-in", { detail: loggedIn }));
}

function hide(reason: string): void {
  for (const part of curtain.querySelectorAll<HTMLElement>("[data-reason]")) {
    part.hidden = dataOf(part, "reason") !== reason;
  }
  document.body.append(curtain);
  document.title = "Hidden page · Ladder";
}

/** Logging in again has changed the token that the page's forms need. */
function show(token: string): void {
  curtain.remove();
  document.title = title;
  for (const field of document.querySelectorAll<HTMLInputElement>("[name=csrfmiddlewaretoken]")) {
    field.value = token;
  }
}

otherTabs.addEventListener("message", ({ data }) => data !== loggedIn && check());
loginNews.addEventListener("doubted", check);
if (owner) document.addEventListener("visibilitychange", () => !document.hidden && check());
addEventListener("pageshow", (event) => event.persisted && check());

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
if (arrival?.type === "back_forward") check();
else otherTabs.postMessage(owner);
