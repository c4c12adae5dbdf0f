import { mkdtempSync, readdirSync, rmSync, statSync, truncateSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { pictureSource } from '../../both/pictures/picture-source';
import { addPicture, Picture } from '.';

const folder = mkdtempSync(join(tmpdir(), 'pictures-'));
const cache = join(folder, 'cache');
process.env.PORCHLIGHT_PICTURE_CACHE = cache;
afterAll(() => rmSync(folder, { recursive: true }));

const plain = (background: string) =>
  sharp({ create: { width: 2400, height: 1200, channels: 3, background } });

test("a camera's photo comes out upright, in each size that a page asks for, and anonymous", async () => {
  const exif = { IFD0: { Make: 'Secret Camera' } };
  const photo = await plain('red')
    .withExif(exif)
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(photo.includes('Secret Camera')).toBe(true);

  const files = new Map();
  const { srcSet } = pictureSource(await addPicture(files, new Picture(photo, 'photo')), '50vw');
  const made = srcSet.split(', ').map((entry) => files.get(entry.split(' ')[0]));
  const found = await Promise.all(made.map((bytes) => sharp(bytes).metadata()));
  expect(found.map(({ format, width, height, exif }) => [format, width, height, exif])).toEqual(
    [150, 300, 600, 1200].map((height) => ['webp', height / 2, height, undefined]),
  );
});

test('the same content is made once, whatever its name, and other content anew', async () => {
  const recipe = { format: 'png', width: 10, height: 10 } as const;
  const [blue, green] = await Promise.all(['blue', 'green'].map((c) => plain(c).jpeg().toBuffer()));
  const first = new Picture(blue, 'a.jpg');
  const made = await first.render(recipe);
  const entry = join(
    cache,
    readdirSync(cache).find((name) => name.startsWith(first.id)),
  );
  const { ino } = statSync(entry);
  expect(await new Picture(blue, 'b.jpg').render(recipe)).toEqual(made);
  expect(statSync(entry).ino).toBe(ino);
  truncateSync(entry, 60);
  expect(await first.render(recipe)).toEqual(made);
  expect((await sharp(await new Picture(green, 'a.jpg').render(recipe)).metadata()).width).toBe(10);
});

test("an SVG is read in any encoding, and draws in none of the machine's files", async () => {
  await plain('black').png().toFile(join(folder, 'private.png'));
  const svg = `\ufeff<?xml version="1.0" encoding="UTF-16"?>
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">
    <image width="2" height="1" href="file://${folder}/private.png"/></svg>`;
  const picture = new Picture(Buffer.from(svg, 'utf16le'), 'logo.svg');
  const png = await picture.render({ format: 'png', width: 2, height: 1, ground: '#fff' });
  expect([...(await sharp(png).raw().toBuffer())]).toEqual(Array(6).fill(255));
});

test.each([
  ['width="52.92mm" height="52.92mm"', '160'],
  ['width="2.083in" height="2.083in"', '160'],
  ['width="150pt" height="150pt"', '160'],
  ['width="200" height="200"', '42.33mm'],
  ['viewBox="0 0 200 200"', '120pt'],
])('an SVG with %s and a square at %s is drawn as in a browser', async (size, at) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect width="200" height="200" fill="#00f"/>
    <rect x="${at}" y="${at}" width="30" height="30" fill="#f00"/></svg>`;
  const png = await new Picture(Buffer.from(svg), 'a.svg').render({
    format: 'png',
    width: 400,
    height: 400,
    ground: '#fff',
  });
  const pixels = await sharp(png).raw().toBuffer();
  const onDiagonal = (place: number) => [...pixels.subarray(place * 401 * 3).subarray(0, 3)].join();
  expect([310, 330, 370, 390].map(onDiagonal)).toEqual([
    '0,0,255',
    '255,0,0',
    '255,0,0',
    '0,0,255',
  ]);
});
