// boardgame.io with its defaults: node server.js PORT WORDS_FILE [FOLDER]
// Without a folder for its FlatFile store, it keeps its matches in memory.

import { readFileSync } from "node:fs";
import { FlatFile, Server } from "boardgame.io/dist/cjs/server.js";
import { codenames } from "./game.js";

const [port, words, dir] = process.argv.slice(2);
const games = [codenames(JSON.parse(readFileSync(words)))];
const server = Server({ games, origins: [], db: dir && new FlatFile({ dir }) });
// `port` is handed to Node's listen() as it is, and is the only way to name a host.
await server.run({ port: { host: "127.0.0.1", port: Number(port) } });
