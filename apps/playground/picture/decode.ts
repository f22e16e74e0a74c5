// From a user's file to pixels. Nothing leaves the browser.

import { withCommas } from "../../../src/core/wording.js";

const MOST_MEGABYTES = 30;
const MOST_MEGAPIXELS = 50;
/** A larger picture is scaled down to this many pixels, and this side, which are plenty to read and quick to search. */
const READ_PIXELS = 1_200_000;
const READ_SIDE = 2000;
const LEAST_SIDE = 16;

/** Draws the picture on the canvas, which is left as it was if the file is refused. */
export async function drawFile(file: File, canvas: HTMLCanvasElement): Promise<ImageData> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`it is over the limit of ${MOST_MEGABYTES} MB; crop it first`);
  // An image knows its size before it is decoded, so a small file of a vast picture costs no memory.
  const image = await new Promise<HTMLImageElement>((resolve, reject) => {
    const [reader, loading] = [new FileReader(), new Image()];
    const refuse = (): void => reject(new Error("it is not a picture that this browser can open; try a PNG or a JPEG"));
    Object.assign(loading, { onload: () => resolve(loading), onerror: refuse });
    Object.assign(reader, { onload: () => loading.setAttribute("src", String(reader.result)), onerror: refuse });
    reader.readAsDataURL(file);
  });
  const { width, height } = image;
  const size = `it is ${withCommas(width)} × ${withCommas(height)} pixels`;
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new Error(`${size}, over the limit of ${MOST_MEGAPIXELS} million; crop it first`);
  const scale = Math.min(1, Math.sqrt(READ_PIXELS / (width * height)), READ_SIDE / Math.max(width, height));
  if (Math.min(width, height) * scale < LEAST_SIDE) throw new Error(`${size}, too narrow to show a board`);
  Object.assign(canvas, { width: width * scale, height: height * scale });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return pen.getImageData(0, 0, canvas.width, canvas.height);
}
