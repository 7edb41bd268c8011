// boardgame.io with its defaults, which keep matches in memory: node server.js PORT WORDS_FILE

import { readFileSync } from "node:fs";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { codenames } from "./game.js";

const [port, words] = process.argv.slice(2);
const server = Server({ games: [codenames(JSON.parse(readFileSync(words)))], origins: [] });
// `port` is handed to Node's listen() as it is, and is the only way to name a host.
await server.run({ port: { host: "127.0.0.1", port: Number(port) } });
