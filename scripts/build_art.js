// The players' faces and the characters, from their packages. Both are picked by looking.
import { createRequire } from "node:module";

const icons = (name) => createRequire(import.meta.url)(`@iconify-json/${name}/icons.json`).icons;

// A room stores a face as its place in this list, and each catalogue names them in this order.
const FACES = `fox panda cat-face dog-face frog lion tiger-face koala bear polar-bear rabbit-face mouse-face
  hamster owl penguin octopus unicorn dragon-face raccoon wolf hedgehog giraffe zebra robot alien ghost turtle
  spouting-whale honeybee lady-beetle crab parrot t-rex otter flamingo baby-chick horse deer bison llama moose
  kangaroo cricket beaver jellyfish chipmunk bat eagle duck swan peacock dove crocodile lizard dolphin seal shark
  lobster squid butterfly ant snail mammoth leopard`;
// Everybody here is an animal in a spy's hat.
const HAT = `<g transform="rotate(-9 16 8)"><path fill="#8a6a4a" stroke="#2a1d12" stroke-width=".6" d="M10.5 7.5l1-5.6q.3-1.2 1.6-.9l2.9.7 2.9-.7q1.3-.3 1.6.9l1 5.6 4.3.7q1.2.5 0 1.2-9.8 2.8-19.6 0-1.2-.7 0-1.2z"/><path fill="#f4c152" d="M10.9 5.600h10.200l.4 2q-5.5 1.2-11 0z"/></g>`;
const CHARACTERS = {
  agent: "fox-head raccoon-head wolf-head bear-face tiger-head",
  bystander: "sheep duck rabbit-head pig-face",
  assassin: "hooded-assassin",
  best_clue: "bullseye",
  mind_reader: "brain",
  sharp_eye: "magnifying-glass",
  interceptor: "radar-dish",
  trophy: "trophy-cup",
};

/** The files, by name. */
export function art() {
  const [emoji, drawings] = [icons("fluent-emoji-flat"), icons("game-icons")];
  const outline = (name) => / d="([^"]+)"/.exec(drawings[name].body)[1];
  const characters = Object.entries(CHARACTERS).map(([part, names]) => [part, names.split(" ").map(outline)]);
  const faces = FACES.split(/\s+/).map((name, place) => [
    `face-${place}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 32 32"><g transform="translate(2.2 4.6) scale(.86)">${emoji[name].body}</g>${HAT}</svg>\n`,
  ]);
  return Object.fromEntries([...faces, ["characters.json", JSON.stringify(Object.fromEntries(characters))]]);
}
