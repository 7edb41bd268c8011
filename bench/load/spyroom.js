// Spyroom's wire protocol.

import { applyPatch } from "rfc6902";
import { connect, post, startsWith } from "./wire.js";

// It comes first in a view, and so in a patch too. Parsing every frame would cost more than the server spends.
const REVISION = /revision"(?:,"value")?:(\d+)/;
const HEAD = 160;

export async function admit(port, players, words) {
  const { code, token } = await post(port, "/api/rooms", words ? { settings: { words } } : {});
  const seats = [];
  for (const { name, team, spymaster } of players) {
    const [door, body] = spymaster ? [`seats/${team}`, { name, pin: "1357" }] : ["players", { name, team }];
    seats.push({ code, token: (await post(port, `/api/rooms/${code}/${door}`, body)).token });
  }
  return [...seats, { code, token }];
}

export const commander = (port) => (seat, command) =>
  post(port, `/api/rooms/${seat.code}/commands`, command, seat.token);

export function open(port, { code, token }, screen) {
  const socket = connect(port, `/api/rooms/${code}/live`);
  socket.on("open", () => socket.send(JSON.stringify({ token, patches: true })));
  socket.on("message", (frame) => {
    if (startsWith(frame, '{"type":"view"') || startsWith(frame, '{"type":"patch"')) {
      const revision = REVISION.exec(frame.latin1Slice(0, Math.min(HEAD, frame.length)));
      return screen.shown(Number(revision?.[1] ?? 0), frame);
    }
    const { type, id, revision, error } = JSON.parse(frame);
    if (type === "done") screen.done?.(id, revision);
    if (type === "refused") screen.refused(error);
  });
  return socket;
}

export function read(frame, view) {
  const message = JSON.parse(frame);
  if (message.type === "view") return message.view;
  const whole = { view };
  applyPatch(whole, message.patch);
  return whole.view;
}

export const write = (_seat, command, id, { step }) => JSON.stringify({ id, command: { ...command, step } });
