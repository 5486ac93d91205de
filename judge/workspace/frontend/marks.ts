/** The bookmark and the other marks change without a page load. */

import { dataOf } from "../../ui/frontend/dom";
import { postJson, RequestError } from "../../ui/frontend/requests";
import { refreshStanding } from "./standing";

export function enableMarks(workspace: HTMLElement): void {
  workspace.addEventListener("submit", async (event) => {
    const { target: form, submitter: button } = event;
    if (!(form instanceof HTMLFormElement && button instanceof HTMLButtonElement)) return;
    // A review starts and ends with a page load, as it changes which draft is open.
    if (form.id !== "own-progress" || button.name === "review" || form.dataset.hasFailed) return;
    event.preventDefault();
    const address = `/api/v1/me/progress/${dataOf(workspace, "problem")}`;
    try {
      await postJson(address, { [button.name]: button.value === "true" }, "PATCH");
    } catch (error) {
      // The page is another user's, and hides itself.
      if (error instanceof RequestError && error.status === 409) return;
      // Posting the form shows what is wrong.
      form.dataset.hasFailed = "true";
      form.requestSubmit(button);
      return;
    }
    await refreshStanding(workspace);
    if (document.activeElement === document.body) document.getElementById(button.id)?.focus();
  });
}
