import { ROOT, staticFile } from "shared/device/address";
import type { CardView, FaceView } from "shared/protocol";
import { capitals } from "shared/text";
import { nameOf } from "shared/text/captions";
import { direction, isolated } from "shared/text/direction";

const WIDTH = 1080;
const HEIGHT = 1350;
const MARGIN = 60;
const GROUND = "#14181f";
const PAPER = "#f4ecd9";
const INK = "#17191d";
const GOLD = "#f4c152";
const DIM = "#b7bfcb";

export interface Souvenir {
  title: string;
  date: string;
  people: FaceView[];
  result: string;
  /** Above the best clues, if there are any. */
  heading: string;
  clues: Quote[];
}

export interface Quote {
  giver: string;
  words: string;
  cards: CardView[];
}

type Pen = CanvasRenderingContext2D;

/** As an address of its own, since plain HTTP can neither share nor copy a picture. */
export async function draw({ title, date, people, result, heading, clues }: Souvenir): Promise<string> {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d") as Pen;
  pen.fillStyle = GROUND;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const line = (text: string, y: number, size: number, colour: string) =>
    write(pen, text, { x: WIDTH / 2, y, size, colour, width: WIDTH - 2 * MARGIN });
  line(title, 110, 96, PAPER);
  line(date, 195, 46, DIM);

  const bottom = clues.length ? 680 - 70 * (clues.length - 1) : 1100;
  for (const [person, { x, y, width, height }] of tiles(people, 250, bottom, 0.85)) {
    const side = Math.min(width, height * 0.78);
    await paint(pen, staticFile(`face-${person.face}.svg`), x, y - height * 0.11, side, side);
    write(pen, person.name, { x, y: y + height * 0.39, size: height * 0.18, colour: GOLD, width });
  }
  line(result, bottom + 40, 52, PAPER);

  if (clues.length) line(heading, bottom + 130, 44, DIM);
  const each = (1250 - bottom - 170) / clues.length;
  for (const [place, { giver, words, cards }] of clues.entries()) {
    const top = bottom + 170 + place * each;
    line(`${isolated(words)} · ${isolated(giver)}`, top + each * 0.2, Math.min(100, each * 0.32), GOLD);
    for (const [card, box] of tiles(
      cards,
      top + each * 0.42,
      top + each * 0.96,
      clues.length > 1 ? 2.4 : 1.6,
    )) {
      await paintCard(pen, card, box);
    }
  }
  line("SPYROOM", 1295, 40, DIM);
  return canvas.toDataURL("image/png");
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

async function paintCard(pen: Pen, card: CardView, { x, y, width, height }: Box): Promise<void> {
  pen.fillStyle = PAPER;
  pen.fillRect(x - width / 2, y - height / 2, width, height);
  if (card.picture && (await paint(pen, ROOT + card.picture, x, y, width * 0.9, height * 0.9))) return;
  const word = capitals(nameOf(card).name, card.language);
  write(pen, word, { x, y, size: Math.min(height * 0.5, width * 0.23), colour: INK, width: width * 0.9 });
}

/** The middles and sizes of as large boxes of this shape as fit between two heights, in centred rows. */
function tiles<Item>(items: Item[], top: number, bottom: number, shape: number) {
  const widthIn = (rows: number) =>
    Math.min((WIDTH - 2 * MARGIN) / Math.ceil(items.length / rows), ((bottom - top) / rows) * shape);
  const rows = items.reduce((best, _, place) => (widthIn(place + 1) > widthIn(best) ? place + 1 : best), 1);
  const columns = Math.ceil(items.length / rows);
  const width = widthIn(rows);
  return items.map((item, place) => {
    const row = Math.floor(place / columns);
    const inRow = Math.min(columns, items.length - row * columns);
    const x = WIDTH / 2 + ((place % columns) - (inRow - 1) / 2) * (direction === "rtl" ? -width : width);
    const y = (top + bottom) / 2 + ((row - (rows - 1) / 2) * width) / shape;
    return [item, { x, y, width: width * 0.94, height: (width / shape) * 0.94 }] as const;
  });
}

interface Spot {
  x: number;
  y: number;
  size: number;
  width: number;
  colour: string;
}

function write(pen: Pen, text: string, { x, y, size, width, colour }: Spot): void {
  const font = (pixels: number) => `600 ${pixels}px "Barlow Condensed", sans-serif`;
  Object.assign(pen, { font: font(size), fillStyle: colour, textAlign: "center", textBaseline: "middle" });
  pen.font = font(size * Math.min(1, width / pen.measureText(text).width));
  // Marks in the text, since Chromium 68's pen has no direction.
  pen.fillText(direction === "rtl" ? `\u202b${text}\u202c` : text, x, y);
}

function paint(pen: Pen, src: string, x: number, y: number, width: number, height: number): Promise<boolean> {
  return new Promise((done) => {
    const image = Object.assign(new Image(), { src });
    image.onerror = () => done(false);
    image.onload = () => {
      const scale = Math.min(width / image.width, height / image.height);
      const wide = image.width * scale;
      const high = image.height * scale;
      pen.drawImage(image, x - wide / 2, y - high / 2, wide, high);
      done(true);
    };
  });
}
