// In the page: what the game drew, what it should have drawn, and how alike they are. Pictures are 2D canvases.

export function paint(width, height, draw) {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context.fillRect(0, 0, width, height);
  draw(context);
  return canvas;
}

/** A part of a picture, over black. */
export const cut = (image, x, y, width, height) => paint(width, height, (context) => context.drawImage(image, -x, -y));

export const shot = (x, y, width, height) => cut(document.querySelector('canvas'), x, y, width, height);

export const resized = (image, width, height) => paint(width, height, (context) => {
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
});

/** A corpus file, as the browser itself decodes it. */
export const truth = async (name) =>
  createImageBitmap(await (await fetch(`/truth/${name}`)).blob(), { colorSpaceConversion: 'none' });

const pixelsOf = (canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;

/** In decibels; 100 if they are equal. */
export function psnr(first, second) {
  const [a, b] = [first, second].map(pixelsOf);
  let sum = 0;
  for (let i = 0; i < a.length; ++i) sum += (a[i] - b[i]) ** 2;
  return Math.min(10 * Math.log10(255 ** 2 * 0.75 * a.length / sum), 100);
}

/** The game's canvas from a corner on, against a picture. */
export function likeness(x, y, image) {
  const { width, height } = image;
  return psnr(shot(x, y, width, height), cut(image, 0, 0, width, height));
}

/** The part of a picture that is not black. */
function ink(canvas) {
  const lit = [...pixelsOf(canvas).entries()].filter(([i, value]) => i % 4 === 0 && value > 100).map(([i]) => i / 4);
  const [columns, rows] = [lit.map((i) => i % canvas.width), lit.map((i) => Math.floor(i / canvas.width))];
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  return cut(canvas, x, y, Math.max(...columns) - x + 1, Math.max(...rows) - y + 1);
}

/** The game's title against the browser's own drawing of it. Bitmap fonts advance by whole pixels, so it is blurred. */
export async function titleLikeness(fontFile, size) {
  const family = fontFile.replace(/\W/g, '');
  document.fonts.add(await new FontFace(family, `url(/truth/${fontFile})`).load());
  const [drawn, wanted] = [shot(0, 515, 400, 85), paint(400, 85, (context) => {
    Object.assign(context, { font: `${size}px ${family}`, fillStyle: 'white' }).fillText('Kiln fires', 10, 60);
  })].map(ink);
  if (Math.abs(drawn.width / wanted.width - 1) > 0.04 || Math.abs(drawn.height - wanted.height) > 2) return 0;
  return psnr(resized(drawn, 32, 6), resized(wanted, 32, 6));
}
