// Just enough of a browser for the network code. It must be imported before that.

export const world = { requests: [], sockets: [], listeners: new Map(), storage: new Map() };

class FakeSocket {
  sent = [];
  closed = false;

  constructor() {
    world.sockets.push(this);
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.closed = true;
  }

  hear(frame) {
    this.onmessage({ data: JSON.stringify(frame) });
  }
}

function fakeFetch(url, { headers, signal }) {
  return new Promise((resolve, reject) => {
    const request = {
      url,
      headers,
      open: true,
      answer(body, status = 200, more = {}) {
        request.open = false;
        const told = { "spyroom-you": '{"role":"host"}', "spyroom-now": "1000", ...more };
        resolve({ status, ok: status < 400, headers: new Headers(told), json: async () => body });
      },
      refuse: (code, status) => request.answer({ error: { code, message: code } }, status),
    };
    signal.addEventListener("abort", () => {
      request.open = false;
      reject(new Error("aborted"));
    });
    world.requests.push(request);
  });
}

const globals = {
  document: { documentElement: { dataset: { languages: "{}", build: "one" } }, hidden: false },
  location: { origin: "http://party.test" },
  addEventListener: (name, listener) => world.listeners.set(name, listener),
  removeEventListener: (name) => world.listeners.delete(name),
  localStorage: {
    getItem: (name) => world.storage.get(name) ?? null,
    setItem: (name, text) => world.storage.set(name, text),
    removeItem: (name) => world.storage.delete(name),
  },
  WebSocket: FakeSocket,
  fetch: fakeFetch,
};
for (const [name, value] of Object.entries(globals)) Object.defineProperty(globalThis, name, { value });
