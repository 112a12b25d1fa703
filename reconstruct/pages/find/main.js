// The find page as `play` serves it, for a board or for a clue file whose grid is wholly given.

import { notify } from "../common/chrome.js";
import { SavedGames } from "../common/saved.js";
import { post } from "../common/server.js";
import { ROUNDS } from "../hunt/rounds.js";
import { Finding } from "./finding.js";

/** An earlier release played a blind hunt's file as a round with no clock, whose words must not be left behind. */
function wordsOfUntimedRound(board) {
  const rounds = new SavedGames("hunt", ROUNDS).list().map((saved) => saved.game);
  const latest = rounds.find((round) => round.board === board && !round.settings.timed);
  return latest && !latest.isOver ? latest.found : [];
}

const hunt = await post("find/start");
new Finding(hunt, hunt.isBlind ? wordsOfUntimedRound(hunt.board) : []);
notify(hunt.warning);
