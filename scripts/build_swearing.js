// The swear words that a class's clues are checked against, from their package.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const SOURCE = "node_modules/naughty-words";

const files = readdirSync(SOURCE).filter((name) => /^\w\w\.json$/.test(name));
const lists = files.map((name) => [name.slice(0, 2), JSON.parse(readFileSync(`${SOURCE}/${name}`, "utf8"))]);
writeFileSync("server/spyroom/referee/data/swearing.json", `${JSON.stringify(Object.fromEntries(lists))}\n`);
