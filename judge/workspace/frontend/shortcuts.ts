/** The workspace's keys. They work wherever the focus is, ahead of the editor's own. */

interface Actions {
  run(): void;
  submit(): void;
  save(): void;
}

export function enableShortcuts(actions: Actions): void {
  if (/Mac|iPhone|iPad/.test(navigator.userAgent)) {
    for (const key of document.querySelectorAll("[data-command-key]")) key.textContent = "⌘";
  }
  const listener = (event: KeyboardEvent) => {
    const name = actionFor(event);
    if (!name) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) actions[name]();
  };
  document.addEventListener("keydown", listener, { capture: true });
}

function actionFor(event: KeyboardEvent): keyof Actions | null {
  // Windows reports AltGr, which types characters, as Ctrl with Alt.
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  if (event.key === "Enter") return event.shiftKey ? "submit" : "run";
  return event.key === "s" ? "save" : null;
}
