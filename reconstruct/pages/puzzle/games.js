// A clue puzzle as it is saved: `{ name, digest, original, text, readable }`, and the state of its `Sheet`.
//
// `text` is the clue file as edited, and `readable` the last text that was a puzzle. Only a game that began
// with the file on the command line has a `digest`, which tells that file's text from any other.

import { counted } from "../common/dom.js";

const isText = (value) => typeof value === "string";
export const areCells = (cells) => Object.values(cells).every(({ marks }) => marks.every(isText));

/** What `SavedGames` needs to know about a puzzle. */
export const PUZZLES = {
  isUsable: ({ name, text, readable, cells, past = [], future = [] }) =>
    [name, text, readable].every(isText) && [cells, ...past, ...future].every(areCells),
  holdsWork: (game) => isEdited(game) || Object.keys(game.cells).length > 0,
};

export const BLANK = { name: "my-puzzle.yaml", text: "title: My puzzle\nsize: 4x4\nwords: []\n" };

export const isEdited = ({ text, original }) => text !== original;

/** Whether any cell has a letter or a pencil mark. */
export const hasLetters = ({ cells }) => Object.values(cells).some(({ tile, marks }) => tile || marks.length);

export function freshGame({ name, digest, text }) {
  const original = text.replace(/\r\n?/g, "\n"); // as the editor's box would have it
  return { name, digest, original, text: original, readable: original, cells: {} };
}

/** Format 1 kept one generated puzzle, and one game for each file under its digest. */
export function migrate(games) {
  games.migrate(/^reconstruct\.puzzle\.\w+$/, ({ format, ...game }, key) => {
    const place = key.split(".").at(-1);
    return [place === "generated" ? game : { ...game, digest: place }];
  });
}

export function summary(game) {
  const written = Object.values(game.cells).filter(({ tile }) => tile).length;
  const details = [game.title && game.name, isEdited(game) && "edited", `${counted(written, "letter")} written`];
  return { title: game.title || game.name, detail: details.filter(Boolean).join(" · ") };
}
