// Calling the Python core, which holds every rule, word and score.

/** A failure whose message is fit to show to the player. */
export class Refusal extends Error {}

export async function post(route, body = {}) {
  return accepted(await (await send(route, body)).json());
}

/** Start long work, and give its last reply. Aborting the signal stops the work on the server too. */
export async function stream(route, body, signal, onReply = () => {}) {
  const reader = (await send(route, body, signal)).body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  let reply;
  for (;;) {
    const { value, done } = await reader.read().catch(lost);
    signal.throwIfAborted();
    if (done) return reply;
    const lines = (unfinished + value).split("\n");
    unfinished = lines.pop();
    for (const line of lines.filter(Boolean)) onReply((reply = accepted(JSON.parse(line))));
  }
}

/** Work of which only the newest counts: starting it again aborts the run before. */
export class Newest {
  #controller = new AbortController();

  start() {
    this.stop();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  stop() {
    this.#controller.abort();
  }
}

export const wasAborted = (error) => error.name === "AbortError";

async function send(route, body, signal) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, signal };
  const response = await fetch(`/api/${route}`, { ...request, body: JSON.stringify(body) }).catch(lost);
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({}));
  throw new Refusal(reply.error ?? `The server refused the request: ${response.statusText}.`);
}

function accepted(reply) {
  if (reply.error) throw new Refusal(reply.error);
  return reply;
}

function lost(error) {
  if (wasAborted(error)) throw error;
  throw new Refusal("The server is not answering. Run “reconstruct play” again: your game is kept.");
}
