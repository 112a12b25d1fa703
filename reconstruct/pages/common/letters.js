// Letters as a reader of the script sees them, to match text/letters.py. The Hindi कि is one letter.

const GRAPHEMES = new Intl.Segmenter(undefined, { granularity: "grapheme" });
/** Neither the spaces of a phrase nor the dot of the Catalan l·l is on a tile. */
const NOT_ON_TILES = /[\s·]/g;

export function lettersOf(text) {
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}

/** Typed text as it is written on tiles. `folds` and `language` are those of a puzzle's or a hunt's view. */
export function folded(typed, { folds, language }) {
  const characters = [...typed.normalize().replace(NOT_ON_TILES, "")];
  const onTiles = characters.map((character) => folds[character] ?? character.toLocaleUpperCase(language));
  return onTiles.join("").normalize();
}

/** Whether a key writes one letter or mark, and is not part of a shortcut. */
export function isCharacter(event) {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.getModifierState("AltGraph"));
  return lettersOf(event.key).length === 1 && !isShortcut;
}
