/** The workspace: joins its panels to Run and Submit. */

import { dataOf, find } from "../dom";
import type { SplitHandle } from "../elements/split-handle";
import type { Kind } from "../judging/follow";
import { ResultView } from "../judging/result-view";
import { postJson } from "../requests";
import { Shelf } from "../storage";
import { CodePanel } from "../workspace/code-panel";
import { Drafts } from "../workspace/drafts";
import { InputPanel } from "../workspace/input-panel";
import { enableMarks } from "../workspace/marks";
import { NotePanel } from "../workspace/note-panel";
import { enableShortcuts } from "../workspace/shortcuts";
import { refreshStanding } from "../workspace/standing";
import { enableStudy, pauseTimerIfAccepted } from "../workspace/study";

const workspace = find("#workspace");
const owner = dataOf(workspace, "owner");
const problem = dataOf(workspace, "problem");

const drafts = new Drafts(owner, problem, dataOf(workspace, "review"));
const code = new CodePanel(drafts);
const input = new InputPanel(drafts);
const results = new ResultView(find("#result"), (kind) => {
  if (kind === "submissions") {
    refreshStanding(workspace);
    pauseTimerIfAccepted();
  }
  makeRoom(48);
});
workspace.addEventListener("diagnosed", () => makeRoom(32));
enableStudy(workspace);
if (owner) {
  enableMarks(workspace);
  new NotePanel(
    `/api/v1/me/notes/${problem}`,
    new Shelf("localStorage", `${owner}:note:${problem}`),
  );
}
// What the address asked to open is now the draft; a reload must not put it over later edits.
history.replaceState(null, "", location.pathname);

// Remembered so that a double click is one request.
let underWay = "";

async function handIn(kind: Kind, inputs?: string[]): Promise<void> {
  const body = { problem, language: code.language, source: code.source, inputs };
  const request = JSON.stringify([kind, body]);
  find("#result-tab").click();
  if (!owner) {
    results.askToLogIn();
  } else if (request !== underWay) {
    underWay = request;
    const finished = results.track(kind, postJson(`/api/v1/${kind}`, body));
    showConsole();
    await finished;
    if (underWay === request) underWay = "";
  }
  showConsole();
}

/** Gives the editor this share of the height, in percent, if the result does not fit. */
function makeRoom(editorShare: number): void {
  const panel = find("#result");
  if (panel.scrollHeight > panel.clientHeight)
    find<SplitHandle>("#solution > split-handle").suggest(editorShare);
}

/** On a phone the panels are stacked, and the result may lie below the screen. */
function showConsole(): void {
  find("#console").scrollIntoView({ block: "nearest" });
}

const actions = {
  run: () => handIn("runs", input.inputs),
  submit: () => handIn("submissions"),
  save: () => code.save(),
};
enableShortcuts(actions);
find<HTMLFormElement>("#solution").addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.id === "submit") actions.submit();
  else actions.run();
});
