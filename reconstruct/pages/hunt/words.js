// The card beside the board: the words found so far, and afterwards the solution.

import { $, counted, html, rove } from "../common/dom.js";

export function showProgress({ words, found, required, bonus, score, lengths }) {
  $("#count").replaceChildren(String(found), html("small", {}, ` / ${required}`));
  $("#score").textContent = score;
  $("#ending").textContent = "On this board";
  $("#headline").textContent = `${counted(required, "word")} to find`;
  const extra = words.length - found;
  $("#subline").textContent = bonus
    ? `and ${counted(bonus, "bonus word")}${extra ? `, ${extra} found` : ""}`
    : "";
  $("#lengths").replaceChildren(...lengths.map(lengthMeter));
  $("#found").replaceChildren(...words.map(foundItem).reverse());
  $("#found").hidden = false;
  $("#solution").hidden = true;
}

export function announceNewest() {
  $("#found").scrollTop = 0;
  $("#found").firstElementChild.classList.add("new");
}

/** `onPick` is given a word when the player picks it. */
export function showSolution(ending, { share, score, words }, onPick) {
  const bonus = words.filter((word) => word.bonus);
  const summary = `Bonus words: ${bonus.filter((word) => word.found).length} of ${bonus.length}`;
  $("#ending").textContent = ending;
  $("#headline").textContent = share;
  $("#subline").textContent = score;
  $("#solution").replaceChildren(
    byLength(
      words.filter((word) => !word.bonus),
      onPick,
    ),
    bonus.length ? html("details", {}, html("summary", {}, summary), byLength(bonus, onPick)) : "",
  );
  $("#found").hidden = true;
  $("#solution").hidden = false;
  $("#solution").scrollTop = 0;
}

function lengthMeter({ length, found, required }) {
  const meter = html("li", {}, html("b", {}, `${length} letters`), ` ${found}/${required}`);
  meter.style.setProperty("--share", found / required);
  return meter;
}

function foundItem({ word, points, bonus }) {
  const tag = bonus ? html("span", { class: "tag" }, "bonus") : "";
  return html("li", {}, html("b", {}, word), tag, html("span", { class: "points" }, `+${points}`));
}

function byLength(words, onPick) {
  const sections = [...new Set(words.map((word) => word.length))].map((length) => {
    const alike = words.filter((word) => word.length === length);
    const found = alike.filter((word) => word.found);
    const missed = alike.filter((word) => !word.found);
    const tally = html("small", {}, `${found.length} found, ${missed.length} missed`);
    const chips = [...found, ...missed].map((word) => chip(word, onPick));
    return html(
      "section",
      {},
      html("h3", {}, `${length} letters `, tally),
      html("ul", { class: "chips" }, ...chips),
    );
  });
  const list = html("div", {}, ...sections);
  rove(list);
  return list;
}

function chip(word, onPick) {
  const pick = () => {
    $("#solution [aria-current]")?.removeAttribute("aria-current");
    button.ariaCurrent = "true";
    onPick(word);
  };
  const button = html(
    "button",
    { class: word.found ? "true" : "missed", onclick: pick, onfocus: pick },
    word.word,
  );
  return html("li", {}, button);
}
