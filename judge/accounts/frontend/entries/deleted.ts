/** After an account is deleted, its drafts leave this browser. Other accounts' stay. */

import { dataOf, find } from "../../../ui/frontend/dom";
import { Shelf } from "../../../ui/frontend/storage";

new Shelf("localStorage", dataOf(find("#deleted"), "owner")).clear();
