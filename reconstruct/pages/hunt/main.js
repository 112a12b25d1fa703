// The timed hunt's page: its toolbar and dialogs, and the choice of the first round.

import { notify, onSingleClick, onSubmit, remark } from "../common/chrome.js";
import { $, counted } from "../common/dom.js";
import { offerRecentGames } from "../common/recent.js";
import { SavedGames } from "../common/saved.js";
import { Refusal } from "../common/work.js";
import { backend } from "./backend.js";
import { Dealer } from "./dealer.js";
import { Preferences } from "./preferences.js";
import { ROUNDS, isHalfPlayed } from "./rounds.js";
import { changesInForm, describe, fillForm, linkTo, readLink } from "./settings.js";

/** A rolled board that was left within this time was passed over, and is not one that the player wants back. */
const GLANCE_SECONDS = 2;

const games = new SavedGames("hunt", ROUNDS);
const preferences = new Preferences(backend, games.tab);
const dealer = new Dealer(backend, games, preferences);

/** Format 1 kept the round and the one before it under one key, and each tab's settings beside them. */
function migrate() {
  const roundsOf = ({ previous, round }) => [previous, round].filter(Boolean).map((each) => ({ ...each, pending: [] }));
  const tabsOwn = games.migrate(/^reconstruct\.hunt$/, roundsOf);
  if (tabsOwn) preferences.apply(tabsOwn.settings);
}

/** A link comes first, then a round to go on with, and failing both the dice are rolled. */
async function begin(overrides) {
  const link = readLink(location.href);
  if (link) await dealer.play(link).catch(explainRefusal("That link cannot be played."));
  history.replaceState(null, "", location.pathname);
  if (!dealer.round) {
    await resume(overrides).catch(explainRefusal("Your round did not open, and is under “Recent games”."));
  }
  if (!dealer.round) await dealer.roll();
}

/** A reload goes on as it was, and a new tab takes up the latest round if that was left half played. */
async function resume(overrides) {
  const own = games.inThisTab();
  const saved = own ?? games.list()[0];
  if (!saved) return;
  const isOverridden = Object.entries(overrides).some(([name, value]) => saved.game.settings[name] !== value);
  const isWanted = isHalfPlayed(saved.game) || (own && !isOverridden);
  if (!isWanted) return;
  await dealer.resume(saved);
  if (isOverridden) notify("This round keeps its own rules. A new game will follow the command line.");
}

function explainRefusal(consequence) {
  return (error) => {
    if (!(error instanceof Refusal)) throw error;
    notify(`${consequence} ${error.message}`);
  };
}

/** The round that "Back to the last board" leads to. */
function lastRound() {
  const others = games.list().filter((saved) => saved.key !== dealer.round?.saved.key);
  const wasPlayed = ({ game }) => game.isTyped || game.found.length > 0 || game.elapsed > GLANCE_SECONDS;
  return others.find(wasPlayed) ?? others[0];
}

function summary({ board, settings, found, isOver }) {
  const progress = `${counted(found.length, "word")} found${isOver ? ", ended" : ""}`;
  return { title: board, detail: `${progress} · ${describe(settings)}` };
}

function openSettings() {
  fillForm(dealer.settingsInForce);
  $("#settings").showModal();
}

/** "Save settings" is the form's only submit button, so that Enter presses it. "Apply" sends the form without one. */
async function submitSettings(signal, saveButton) {
  const changes = changesInForm();
  const message = saveButton && (await preferences.save(changes, signal));
  await dealer.change(changes, signal);
  if (!saveButton) return;
  preferences.forgetSaved();
  remark(message, "good");
}

function openLink() {
  const { board, settings } = dealer.round.state;
  $("#link-text").value = linkTo(board, settings);
  $("#link").showModal();
  $("#link-text").select();
}

async function copyLink() {
  await navigator.clipboard.writeText($("#link-text").value);
  remark("Link copied.", "good");
}

function playTypedBoard(signal) {
  const text = $("#board-text").value;
  return dealer.play(readLink(text) ?? { board: text }, signal);
}

function prepareMenu() {
  $("#previous").disabled = !lastRound();
  $("#open-link").disabled = !dealer.round;
  $("#start-afresh").disabled = !dealer.round;
}

migrate();
const overrides = await preferences.refresh();

onSingleClick($("#new-game"), () => dealer.roll());
onSingleClick($("#show-solution"), () => dealer.round?.end());
$("#menu").addEventListener("beforetoggle", prepareMenu);
$("#previous").addEventListener("click", () => dealer.resume(lastRound()));
$("#start-afresh").addEventListener("click", () => dealer.startAfresh());
$("#open-settings").addEventListener("click", openSettings);
$("#rules").addEventListener("click", openSettings);
$("#apply").addEventListener("click", () => $("#settings form").requestSubmit());
$("#open-link").addEventListener("click", openLink);
document.addEventListener("close", () => dealer.round?.focus(), { capture: true });
onSubmit($("#settings"), submitSettings);
onSubmit($("#link"), copyLink);
onSubmit($("#typed-board"), playTypedBoard);
offerRecentGames(games, summary, (saved, signal) => dealer.resume(saved, signal));

await begin(overrides);
