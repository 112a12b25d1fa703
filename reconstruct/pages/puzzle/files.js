// The games of the clue file that `play` was given, whose text may change on disk between one visit and the next.

import { Refusal } from "../common/work.js";
import { backend } from "./backend.js";
import { PUZZLES, freshGame, hasLetters, isEdited } from "./games.js";

/** If the file has changed only in its comments or its layout, its games go on with the new text. */
export async function followFile(games, file, signal) {
  if (games.list().some(({ game }) => game.digest === file.digest)) return;
  const begun = gamesOfEarlierTexts(games, file).filter(({ game }) => PUZZLES.holdsWork(game));
  if (!begun.length) return;
  const puzzleNow = await puzzleDigest(file.text, signal);
  for (const saved of begun) {
    const isSamePuzzle = puzzleNow && puzzleNow === (await puzzleDigest(saved.game.original, signal));
    if (isSamePuzzle) saved.update((game) => withNewText(game, file), saved.savedAt);
  }
}

/** The latest game with letters in it from before the file became another puzzle, if there is one. */
export function gameLeftBehind(games, file) {
  return gamesOfEarlierTexts(games, file).find(({ game }) => hasLetters(game))?.game;
}

function gamesOfEarlierTexts(games, file) {
  return games.list().filter(({ game }) => game.digest && game.digest !== file.digest && game.name === file.name);
}

/** Two texts have the same one if they say the same. A text that is refused has none. */
async function puzzleDigest(text, signal) {
  try {
    return (await backend.read(text, signal)).digest;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** The player's own edits of the text are kept. */
function withNewText(game, file) {
  const { digest, original, text, readable } = freshGame(file);
  return isEdited(game) ? { ...game, digest, original } : { ...game, digest, original, text, readable };
}
