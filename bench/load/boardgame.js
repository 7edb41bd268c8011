// boardgame.io's wire protocol: its lobby API, and the few socket.io packets that its client would send.

import { connect, numberAfter, post, startsWith } from "./wire.js";

const JOIN = "40/codenames,";
const EVENT = "42/codenames,";
const [OPENED, PING, PONG] = ["0", "2", "3"];

export async function admit(port, players) {
  const { matchID } = await post(port, "/games/codenames/create", { numPlayers: players.length });
  const seats = [];
  for (const { name } of players) {
    const joined = await post(port, `/games/codenames/${matchID}/join`, { playerName: name });
    seats.push({ matchID, playerID: joined.playerID, credentials: joined.playerCredentials });
  }
  return [...seats, { matchID }];
}

export function open(port, { matchID, playerID, credentials }, screen) {
  const socket = connect(port, "/socket.io/?EIO=4&transport=websocket");
  socket.on("message", (frame) => {
    if (startsWith(frame, `${EVENT}["update"`) || startsWith(frame, `${EVENT}["sync"`)) {
      screen.shown(numberAfter(frame, '"_stateID":'), frame);
    } else if (startsWith(frame, PING)) socket.send(PONG);
    else if (startsWith(frame, OPENED)) socket.send(JOIN);
    else if (startsWith(frame, JOIN))
      socket.send(EVENT + JSON.stringify(["sync", matchID, playerID, credentials]));
  });
  return socket;
}

export function read(frame) {
  const [event, , body] = JSON.parse(frame.subarray(EVENT.length));
  return event === "sync" ? body.state.G : body.G;
}

export function write({ matchID, playerID, credentials }, { type, ...fields }, revision) {
  const action = { type: "MAKE_MOVE", payload: { type, args: [fields], playerID, credentials } };
  return EVENT + JSON.stringify(["update", action, revision, matchID, playerID]);
}
