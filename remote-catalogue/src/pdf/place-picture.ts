import { Fault, messageOf } from '@porchlight/shared/contract';
import drawSvg from 'svg-to-pdfkit';

/** Moves a fixed width and height into the `viewBox`, so that the picture fits any frame. */
function scalable(svg: string): string {
  return svg.replace(/<svg\b[^>]*>/, (tag) => {
    const size = (name: string): string | undefined =>
      new RegExp(`\\s${name}=["']([\\d.]+)`).exec(tag)?.[1];
    const unsized = tag.replace(/\s(width|height)=("[^"]*"|'[^']*')/g, '');
    if (tag.includes('viewBox') || !size('width') || !size('height')) return unsized;
    return unsized.replace('<svg', `<svg viewBox="0 0 ${size('width')} ${size('height')}"`);
  });
}

/** Centres an SVG, PNG or JPEG in a frame. */
export function placePicture(
  pdf: PDFKit.PDFDocument,
  { name, bytes }: { name: string; bytes: Buffer },
  [x, y, width, height]: [number, number, number, number],
): void {
  try {
    if (!/\.svg$/i.test(name)) {
      pdf.image(bytes, x, y, { fit: [width, height], align: 'center', valign: 'center' });
      return;
    }
    drawSvg(pdf, scalable(bytes.toString()), x, y, {
      width,
      height,
      preserveAspectRatio: 'xMidYMid meet',
      warningCallback: () => undefined,
      // An SVG may name other files, which must not be read into a public PDF.
      imageCallback: (link) => (link.startsWith('data:') ? link : ''),
    });
  } catch (error) {
    throw new Fault(`${name} is not a picture that can be read: ${messageOf(error)}`);
  }
}
