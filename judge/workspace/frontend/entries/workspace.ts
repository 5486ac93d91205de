/** The workspace: joins its panels to Run and Submit. */

import { enableLineMark } from "../../../explanations/frontend/marking";
import type { Kind } from "../../../results/frontend/follow";
import { ResultView } from "../../../results/frontend/result-view";
import { Stepping } from "../../../stepping/frontend/stepping";
import { dataOf, find } from "../../../ui/frontend/dom";
import { onLogin, owner } from "../../../ui/frontend/owner";
import { postJson } from "../../../ui/frontend/requests";
import { Shelf } from "../../../ui/frontend/storage";
import { CodePanel } from "../code-panel";
import { favourEditor, makeRoomFor, restoreEditor } from "../console-height";
import { enableHistory } from "../draft-history";
import { DraftStatus } from "../draft-status";
import { Drafts } from "../drafts/drafts";
import { gatherWork } from "../drafts/moving-in";
import { enableEditorSettings } from "../editor-settings";
import { ExplanationPane } from "../explanation-pane";
import { InputPanel } from "../input-panel";
import { enableMarks } from "../marks";
import { NotePanel } from "../note-panel";
import { enableShortcuts } from "../shortcuts";
import { SidePane } from "../side-pane";
import { refreshStanding } from "../standing";
import { enableStudy, pauseTimerIfAccepted } from "../study";

const workspace = find("#workspace");
const problem = dataOf(workspace, "problem");

const outbox = gatherWork(owner);
const review = () => document.getElementById("review-notice")?.dataset.review ?? "";
const served = JSON.parse(find("#drafts").textContent).items;
const drafts = new Drafts(outbox, problem, Boolean(owner), review, served);
const status = new DraftStatus(drafts);
const code = new CodePanel(drafts, status);
const input = new InputPanel(drafts, status);
enableHistory(find("#code-history"), drafts, code);
enableHistory(find("#input-history"), drafts, input);
const explanation = new ExplanationPane();
if (explanation.isOpen) makeRoomForResult();
const markLine = enableLineMark(workspace, code);
const results = new ResultView(find("#result"), (kind) => {
  if (kind === "submissions") {
    refreshStanding(workspace).then(() => drafts.catchUp());
    pauseTimerIfAccepted();
    explanation.takeFrom(find("#result"));
    markLine();
  }
  makeRoomForResult();
});
find("#input-tab").addEventListener("click", () => makeRoomFor(find("#input-panel")));
find("#steps-tab").addEventListener("click", restoreEditor);
new Stepping(workspace, code, new SidePane("steps"));
// A line counts as a hint, and growth can lower a rating.
workspace.addEventListener("explained", () => refreshStanding(workspace));
enableStudy(workspace);
if (owner) {
  enableMarks(workspace);
  new NotePanel(
    `/api/v1/me/notes/${problem}`,
    new Shelf("localStorage", `${owner}:note:${problem}`),
  );
  outbox.onOvertaken = catchUp;
  outbox.keepSending();
  // The page that was open before may have saved while this one was being made.
  drafts.catchUp();
  addEventListener("focus", catchUp);
  onLogin(catchUp);
} else {
  // The page of whoever has logged in, in another tab, takes over this one's work.
  onLogin(() => location.reload());
}
// A reload must not put what the address asked to open over later edits.
history.replaceState(null, "", location.pathname);

async function catchUp(): Promise<void> {
  if (review()) await refreshStanding(workspace);
  await drafts.catchUp();
}

// Remembered so that a double click is one request.
let underWay = "";

async function handIn(kind: Kind, inputs?: string[]): Promise<void> {
  const body = { problem, language: code.kind, source: code.source, inputs };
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

/** A result that shows no case has little to read that an open explanation lacks. */
function makeRoomForResult(): void {
  const result = find("#result");
  if (explanation.isOpen && !result.querySelector(".details, .output")) favourEditor();
  else makeRoomFor(result);
}

/** On a phone the panels are stacked, and the result may lie below the screen. */
function showConsole(): void {
  find("#console").scrollIntoView({ block: "nearest" });
}

const actions = {
  run: () => handIn("runs", input.inputs),
  submit: () => handIn("submissions"),
  save: () => {
    code.save();
    status.confirm();
    outbox.send();
  },
};
enableShortcuts(actions);
enableEditorSettings(code.editor, actions.save);
find<HTMLFormElement>("#solution").addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.id === "submit") actions.submit();
  else actions.run();
});
// Enter on a tick or a choice would press the form's first button, which is Reset.
find("#solution").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
});
