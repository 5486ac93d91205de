/** A list's filters apply as they change, and the focus stays where it is. */

import { find } from "../../../ui/frontend/dom";
import { getText } from "../../../ui/frontend/requests";

const TYPING_PAUSE_MS = 150;
const form = find<HTMLFormElement>("#filters");
let newestAddress = "";
let timer = 0;

async function refresh(): Promise<void> {
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) if (value) query.append(name, String(value));
  const address = `${location.pathname}?${query}`.replace(/\?$/, "");
  newestAddress = address;
  try {
    const page = new DOMParser().parseFromString(await getText(address), "text/html");
    if (address !== newestAddress) return;
    find("#listing").replaceWith(find("#listing", page));
    find("#listing-count").textContent = find("#listing-count", page).textContent;
    history.replaceState(null, "", address);
  } catch {
    // A whole page load shows what is wrong.
    form.submit();
  }
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(refresh, TYPING_PAUSE_MS);
});
