// A word hunt in one file.

import { Finding } from "../find/finding.js";
import { contents } from "./contents.js";

new Finding(contents);
