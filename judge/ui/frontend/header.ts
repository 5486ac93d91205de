/** The header's theme switch and account menu. */

import { find } from "./dom";

const YEAR_SECONDS = 365 * 24 * 3600;

/** A cookie, so that the server sends the next page in the right theme, with no flash. */
export function enableThemeSwitch(): void {
  find("#theme-switch").addEventListener("click", () => {
    const { dataset } = document.documentElement;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const theme = (dataset.theme || system) === "dark" ? "light" : "dark";
    // Switching back to the system's theme means following the system again.
    dataset.theme = theme === system ? "" : theme;
    // biome-ignore lint/suspicious/noDocumentCookie: cookieStore exists only under HTTPS.
    document.cookie = `ladder_theme=${dataset.theme}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  });
}

export function closeMenusWhenLeft(): void {
  for (const menu of document.querySelectorAll<HTMLDetailsElement>("details.menu")) {
    for (const type of ["click", "focusin"]) {
      document.addEventListener(type, (event) => {
        if (!event.composedPath().includes(menu)) menu.open = false;
      });
    }
    menu.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      menu.open = false;
      find("summary", menu).focus();
    });
  }
}
