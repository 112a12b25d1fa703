// The word hunt's page: its toolbar and dialogs, and the choice of the first round.

import { notify, onSingleClick, onSubmit, remark } from "../common/chrome.js";
import { $, counted } from "../common/dom.js";
import { offerRecentGames } from "../common/recent.js";
import { SavedGames } from "../common/saved.js";
import { Refusal } from "../common/work.js";
import { backend } from "./backend.js";
import { Dealer } from "./dealer.js";
import { Preferences } from "./preferences.js";
import { ROUNDS } from "./round.js";
import { describe, fillForm, linkTo, readForm, readLink } from "./settings.js";

const GLANCE_SECONDS = 2;

const games = new SavedGames("hunt", ROUNDS);
const preferences = new Preferences(backend, games.tab);
const dealer = new Dealer(backend, games, preferences);

const tabInFormat1 = games.migrate(/^reconstruct\.hunt$/, ({ previous, round }) =>
  [previous, round].filter(Boolean).map((each) => ({ ...each, pending: [] })),
);
if (tabInFormat1) games.tab.change({ applied: tabInFormat1.settings });
const overrides = await preferences.refresh();

function openSettings() {
  fillForm(dealer.settingsInForce);
  $("#settings").showModal();
}

function openLink() {
  const { board, settings } = dealer.round.state;
  $("#link-text").value = linkTo(board, settings);
  $("#link").showModal();
  $("#link-text").select();
}

function playText(text, signal) {
  const { board, rules } = readLink(text) ?? { board: text };
  return dealer.play(board, rules, signal);
}

/** A board that was passed over at a glance is not the one that a player wants back. */
function lastRound() {
  const others = games.list().filter((saved) => saved.key !== dealer.round?.saved.key);
  return others.find(({ game }) => game.isTyped || game.found.length || game.elapsed > GLANCE_SECONDS) ?? others[0];
}

const isHalfPlayed = ({ found, pending, isOver }) => !isOver && found.length + pending.length > 0;

function summary({ board, settings, found, isOver }) {
  const progress = `${counted(found.length, "word")} found${isOver ? ", ended" : ""}`;
  return { title: board, detail: `${progress} · ${describe(settings)}` };
}

/** A reload goes on as it was, and a new tab takes up the latest round if that was left half played. */
async function resume() {
  const own = games.inThisTab();
  const saved = own ?? games.list()[0];
  if (!saved) return;
  const isOverridden = Object.entries(overrides).some(([name, value]) => saved.game.settings[name] !== value);
  if (!isHalfPlayed(saved.game) && (!own || isOverridden)) return;
  await dealer.resume(saved);
  if (isOverridden) notify("This round keeps its own rules. A new game will follow the command line.");
}

function explained(what) {
  return (error) => {
    if (!(error instanceof Refusal)) throw error;
    notify(`${what} ${error.message}`);
  };
}

async function begin() {
  if (readLink(location.href)) await playText(location.href).catch(explained("That link cannot be played."));
  history.replaceState(null, "", location.pathname);
  if (!dealer.round) await resume().catch(explained("Your round did not open, and is under “Recent games”."));
  if (!dealer.round) await dealer.roll();
}

onSingleClick($("#new-game"), () => dealer.roll());
onSingleClick($("#show-solution"), () => dealer.round?.end());
$("#menu").addEventListener("beforetoggle", () => ($("#previous").disabled = !lastRound()));
$("#previous").addEventListener("click", () => dealer.resume(lastRound()));
$("#open-settings").addEventListener("click", openSettings);
$("#rules").addEventListener("click", openSettings);
$("#open-link").addEventListener("click", () => dealer.round && openLink());
// Enter presses a form's first submit button, which has to be the one that saves.
$("#apply").addEventListener("click", () => $("#settings form").requestSubmit());
document.addEventListener("close", () => dealer.round?.focus(), { capture: true });

offerRecentGames(games, summary, (saved, signal) => dealer.resume(saved, signal));

onSubmit($("#typed-board"), (signal) => playText($("#board-text").value, signal));

onSubmit($("#link"), async () => {
  await navigator.clipboard.writeText($("#link-text").value);
  remark("Link copied.", "good");
});

onSubmit($("#settings"), async (signal, saveButton) => {
  const settings = readForm(preferences.settings);
  const reply = saveButton && (await backend.saveSettings(settings, signal));
  await dealer.change(settings, signal);
  if (!reply) return;
  preferences.choose(settings);
  remark(reply.message, "good");
});

await begin();
