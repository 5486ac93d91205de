/** A lesson's questions, answered without leaving the page, and its progress, kept true. */

import { find } from "../../ui/frontend/dom";
import { getText, postForm } from "../../ui/frontend/requests";

export function enableLesson(lesson: HTMLElement): void {
  lesson.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (!form.matches("[data-question]")) return;
    event.preventDefault();
    answer(form);
  });
  // An explanation belongs to the choice that was checked.
  lesson.addEventListener("change", (event) => {
    const form = (event.target as HTMLElement).closest("[data-question]");
    form?.querySelector(".explanation")?.remove();
    for (const choice of form?.querySelectorAll(".choice") ?? []) choice.className = "choice";
  });
  // The exercise may have been solved in another tab, or before going back.
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) return;
    const html = await getText(location.pathname).catch(() => "");
    takeProgress(new DOMParser().parseFromString(html, "text/html"));
  });
}

async function answer(form: HTMLFormElement): Promise<void> {
  const fields = new FormData(form);
  const [question, choice] = [String(fields.get("question")), String(fields.get("choice"))];
  try {
    const html = await postForm(location.pathname, { question, choice });
    const page = new DOMParser().parseFromString(html, "text/html");
    const answered = page.getElementById(form.id);
    if (!answered) throw new Error("This question has just been removed. Reload the page.");
    form.replaceChildren(...answered.children);
    takeProgress(page);
    find("[data-feedback]", form).focus();
  } catch (error) {
    const alert = find("[role=alert]", form);
    alert.textContent = (error as Error).message;
    alert.hidden = false;
  }
}

function takeProgress(page: Document): void {
  for (const part of page.querySelectorAll("[data-follows-progress]")) {
    const shown = document.getElementById(part.id);
    // A part that reads the same stays, and with it the focus.
    if (shown?.textContent !== part.textContent) shown?.replaceWith(part);
  }
}
