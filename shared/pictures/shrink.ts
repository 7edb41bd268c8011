import { t } from "shared/text";

const SIDE = 1024;
const QUALITY = 0.88;

/** A camera's photo is several times what the server takes. Drawing it also leaves its metadata behind. */
export async function shrink(file: Blob): Promise<Blob> {
  const image = await open(file).catch(() => Promise.reject(new Error(t("photos.unreadable"))));
  const scale = Math.min(1, SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const pen = canvas.getContext("2d");
  if (!pen) return file;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return (await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/jpeg", QUALITY))) ?? file;
}

function open(file: Blob): Promise<HTMLImageElement> {
  return new Promise((done, fail) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onerror = image.onerror = fail;
    reader.onload = () => {
      image.src = reader.result as string;
    };
    image.onload = () => done(image);
    reader.readAsDataURL(file);
  });
}
