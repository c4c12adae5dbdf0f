import type { ReleaseContent } from '../../both/contract/part-definition';
import { PICTURE_WIDTHS } from '../../both/pictures/picture-source';
import type { Picture, Recipe } from './picture';

type Files = ReleaseContent['files'];

const FOUR_BY_THREE = 4 / 3;

function recipeFor(width: number, ratio: number): Recipe {
  return { format: 'webp', width, height: Math.round(width / ratio) };
}

/** Throws the `Fault` that any other use of it would. */
export async function checkPicture(picture: Picture): Promise<void> {
  if (picture.isSvg) await picture.asSvg();
  else await picture.render(recipeFor(Math.min(...PICTURE_WIDTHS), FOUR_BY_THREE));
}

/** Adds it in each size, for a frame of that ratio. Gives the path for `pictureSource`. */
export async function addPicture(
  files: Files,
  picture: Picture,
  ratio = FOUR_BY_THREE,
): Promise<string> {
  if (picture.isSvg) {
    files.set(`images/${picture.id}.svg`, Buffer.from(await picture.asSvg()));
    return `images/${picture.id}.svg`;
  }
  const stem = `images/${picture.id}${ratio === FOUR_BY_THREE ? '' : '-tall'}`;
  const sizes = await Promise.all(
    PICTURE_WIDTHS.map(async (width) => ({
      width,
      bytes: await picture.render(recipeFor(width, ratio)),
    })),
  );
  for (const { width, bytes } of sizes) files.set(`${stem}-${width}.webp`, bytes);
  return `${stem}-800.webp`;
}

/** A JPEG in the size that social sites ask for. */
export function previewOf(picture: Picture, margin = 0): Promise<Buffer> {
  return picture.render({ format: 'jpeg', width: 1200, height: 630, margin, ground: '#ffffff' });
}

export async function addPreview(files: Files, picture: Picture): Promise<string> {
  const path = `images/${picture.id}-preview.jpg`;
  if (!files.has(path)) files.set(path, await previewOf(picture));
  return path;
}
