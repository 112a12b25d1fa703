// A round as it is saved, and the rules for changing and joining it. Nothing here touches the page.
//
// board, settings  What is played. The server works out everything else from these and `found`.
// isTyped          Whether the board was typed or came in a link, and was not rolled.
// linkRules        The rules that its link named, if it came in one.
// found            The accepted words. None is ever taken out, even if the dictionary of the day lacks it.
// pending          The words, as typed, that wait for the server to judge them.
// judged           How often each typed word has been judged. Rounds of earlier releases lack it.
// elapsed          The seconds played.
// isOver           Whether the round has ended.

import { areWords, union, without } from "../common/word_sets.js";

/** The settings that make a round what it is. The others can change in the middle of one. */
export const RULES = ["timed", "seconds", "min_length", "everyday", "wrap", "revisit", "moves"];

/** What `SavedGames` needs to know about a round. */
export const ROUNDS = {
  isUsable: ({ board, settings, found, pending, elapsed }) =>
    typeof board === "string" && Boolean(settings) && areWords(found) && areWords(pending) && elapsed >= 0,
  holdsWork: (round) => round.isTyped || isHalfPlayed(round),
  join,
};

export function freshRound(board, settings, isTyped) {
  return { board, settings, found: [], pending: [], elapsed: 0, isOver: false, isTyped };
}

export function isHalfPlayed({ found, pending, isOver }) {
  return !isOver && found.length + pending.length > 0;
}

export function withEntry(round, typed) {
  return { ...round, pending: union(round.pending, [typed]) };
}

/** The round once the server has judged a typed word. `accepted` has the words that now count. */
export function withVerdict(round, typed, accepted) {
  return {
    ...round,
    found: union(round.found, accepted),
    pending: without(round.pending, [typed]),
    judged: { ...round.judged, [typed]: timesJudged(round, typed) + 1 },
  };
}

export function withTime(round, elapsed) {
  return { ...round, elapsed: Math.max(round.elapsed, elapsed) };
}

export function ended(round) {
  return { ...round, isOver: true };
}

/** The saved round that a link or a typed board goes on with: its latest, unless that one is over. */
export function unfinishedRound(games, { board, settings, linkRules }) {
  const hasSameRules = (round) => RULES.every((name) => round.settings[name] === settings[name]);
  // A link that leaves some rules to the player still leads to its round after the player's settings change.
  const hasSameLink = (round) => linkRules && JSON.stringify(round.linkRules) === JSON.stringify(linkRules);
  const latest = games.list().find(({ game }) => game.board === board && (hasSameRules(game) || hasSameLink(game)));
  return latest && !latest.game.isOver ? latest : null;
}

/** Words only gather, time only passes and an ending is final, so any two copies of a round can be joined. */
function join(one, other) {
  const joined = {
    ...one,
    found: union(one.found, other.found),
    pending: union(stillWaiting(one, other), stillWaiting(other, one)),
    elapsed: Math.max(one.elapsed, other.elapsed),
    isOver: one.isOver || other.isOver,
  };
  for (const [typed, times] of Object.entries(other.judged ?? {})) {
    if (times > timesJudged(one, typed)) joined.judged = { ...joined.judged, [typed]: times };
  }
  return joined;
}

/** The words that wait in one copy, less those that the other copy has seen judged since. */
function stillWaiting(round, other) {
  return round.pending.filter((typed) => timesJudged(round, typed) >= timesJudged(other, typed));
}

function timesJudged({ judged = {} }, typed) {
  return Object.hasOwn(judged, typed) ? judged[typed] : 0;
}
