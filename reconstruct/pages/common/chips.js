// Words as small *chips*, in lists that follow the script of the grid.

import { html, rove } from "./dom.js";
import { say } from "./text.js";

export function chipList(grid, chips) {
  const items = chips.map((chip) => html("li", {}, chip));
  const list = html("ul", { class: "chips", lang: grid.language, dir: grid.direction }, ...items);
  rove(list);
  return list;
}

/** The lists for a finished grid's long words: the everyday ones, and then the rare ones folded away. */
export function longWordLists(board, words) {
  const chip = ({ word, path }) => board.lighter(word, () => path);
  const everyday = words.filter(({ isRare }) => !isRare);
  const rare = words.filter(({ isRare }) => isRare);
  const lists = [chipList(board.grid, everyday.map(chip))];
  if (rare.length) {
    const summary = html("summary", {}, say("rare_words", { count: rare.length }));
    lists.push(html("details", { class: "rare" }, summary, chipList(board.grid, rare.map(chip))));
  }
  return lists;
}

/** A word that is still hidden: a blank for each letter. */
export function blanks(count) {
  return html("span", { class: "blanks", role: "img", "aria-label": say("letters", { count }) }, "_".repeat(count));
}
