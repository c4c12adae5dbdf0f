import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { addPicture, Picture } from '.';

process.env.PORCHLIGHT_PICTURE_CACHE = mkdtempSync(join(tmpdir(), 'pictures-'));
afterAll(() => rmSync(process.env.PORCHLIGHT_PICTURE_CACHE, { recursive: true }));

const SQUARE = '<rect width="4" height="4" fill="red"/>';
const svgOf = (inner: string, attributes = '', before = '') =>
  `${before}<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 8 8" ${attributes}>${inner}</svg>`;

async function released(svg: string): Promise<string> {
  const files = new Map();
  return String(files.get(await addPicture(files, new Picture(Buffer.from(svg), 'plan.svg'))));
}

test.each([
  ['comments', svgOf(`<!-- private --><!--! private -->${SQUARE}`, '', '<!-- private -->')],
  [
    'metadata',
    svgOf(`<title>private</title><desc>private</desc><metadata>private</metadata>${SQUARE}`),
  ],
  [
    "Inkscape's data",
    svgOf(
      `<s:namedview id="private"/>${SQUARE}`,
      'xmlns:s="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" s:docname="/home/private.svg"',
    ),
  ],
  [
    "Illustrator's data",
    svgOf(
      `${SQUARE}<i:pgf>private</i:pgf>`,
      'xmlns:i="&ns_ai;"',
      '<!DOCTYPE svg [<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"><!ENTITY a "private">]>',
    ),
  ],
  [
    "any editor's data",
    svgOf(`<e:note>private</e:note>${SQUARE}`, 'xmlns:e="urn:editor" e:by="private"'),
  ],
  ['an XMP packet', svgOf(`<?xpacket private?>${SQUARE}`)],
  ["draw.io's document", svgOf(SQUARE, 'content="private"')],
  [
    "layers' names",
    svgOf(`<style>g{opacity:1}</style><g id="private" data-name="private">${SQUARE}</g>`),
  ],
  ['a hidden layer', svgOf(`<g style="display:none"><text>private</text></g>${SQUARE}`)],
  [
    'a layer that a class hides',
    svgOf(`<style>.a{display:none}</style><text class="a">private</text>${SQUARE}`),
  ],
  ["styles' comments", svgOf(`<style>/* private */</style><g style="/* private */">${SQUARE}</g>`)],
  [
    "a linked file's path",
    svgOf(`<image width="1" height="1" xlink:href="C:/private.png"/>${SQUARE}`),
  ],
  ['a script', svgOf(`<script>private()</script>${SQUARE}`, 'onload="private()"')],
])('an SVG is released without %s', async (_, svg) => {
  const result = await released(svg);
  expect(result).toContain(SQUARE);
  expect(result).not.toContain('private');
});

test.each([
  '<style>#a{fill:red}</style><rect id="a" width="4" height="4"/>',
  '<defs><linearGradient id="b"><stop stop-color="red"/></linearGradient></defs><rect width="4" height="4" fill="url(#b)"/>',
  '<style>.a{display:none}@media (prefers-color-scheme:dark){.a{display:block}}</style><path class="a" d="M0 0h4v4z"/>',
  '<defs><path id="c" d="M0 0h4v4z"/></defs><use xlink:href="#c"/>',
  '<text y="4" font-size="3">A <tspan fill="red">b</tspan> c</text>',
  '<rect width="4" height="4" opacity="0"><animate attributeName="opacity" to="1" dur="1s"/></rect>',
])('what it draws stays as it is: %s', async (inner) => {
  expect(await released(svgOf(inner))).toContain(inner);
});

test('a photo inside an SVG loses its metadata too', async () => {
  const photo = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .withExif({ IFD0: { Artist: 'private' }, IFD3: { GPSLatitude: '51/1 30/1 0/1' } })
    .jpeg()
    .toBuffer();
  const wrapped = photo.toString('base64').replace(/.{76}/g, '$&&#10;');
  const result = await released(
    svgOf(`<image width="8" height="8" xlink:href="data:image/jpeg;base64,${wrapped}"/>`),
  );
  const inner = Buffer.from(/base64,([^"]+)/.exec(result)[1], 'base64');
  expect([photo.includes('private'), inner.includes('private')]).toEqual([true, false]);
  const { format, width, exif } = await sharp(inner).metadata();
  expect([format, width, exif]).toEqual(['jpeg', 8, undefined]);
});

test('an SVG that draws from a hidden layer is a fault, and not a changed picture', async () => {
  const svg = svgOf('<g display="none"><path id="a" d="M0 0h4v4z"/></g><use href="#a"/>');
  await expect(released(svg)).rejects.toThrow('plan.svg looks different without its hidden layers');
});
