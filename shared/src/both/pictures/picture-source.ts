/** The widths of the frames that the pipeline fits a picture into. A page names the 800 one. */
export const PICTURE_WIDTHS = [200, 400, 800, 1600];

const SIZED = /-800\.webp$/;

/** An `<img>`'s source, in all its sizes. `sizes` says how wide the page shows it. */
export function pictureSource(
  address: string,
  sizes: string,
): { src: string; srcSet?: string; sizes?: string } {
  if (!SIZED.test(address)) return { src: address };
  const all = PICTURE_WIDTHS.map(
    (width) => `${address.replace(SIZED, `-${width}.webp`)} ${width}w`,
  );
  // In this order, or a browser fetches `src` before it has seen the others.
  return { sizes, srcSet: all.join(', '), src: address };
}
