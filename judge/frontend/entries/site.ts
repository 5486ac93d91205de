/** What every page loads. */

import { CopyButton } from "../elements/copy-button";
import { LocalTime } from "../elements/local-time";
import { SplitHandle } from "../elements/split-handle";
import { TabSet } from "../elements/tab-set";
import { closeMenusWhenLeft, enableThemeSwitch } from "../header";
import { reportBrowserZone } from "../time-zone";

customElements.define("copy-button", CopyButton);
customElements.define("local-time", LocalTime);
customElements.define("split-handle", SplitHandle);
customElements.define("tab-set", TabSet);
enableThemeSwitch();
closeMenusWhenLeft();
reportBrowserZone();
