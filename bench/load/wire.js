// HTTP and bare sockets to a server on loopback.

import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import WebSocket from "ws";

// Idle connections are given up before either server would close them under us.
const agent = new Agent({ keepAlive: true, timeout: 2000 });

// A string is sent as it is.
export async function post(port, path, body, token) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const response = await new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port, path, method: "POST", headers, agent }, resolve)
      .on("error", reject)
      .end(typeof body === "string" ? body : JSON.stringify(body));
  });
  const answer = await json(response);
  if (response.statusCode >= 300) throw new Error(`${path}: ${JSON.stringify(answer)}`);
  return answer;
}

// Offers compression as a browser does, and leaves the choice to the server.
export const connect = (port, path) =>
  new WebSocket(`ws://127.0.0.1:${port}${path}`, { skipUTF8Validation: true });

export const startsWith = (frame, text) => frame.latin1Slice(0, Math.min(text.length, frame.length)) === text;

// Reads one number without parsing the frame, which would cost the generator more than the server spends.
export function numberAfter(frame, label) {
  const start = frame.indexOf(label) + label.length;
  return Number.parseInt(frame.latin1Slice(start, Math.min(start + 12, frame.length)), 10);
}
