// Requests to a host, for `network.py`. Streams are fetched too, as an EventSource takes no token.

/** @type {Map<number, AbortController>} */
const underWay = new Map();

/** @param {number} id @param {string} request a `Request` of network.py @param {Send} send */
export async function ask(id, request, send) {
  const { url, headers, body, patience } = JSON.parse(request);
  const stop = new AbortController();
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), 1000 * patience);
  };
  underWay.set(id, stop);
  try {
    wait();
    const method = body === null ? "GET" : "POST";
    const how = { method, headers, body, signal: stop.signal };
    const response = await fetch(url, { ...how, cache: "no-store", redirect: "error" });
    send(["fetched", id, response.status]);
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let piece; (piece = await reader?.read()) && !piece.done; wait())
      send(["fetched", id, piece.value]);
  } catch {
    // The game sees that no whole answer came, and asks again.
  }
  clearTimeout(timer);
  underWay.delete(id);
  send(["fetched", id, null]);
}

/** @param {number} id */
export function abort(id) {
  underWay.get(id)?.abort();
}
