// Spyroom's wire protocol.

import { connect, numberAfter, post, startsWith } from "./wire.js";

export async function admit(port, players, words) {
  const { code, token } = await post(port, "/api/rooms", words ? { settings: { words } } : {});
  const seats = [];
  for (const { name, team, spymaster } of players) {
    const [door, body] = spymaster ? [`seats/${team}`, { name, pin: "1357" }] : ["players", { name, team }];
    seats.push({ code, token: (await post(port, `/api/rooms/${code}/${door}`, body)).token });
  }
  return [...seats, { code, token }];
}

export function open(port, { code, token }, screen) {
  const socket = connect(port, `/api/rooms/${code}/live`);
  socket.on("open", () => socket.send(JSON.stringify({ token })));
  socket.on("message", (frame) => {
    if (startsWith(frame, '{"type":"view"')) screen.shown(numberAfter(frame, '"revision":'), frame);
    else if (startsWith(frame, '{"type":"refused"')) screen.refused(JSON.parse(frame).error);
  });
  return socket;
}

export const read = (frame) => JSON.parse(frame).view;

export const write = (_seat, command, id, { step }) => JSON.stringify({ id, command: { ...command, step } });
