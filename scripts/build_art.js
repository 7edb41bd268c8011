// The players' faces and the characters, from their packages. Both are picked by looking.
import { createRequire } from "node:module";

const icons = (name) => createRequire(import.meta.url)(`@iconify-json/${name}/icons.json`).icons;

// A room stores a face as its place in this list, and each catalogue names them in this order.
const FACES = `fox panda cat-face dog-face frog lion tiger-face koala bear polar-bear rabbit-face mouse-face
  hamster owl penguin octopus unicorn dragon-face raccoon wolf hedgehog giraffe zebra robot alien ghost turtle
  spouting-whale honeybee lady-beetle crab parrot t-rex otter flamingo baby-chick`;
const CHARACTERS = {
  agent: "spy sherlock-holmes bandit ninja-head mustache",
  bystander: "surprised cook nurse-female farmer",
  assassin: "hooded-assassin",
  best_clue: "bullseye",
  mind_reader: "brain",
  sharp_eye: "magnifying-glass",
  trophy: "trophy-cup",
};

/** The files, by name. */
export function art() {
  const [emoji, drawings] = [icons("fluent-emoji-flat"), icons("game-icons")];
  const outline = (name) => / d="([^"]+)"/.exec(drawings[name].body)[1];
  const characters = Object.entries(CHARACTERS).map(([part, names]) => [part, names.split(" ").map(outline)]);
  const faces = FACES.split(/\s+/).map((name, place) => [
    `face-${place}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${emoji[name].body}</svg>\n`,
  ]);
  return Object.fromEntries([...faces, ["characters.json", JSON.stringify(Object.fromEntries(characters))]]);
}
