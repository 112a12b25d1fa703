// A player's finds in one fixed hunt, as they are saved. Nothing here touches the page.
//
// digest    Tells this hunt from any other.
// found     The words found, bonus words among them.
// restarts  How often the player has started again. It is left out until then, as is `setAside`.
// setAside  The words that were found before starting again. They are kept so that it can be undone.

import { areWords, union, without } from "../common/word_sets.js";

/** What `SavedGames` needs to know about such a game. */
export const FINDS = {
  isUsable: ({ found, setAside = [] }) => areWords(found) && areWords(setAside),
  holdsWork: (game) => everFound(game).length > 0,
  join,
};

export const freshFinds = (digest, found = []) => ({ digest, found });

export function withWord(game, word) {
  return { ...game, found: union(game.found, [word]) };
}

export function startedAgain(game) {
  return { ...game, found: [], restarts: restartsOf(game) + 1, setAside: everFound(game) };
}

export function withWordsBack(game) {
  return { ...game, found: everFound(game) };
}

export function hasWordsToBringBack(game) {
  return everFound(game).length > game.found.length;
}

/** The copy that was started again later says what is found. The other's words are set aside, and never lost. */
function join(one, other) {
  const restarts = Math.max(restartsOf(one), restartsOf(other));
  const current = [one, other].filter((game) => restartsOf(game) === restarts);
  const joined = { ...one, found: current.map((game) => game.found).reduce(union) };
  if (restarts === 0) return joined;
  const missing = without(union(everFound(one), everFound(other)), joined.found);
  return { ...joined, restarts, setAside: union(one.setAside ?? [], missing) };
}

const restartsOf = (game) => game.restarts ?? 0;

const everFound = ({ found, setAside = [] }) => union(setAside, found);
