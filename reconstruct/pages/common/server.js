// Calling the server that `reconstruct play` runs.
//
// The server keeps no game, so any request may be sent twice. One that gets no answer is sent again until
// it does. A request whose signal is aborted never gives a reply, so a late one cannot act on another game.

import { showOutage } from "./chrome.js";
import { Refusal, pause } from "./work.js";

/** Starting the server takes about this long, so asking more often would gain nothing. */
const RETRY_MS = 1000;
const OUTAGE = "The server is not answering. Run “reconstruct play” again, and this page will carry on.";

/** The server could not be reached, or went away in the middle of its answer. */
class Unanswered extends Error {}

/** While there is an outage, the one wait that all requests share. */
let outage = null;

/** Give a route's last reply. Long work sends earlier ones to `onReply`, and stops if the signal is aborted. */
export async function post(route, body = {}, signal = null, onReply = () => {}) {
  while (true) {
    try {
      return await request(route, body, signal, onReply);
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof Unanswered)) throw error;
    }
    outage ??= waitForServer();
    await outage;
  }
}

async function waitForServer() {
  showOutage(OUTAGE);
  do {
    await pause(RETRY_MS);
  } while (!(await isServerUp()));
  showOutage("");
  outage = null;
}

function isServerUp() {
  return fetch("/static/icon.svg").then(
    () => true,
    () => false,
  );
}

/** An answer is one or more lines of JSON. */
async function request(route, body, signal, onReply) {
  const headers = { "Content-Type": "application/json" };
  const options = { method: "POST", headers, body: JSON.stringify(body), signal };
  const response = await fetch(`/api/${route}`, options).catch(throwUnanswered);
  if (!response.ok) {
    const { error } = await response.json().catch(() => ({}));
    throw new Refusal(error ?? `The server refused the request: ${response.statusText}.`);
  }
  let reply = null;
  for await (const line of linesOf(response)) {
    signal?.throwIfAborted();
    reply = JSON.parse(line);
    if (reply.error) throw new Refusal(reply.error);
    onReply(reply);
  }
  signal?.throwIfAborted();
  if (!reply) throwUnanswered();
  return reply;
}

/** Each line as soon as it is whole. The blank lines that long work sends while it has no news are left out. */
async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (true) {
    const { value: text, done } = await reader.read().catch(throwUnanswered);
    if (done) break;
    const lines = (unfinished + text).split("\n");
    unfinished = lines.pop();
    yield* lines.filter(Boolean);
  }
  if (unfinished) yield unfinished;
}

function throwUnanswered() {
  throw new Unanswered();
}
