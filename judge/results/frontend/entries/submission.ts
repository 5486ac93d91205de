/** One submission's page, while its verdict is still to come. */

import { find } from "../../../ui/frontend/dom";
import { ResultView } from "../result-view";

new ResultView(find("#result"));
