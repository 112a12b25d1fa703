// What the pages for one fixed puzzle share: its text, and its one saved game.

import { SavedGames } from "./saved.js";

/** A function that gives the texts of render/languages, as render/sheet_text.py does. */
export function sheetText(texts) {
  return (key, values = {}) => {
    const { count = 1 } = values;
    const [singular, plural = singular] = [texts[key]].flat();
    const text = count === 1 ? singular : plural;
    return text.replace(/{(\w+)}/g, (_, name) => values[name]);
  };
}

/** The saved game of the puzzle with `fresh.digest`. `onNewer` is told when another tab changes it. */
export function savedGameOf(name, kind, fresh, onNewer) {
  const games = new SavedGames(name, kind);
  const saved = games.list().find(({ game }) => game.digest === fresh.digest) ?? games.add(fresh, fresh.digest);
  const neverAborted = new AbortController().signal;
  saved.open(games.tab, neverAborted, onNewer);
  return saved;
}
