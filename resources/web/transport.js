/** The two ways to reach the host: a WebSocket, or plain requests where that does not open. */

/**
 * @typedef {object} Transport
 * @property {(text: string) => void} send
 * @property {() => void} close After it, no listener is called.
 */

/**
 * @param {(text: string) => void} received
 * @param {() => void} ended
 * @returns {Transport}
 */
export function openSocket(received, ended) {
  const socket = new WebSocket(location.origin.replace("http", "ws"));
  socket.onmessage = (event) => received(event.data);
  socket.onclose = ended;
  return {
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close() {
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

/**
 * One request waits for the host's messages. Ours are posted one batch at a time, so in order.
 * @param {(text: string) => void} received
 * @param {() => void} ended
 * @returns {Transport}
 */
export function openPolling(received, ended) {
  const stop = new AbortController();
  /** @type {string[]} */
  const unsent = [];
  /** @type {Record<string, string>} */
  const headers = {};
  let isPosting = false;

  /** @param {RequestInit} options */
  async function request(options) {
    const response = await fetch("/links/", {
      ...options,
      headers,
      cache: "no-store",
      signal: stop.signal,
    });
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }

  async function listen() {
    headers["Tablee-Link"] = await request({ method: "POST" });
    for (;;) {
      for (const line of (await request({})).split("\n")) {
        if (line && !stop.signal.aborted) received(line);
      }
    }
  }

  async function post() {
    isPosting = true;
    while (unsent.length) await request({ method: "POST", body: unsent.splice(0).join("\n") });
    isPosting = false;
  }

  // Only listening ends the link, since the host's last word may still be on its way.
  listen().catch(() => stop.signal.aborted || ended());
  return {
    send(text) {
      unsent.push(text);
      if (!isPosting) post().catch(() => {});
    },
    close: () => stop.abort(),
  };
}
