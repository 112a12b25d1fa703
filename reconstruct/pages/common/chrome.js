// What every page has around its game: the menu, dialogs, and the places for messages.

import { $, html } from "./dom.js";
import { say } from "./text.js";
import { Newest, Refusal, wasAborted } from "./work.js";

/**
 * A message that stays at the top of the page until it is dismissed. Empty text changes nothing.
 * An `offer` is `{ label, action }`, and adds a button such as Undo.
 */
export function notify(text, offer) {
  if (!text) return;
  const button = (label, onclick) => html("button", { class: "link", onclick }, label);
  const accept = () => {
    dismissNotice();
    return offer.action();
  };
  const offered = offer ? [button(offer.label, accept)] : [];
  $("#notice").replaceChildren(html("p", {}, text), ...offered, button(say("dismiss"), dismissNotice));
}

export function dismissNotice() {
  $("#notice").replaceChildren();
}

/** Say that the game has to wait, in any open dialog too. Empty text ends the outage. */
export function showOutage(text) {
  $("#outage").textContent = text;
  $("dialog[open] .problem")?.replaceChildren(text);
}

/** A passing message under the board. Its tone is "good", "bad" or "plain". */
export function remark(text, tone = "plain") {
  $("#remark").replaceChildren(text && html("span", { class: tone }, text));
}

/**
 * Run `action(signal, button)` when a dialog's form is sent. The dialog closes, or else says what is wrong.
 * Closing it sooner aborts the signal.
 */
export function onSubmit(dialog, action) {
  const problem = dialog.querySelector(".problem");
  const running = new Newest();
  dialog.addEventListener("close", () => {
    if (dialog.open) return; // The event has come late, and the dialog has been opened again.
    running.stop();
    problem.textContent = "";
    dialog.ariaBusy = null;
  });
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (dialog.ariaBusy) return;
    const signal = running.start();
    problem.textContent = $("#outage")?.textContent ?? "";
    dialog.ariaBusy = "true";
    try {
      await action(signal, event.submitter);
      if (!signal.aborted) dialog.close();
    } catch (error) {
      if (!wasAborted(error)) problem.textContent = error.message;
    }
    if (!signal.aborted) dialog.ariaBusy = null;
  });
}

/** Act on a click, but not on the second of a double click, which would act on what the first brought. */
export function onSingleClick(button, action) {
  button.addEventListener("click", (event) => {
    const isRepeat = event.detail > 1;
    if (!isRepeat) action();
  });
}

/** Whether a dialog or the menu lies over the game, so that keys are not meant for it. */
export const isCovered = () => Boolean($("dialog[open], :popover-open"));

/** Whether the player is kept from playing, so that no clock should run. */
export const isHeldUp = () => document.hidden || Boolean($("dialog[open], #outage:not(:empty)"));

$("#menu")?.addEventListener("click", () => $("#menu").hidePopover(), { capture: true });

// A button with `data-opens="id"` opens that dialog, and one with `data-closes` closes its own.
document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-opens]");
  if (opener) $(`#${opener.dataset.opens}`).showModal();
  if ("closes" in target.dataset) target.closest("dialog").close();
});

/** A module's own `await` fails as an error, and any other as a rejection. Both are told to the player. */
function report(event) {
  const failure = event.reason ?? event.error;
  if (!failure) return;
  if (wasAborted(failure)) {
    event.preventDefault(); // Newer work has overtaken it, which is no fault.
  } else if (failure instanceof Refusal) {
    event.preventDefault();
    notify(failure.message);
  } else {
    notify(say("went_wrong"));
  }
}

window.addEventListener("unhandledrejection", report);
window.addEventListener("error", report);
