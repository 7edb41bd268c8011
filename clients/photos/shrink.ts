import { t } from "shared/text";

const SIDE = 1024;
const QUALITY = 0.88;
const MOST_SENT = 2 ** 20;
const MOST_HEIC_SENT = 6 * 2 ** 20;
const HEIC = /ftyp(hei[cx]|mif1)/;

/** A camera's photo is several times what the server takes. Drawing it also leaves its metadata behind. */
export async function shrink(file: Blob): Promise<Blob> {
  const image = await open(file).catch(() => null);
  if (!image) return forTheServerToOpen(file);
  const width = image.naturalWidth || SIDE;
  const height = image.naturalHeight || SIDE;
  const filling = SIDE / Math.max(width, height);
  const scale = file.type === "image/svg+xml" ? filling : Math.min(1, filling);
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const pen = canvas.getContext("2d");
  if (!pen) return file;
  const saved = (type: string) => new Promise<Blob | null>((done) => canvas.toBlob(done, type, QUALITY));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  // A PNG keeps what is transparent, behind which the server puts a colour that shows the rest.
  const png = file.type === "image/jpeg" ? null : await saved("image/png");
  if (png && png.size <= MOST_SENT) return png;
  pen.globalCompositeOperation = "destination-over";
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return (await saved("image/jpeg")) ?? file;
}

async function forTheServerToOpen(file: Blob): Promise<Blob> {
  const start = await new Response(file.slice(0, 12)).text().catch(() => "");
  if (!HEIC.test(start) || file.size > MOST_HEIC_SENT) throw new Error(t("photos.unreadable"));
  return file.slice(0, file.size, "image/heic");
}

function open(file: Blob): Promise<HTMLImageElement> {
  return new Promise((done, fail) => {
    const reader = new FileReader();
    const image = new Image();
    reader.onerror = image.onerror = fail;
    reader.onload = () => {
      image.src = reader.result as string;
    };
    image.onload = () => done(image);
    reader.readAsDataURL(file);
  });
}
