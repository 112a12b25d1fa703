// Calling the Python core, which holds every rule, word and score.
//
// The server keeps no game, so any request may be sent twice. One that gets no answer is sent again until
// it does. A request whose signal is aborted never gives a reply, so a late one cannot act on another game.

import { showOutage } from "./chrome.js";
import { Refusal, pause } from "./work.js";

const RETRY_MS = 1000;
const OUTAGE = "The server is not answering. Run “reconstruct play” again, and this page will carry on.";

class Unanswered extends Error {}

/** Give a route's last reply. Long work sends earlier ones to `onReply`, and stops if the signal is aborted. */
export async function post(route, body = {}, signal = null, onReply = () => {}) {
  for (;;) {
    try {
      return await request(route, body, signal, onReply);
    } catch (error) {
      signal?.throwIfAborted();
      if (!(error instanceof Unanswered)) throw error;
    }
    await (waiting ??= serverReturns());
  }
}

/** While there is an outage, the one wait that all requests share. */
let waiting = null;

async function serverReturns() {
  showOutage(OUTAGE);
  do await pause(RETRY_MS);
  while (!(await fetch("/static/icon.svg").catch(() => null)));
  showOutage("");
  waiting = null;
}

async function request(route, body, signal, onReply) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, signal };
  const response = await fetch(`/api/${route}`, { ...options, body: JSON.stringify(body) }).catch(unanswered);
  if (!response.ok) {
    const { error } = await response.json().catch(() => ({}));
    throw new Refusal(error ?? `The server refused the request: ${response.statusText}.`);
  }
  let reply;
  for await (const line of lines(response)) {
    signal?.throwIfAborted();
    reply = JSON.parse(line);
    if (reply.error) throw new Refusal(reply.error);
    onReply(reply);
  }
  signal?.throwIfAborted();
  return reply ?? unanswered();
}

async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { value = "\n", done } = await reader.read().catch(unanswered);
    const finished = (unfinished + value).split("\n");
    unfinished = finished.pop();
    yield* finished.filter(Boolean);
    if (done) return;
  }
}

function unanswered() {
  throw new Unanswered();
}
