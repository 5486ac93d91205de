/** What every page loads, gathered from the features. */

import { ExplanationPart } from "../../explanations/frontend/explanation-part";
import { PendingDiagnosis } from "../../results/frontend/pending-diagnosis";
import { StudyTimer } from "../../study/frontend/study-timer";
import { CopyButton } from "../../ui/frontend/elements/copy-button";
import { LazyPart } from "../../ui/frontend/elements/lazy-part";
import { LocalTime } from "../../ui/frontend/elements/local-time";
import { SplitHandle } from "../../ui/frontend/elements/split-handle";
import { TabSet } from "../../ui/frontend/elements/tab-set";
import { closeMenusWhenLeft, enableThemeSwitch } from "../../ui/frontend/header";
import { onLogin, owner } from "../../ui/frontend/owner";
import { reportBrowserZone } from "../../ui/frontend/time-zone";
import { gatherWork } from "../../workspace/frontend/drafts/moving-in";

customElements.define("copy-button", CopyButton);
customElements.define("explanation-part", ExplanationPart);
customElements.define("lazy-part", LazyPart);
customElements.define("local-time", LocalTime);
customElements.define("pending-diagnosis", PendingDiagnosis);
customElements.define("split-handle", SplitHandle);
customElements.define("study-timer", StudyTimer);
customElements.define("tab-set", TabSet);
enableThemeSwitch();
closeMenusWhenLeft();
reportBrowserZone();
// The workspace does this itself, once it has read what is waiting.
if (!document.getElementById("workspace")) {
  if (owner) gatherWork(owner).keepSending();
  else onLogin((user) => gatherWork(user));
}
