// What the clue puzzle asks of the server. The other modules are given this, and never call it themselves.

import { post } from "../common/server.js";

export const backend = {
  start: (signal) => post("puzzle/start", {}, signal),
  generate: (choices, signal) => post("puzzle/generate", choices, signal),
  read: (text, signal) => post("puzzle/read", { text }, signal),
  review: (draft, signal, onReply) => post("puzzle/review", draft, signal, onReply),
  amend: (text, changes, signal) => post("puzzle/amend", { text, changes }, signal),

  /** The helper that `Solving` needs for the puzzle with this text. */
  helperFor: (text) => ({
    finish: (tiles, signal) => post("puzzle/check", { text, tiles }, signal),
    hint: (tiles, signal) => post("puzzle/hint", { text, tiles }, signal),
  }),
};
