// What the word hunt asks of the server. The other modules are given this, and never call it themselves.

import { post } from "../common/server.js";

/** The server keeps no game, so each request says which round it is about. */
const named = ({ board, settings, found }) => ({ board, settings, found });

export const backend = {
  start: (signal) => post("hunt/start", {}, signal),
  saveSettings: (changes, signal) => post("hunt/save", { changes }, signal),
  roll: (settings, signal) => post("hunt/roll", { settings }, signal),
  open: (round, signal) => post("hunt/open", named(round), signal),
  trail: (round, letters, signal) => post("hunt/trail", { ...named(round), letters }, signal),
  guess: (round, word, signal) => post("hunt/guess", { ...named(round), word }, signal),
  solution: (round, signal) => post("hunt/solution", named(round), signal),
};
