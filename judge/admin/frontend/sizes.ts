/** Stops a form that the server would refuse unread, while all that it holds is still here. */

import { dataOf, make } from "../../ui/frontend/dom";

const MEBIBYTE = 1024 * 1024;
// What a part's headers and boundary add.
const BYTES_A_PART = 200;

/** `ticket` is the form's field that has the limit of the whole. */
export function guardSize(ticket: HTMLInputElement): void {
  const form = ticket.form;
  const notice = make("p", "notice tone-bad");
  notice.setAttribute("role", "alert");

  form?.addEventListener("submit", (event) => {
    const excess = oversizeFile(form) ?? oversizeWhole(form, limitOf(ticket));
    if (!excess) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    notice.textContent = `Not sent: ${excess} Nothing in the form is lost.`;
    (event.submitter?.parentElement ?? ticket).before(notice);
    notice.scrollIntoView({ block: "center" });
  });
}

function oversizeFile(form: HTMLFormElement): string | undefined {
  for (const input of form.querySelectorAll<HTMLInputElement>("[type=file][data-most-bytes]")) {
    const file = input.files?.[0];
    if (file && file.size > limitOf(input)) {
      return `${file.name} is larger than ${limitOf(input) / MEBIBYTE} MiB.`;
    }
  }
  return undefined;
}

function oversizeWhole(form: HTMLFormElement, limit: number): string | undefined {
  let size = 0;
  new FormData(form).forEach((value) => {
    const sent = typeof value === "string" ? value.replaceAll("\n", "\r\n") : value;
    size += new Blob([sent]).size + BYTES_A_PART;
  });
  return size > limit ? `this form holds more than ${limit / MEBIBYTE} MiB.` : undefined;
}

function limitOf(input: HTMLInputElement): number {
  return Number(dataOf(input, "mostBytes"));
}
