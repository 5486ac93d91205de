/** The user for whom this page was made. Empty for a guest. */

export const owner =
  document.querySelector<HTMLMetaElement>("meta[name=ladder-owner]")?.content ?? "";

/** Sends `logged-in`, with who is logged in now as its detail, and `doubted`. */
export const loginNews = new EventTarget();

export function onLogin(listener: (user: string) => void): void {
  loginNews.addEventListener("logged-in", (event) => listener((event as CustomEvent).detail));
}
