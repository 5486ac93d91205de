/** Small guards and aids for the authoring forms. */

/** Asks before a page with unsaved edits is left, and sends a form only once. */
export function guardEdits(form: HTMLFormElement): void {
  // A form that comes back with errors holds what has not been saved.
  let isEdited = document.querySelector(".errorlist, [role=alert]:not([hidden])") !== null;
  let isSent = false;
  form.addEventListener("input", () => {
    isEdited = true;
    isSent = false;
  });
  form.addEventListener("submit", (event) => {
    if (isSent) event.preventDefault();
    isSent = true;
  });
  addEventListener("pageshow", () => {
    isSent = false;
  });
  addEventListener("beforeunload", (event) => {
    if (isEdited && !isSent) event.preventDefault();
  });
}

export function askFirst(button: HTMLElement): void {
  button.addEventListener("click", (event) => {
    if (!confirm(button.dataset.confirm)) event.preventDefault();
  });
}

export function enableChooseAll(all: HTMLInputElement): void {
  all.addEventListener("change", () => {
    for (const box of all.form?.querySelectorAll<HTMLInputElement>("[type=checkbox]") ?? []) {
      box.checked = all.checked;
    }
  });
}
