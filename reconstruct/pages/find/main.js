// The page for a clue file whose grid is wholly given.

import { notify } from "../common/chrome.js";
import { post } from "../common/server.js";
import { Finding } from "./finding.js";

const hunt = await post("find/start");
new Finding(hunt);
notify(hunt.warning);
