// Rebuilds pictures/ from the packages. The banks are whatever pictures/captions/en.json names.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const PACKAGES = { things: "fluent-emoji-flat", riddles: "game-icons" };
const SIZE = 'width="512" height="512"';
const INK = "#1d2433";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const write = (path, value) => writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);
const fromPackage = (bank, file) => read(`node_modules/@iconify-json/${PACKAGES[bank]}/${file}.json`);
const mapped = (object, change) =>
  Object.fromEntries(Object.keys(object).map((name) => [name, change(name)]));

const english = read("pictures/captions/en.json");

function drawings(bank) {
  const set = fromPackage(bank, "icons");
  return mapped(english[bank], (name) => {
    if (!set.icons[name]) throw new Error(`${PACKAGES[bank]} has no picture named ${name}`);
    const { body, width = set.width, height = set.height } = set.icons[name];
    const shapes = body.replaceAll("currentColor", INK);
    return `<svg xmlns="http://www.w3.org/2000/svg" ${SIZE} viewBox="0 0 ${width} ${height}">${shapes}</svg>`;
  });
}

/** Unicode's name for each emoji, by the name of its picture. */
function emojiNames(language) {
  const path = `node_modules/cldr-annotations-full/annotations/${language}/annotations.json`;
  const known = existsSync(path) ? read(path).annotations.annotations : {};
  const names = Object.entries(fromPackage("things", "chars")).map(([code, name]) => {
    const points = code.split("-").filter((point) => point !== "fe0f");
    return [name, known[String.fromCodePoint(...points.map((point) => parseInt(point, 16)))]?.tts[0]];
  });
  return Object.fromEntries(names.filter(([, caption]) => caption));
}

/** Keeps every caption that is there. What Unicode cannot supply is left empty, to be written. */
function complete(language) {
  const path = `pictures/captions/${language}.json`;
  const own = existsSync(path) ? read(path) : {};
  const supplied = { things: emojiNames(language) };
  const captions = (bank) =>
    mapped(english[bank], (name) => own[bank]?.[name] || supplied[bank]?.[name] || "");
  write(path, mapped(PACKAGES, captions));
}

for (const bank of Object.keys(PACKAGES)) write(`pictures/${bank}.json`, drawings(bank));
for (const file of readdirSync("languages")) if (file.endsWith(".json")) complete(file.slice(0, -5));
