/** Forms marked data-in-place are sent without a page load, and renew each data-part around them. */

import { find } from "../../ui/frontend/dom";
import { postForm, RequestError } from "../../ui/frontend/requests";

const REASONS: Record<number, string> = {
  401: "You are logged out. Log in again in another tab, and then try once more.",
  404: "This list or problem is no longer there. Reload the page.",
};

export function enableLiveForms(): void {
  // One at a time, so that the last answer to be shown is the newest.
  let sending = Promise.resolve();
  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    const area = form.closest<HTMLElement>("[data-live-forms]");
    if (!area || !("inPlace" in form.dataset)) return;
    event.preventDefault();
    const fields: Record<string, string> = { in_place: "true" };
    for (const [name, value] of new FormData(form, event.submitter)) fields[name] = String(value);
    sending = sending.then(() => send(area, form, fields)).catch(reportError);
  });
}

async function send(
  area: HTMLElement,
  form: HTMLFormElement,
  fields: Record<string, string>,
): Promise<void> {
  const refusal = find(".list-refusal", area);
  try {
    renew(area, form, await postForm(form.action, fields));
    refusal.hidden = true;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    refusal.textContent = REASONS[error.status] ?? error.message;
    refusal.hidden = false;
    refusal.scrollIntoView({ block: "nearest" });
  }
}

function renew(area: HTMLElement, form: HTMLFormElement, html: string): void {
  const page = new DOMParser().parseFromString(html, "text/html");
  const focused = document.activeElement;
  const top = focused?.getBoundingClientRect().top ?? 0;
  for (const part of page.querySelectorAll<HTMLElement>("[data-part]")) {
    area.querySelector(`#${part.id}`)?.replaceWith(part);
    if (part.dataset.title && part.dataset.title !== document.title) {
      document.title = part.dataset.title;
      part.scrollIntoView({ block: "nearest" });
    }
  }
  find("[data-news]", area).textContent = find("[data-news]", page).textContent;
  if ("clears" in form.dataset) form.reset();
  if (!focused || focused.isConnected) return;

  const successor = [focused.id, form.dataset.then, "list-problems"]
    .map((id) => document.getElementById(id ?? ""))
    .find(Boolean);
  // The list grows above the search's results, which must stay under the pointer.
  if (successor?.closest("#listing")) scrollBy(0, successor.getBoundingClientRect().top - top);
  successor?.focus();
}
