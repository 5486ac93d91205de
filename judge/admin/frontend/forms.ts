/** Small guards and aids for the authoring forms. */

import { find } from "../../ui/frontend/dom";

function isEdited(field: Element): boolean {
  if (field instanceof HTMLInputElement && ["checkbox", "radio"].includes(field.type)) {
    return field.checked !== field.defaultChecked;
  }
  const isText = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  return isText && field.value !== field.defaultValue;
}

/** Asks before a page with unsaved edits is left, and sends a form only once. */
export function guardEdits(form: HTMLFormElement): void {
  // A form that comes back with errors holds what has not been saved.
  const isUnsaved = document.querySelector(".errorlist, [role=alert]:not([hidden])") !== null;
  const base = find<HTMLInputElement>("[name=base]", form);
  let isSent = false;
  function noteEdit(): void {
    // Back loads the page anew, and restores only the fields that were changed. What was typed
    // must come back with the stamps that it started from, or it would overwrite newer work.
    base.value = `${base.value.trim()} `;
    isSent = false;
  }

  // On a slow connection, typing begins before this script has come.
  if (Array.from(form.elements).some(isEdited)) noteEdit();
  form.addEventListener("input", noteEdit);
  form.addEventListener("submit", (event) => {
    if (isSent) event.preventDefault();
    isSent = true;
  });
  addEventListener("pageshow", () => {
    isSent = false;
  });
  addEventListener("beforeunload", (event) => {
    if ((isUnsaved || base.value !== base.defaultValue) && !isSent) event.preventDefault();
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
