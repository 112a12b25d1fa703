// A word hunt in one file.

import { unpackContents } from "./stage.js"; // This must come first.

import { openHelp } from "../common/help.js";
import { Finding } from "../find/finding.js";

const finding = new Finding(await unpackContents());
if (!finding.isBegun) openHelp();
