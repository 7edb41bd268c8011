// HTTP and bare sockets to a server on loopback.

import { Agent, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import WebSocket from "ws";

// Idle connections are given up before either server would close them under us.
export const connections = (maxSockets) => new Agent({ keepAlive: true, timeout: 2000, maxSockets });

const shared = connections();

// With a body it is a POST, and a string is sent as it is.
export async function exchange(port, path, { body, token, headers, agent = shared } = {}) {
  const all = {
    ...headers,
    ...(body && { "content-type": "application/json" }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const options = { host: "127.0.0.1", port, path, method: body ? "POST" : "GET", headers: all, agent };
  const response = await new Promise(function ask(resolve, reject) {
    // On a choked link the server closes connections that seem idle, and a page asks again.
    request(options, resolve)
      .on("error", (error) => (error.code === "ECONNRESET" && !body ? ask(resolve, reject) : reject(error)))
      .end(typeof body === "string" ? body : JSON.stringify(body));
  });
  const sent = await buffer(response);
  const json = () => JSON.parse(response.headers["content-encoding"] ? gunzipSync(sent) : sent);
  if (response.statusCode >= 300) throw new Error(`${path}: ${JSON.stringify(json())}`);
  return { json, headers: response.headers };
}

export const post = async (port, path, body, token) => (await exchange(port, path, { body, token })).json();

export const get = async (port, path, token) => (await exchange(port, path, { token })).json();

// Offers compression as a browser does, and leaves the choice to the server.
export const connect = (port, path) =>
  new WebSocket(`ws://127.0.0.1:${port}${path}`, { skipUTF8Validation: true });

export const startsWith = (frame, text) => frame.latin1Slice(0, Math.min(text.length, frame.length)) === text;

// Reads one number without parsing the frame, which would cost the generator more than the server spends.
export function numberAfter(frame, label) {
  const start = frame.indexOf(label) + label.length;
  return Number.parseInt(frame.latin1Slice(start, Math.min(start + 12, frame.length)), 10);
}
