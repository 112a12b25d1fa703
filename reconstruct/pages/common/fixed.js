// The one saved game of a page for one fixed puzzle.

import { SavedGames } from "./saved.js";

/** The saved game of the puzzle with `fresh.digest`. `onNewer` is told when another tab changes it. */
export function savedGameOf(name, kind, fresh, onNewer) {
  const games = new SavedGames(name, kind);
  const saved = games.list().find(({ game }) => game.digest === fresh.digest) ?? games.add(fresh, fresh.digest);
  const neverAborted = new AbortController().signal;
  saved.open(games.tab, neverAborted, onNewer);
  return saved;
}
