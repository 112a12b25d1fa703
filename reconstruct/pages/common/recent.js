// The dialog that leads back to any saved game.

import { onSubmit } from "./chrome.js";
import { $, html } from "./dom.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** `describe(game)` gives `{ title, detail }`, and `open(saved, signal)` shows a game that is chosen. */
export function offerRecentGames(games, describe, open) {
  const dialog = document.body.appendChild(emptyDialog());
  let listed = [];

  function row(saved, index) {
    const { title, detail } = describe(saved.game);
    const isOpen = saved.key === games.tab.read().key;
    const small = html("small", {}, `${detail} · ${isOpen ? "open now" : WHEN.format(saved.savedAt)}`);
    const choice = html("button", { class: "game", value: index }, html("b", {}, title), small);
    const remover = html("button", { type: "button", class: "link", onclick: toggle }, "Remove");

    /** A game that is removed can be put back until the dialog is closed. */
    function toggle() {
      choice.disabled = !choice.disabled;
      remover.textContent = choice.disabled ? "Put back" : "Remove";
      if (choice.disabled) saved.remove();
      else saved.putBack();
    }

    return html("li", {}, choice, isOpen ? "" : remover);
  }

  $("#open-recent").addEventListener("click", () => {
    listed = games.list();
    dialog.querySelector("ul").replaceChildren(...listed.map(row));
    dialog.showModal();
  });
  onSubmit(dialog, (signal, button) => open(listed[button.value], signal));
}

function emptyDialog() {
  const title = html("h2", { id: "recent-title" }, "Recent games");
  const close = html("button", { type: "button", "data-closes": "" }, "Close");
  const footer = html("footer", {}, html("p", { class: "problem", role: "alert" }), close);
  const form = html("form", {}, title, html("ul", { class: "games" }), footer);
  return html("dialog", { id: "recent", "aria-labelledby": title.id }, form);
}
