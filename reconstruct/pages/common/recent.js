// The dialog that leads back to any saved game, or removes one.

import { onSubmit } from "./chrome.js";
import { $, html } from "./dom.js";

const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** `describe(game)` gives `{ title, detail }`, and `open(saved, signal)` shows a game that is chosen. */
export function offerRecentGames(games, describe, open) {
  const dialog = document.body.appendChild(emptyDialog());
  let listed = [];

  function row(saved, index) {
    const { title, detail } = describe(saved.game);
    const isOpen = saved.key === games.tab.read().key;
    const when = isOpen ? "open now" : DATE_AND_TIME.format(saved.savedAt);
    const label = [html("b", {}, title), html("small", {}, `${detail} · ${when}`)];
    const choice = html("button", { class: "game", value: index }, ...label);
    return html("li", {}, choice, isOpen ? "" : remover(saved, choice));
  }

  $("#open-recent").addEventListener("click", () => {
    listed = games.list();
    dialog.querySelector("ul").replaceChildren(...listed.map(row));
    dialog.showModal();
  });
  onSubmit(dialog, (signal, choice) => open(listed[choice.value], signal));
}

/** A button that removes a game, and then puts it back for as long as the dialog stays open. */
function remover(saved, choice) {
  let isRemoved = false;

  function toggle() {
    isRemoved = !isRemoved;
    if (isRemoved) saved.remove();
    else saved.putBack();
    choice.disabled = isRemoved;
    button.textContent = isRemoved ? "Put back" : "Remove";
  }

  const button = html("button", { type: "button", class: "link", onclick: toggle }, "Remove");
  return button;
}

function emptyDialog() {
  const title = html("h2", { id: "recent-title" }, "Recent games");
  const close = html("button", { type: "button", "data-closes": "" }, "Close");
  const footer = html("footer", {}, html("p", { class: "problem", role: "alert" }), close);
  const form = html("form", {}, title, html("ul", { class: "games" }), footer);
  return html("dialog", { id: "recent", "aria-labelledby": title.id }, form);
}
