export interface PictureLimits {
  width: number;
  height: number;
  maxBytes: number;
}

const SHRINK_BY = 0.8;

function draw(image: HTMLImageElement, scale: number): string {
  const [width = 1, height = 1] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no canvas.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL('image/png').replace(/^.*,/, '');
}

/** Whatever the browser can draw becomes a plain PNG, with no script or metadata left in it. */
export async function toPngBase64(file: File, { width, height, maxBytes }: PictureLimits): Promise<string> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  // A photograph hardly compresses, so it may have to be smaller than its box.
  for (let scale = Math.min(width / image.width, height / image.height); ; scale *= SHRINK_BY) {
    const base64 = draw(image, scale);
    if (base64.length * 0.75 <= maxBytes) return base64;
  }
}
