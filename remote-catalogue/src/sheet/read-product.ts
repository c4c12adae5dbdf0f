import { COLOURS, SHAPES, type Colour, type Shape } from '@porchlight/shared/drawings';
import { squashed } from '@porchlight/shared/files';
import { CODE_PATTERN } from '../product/addresses';
import { CATEGORIES, CATEGORY_IDS, type Category } from '../product/categories';
import { writeFeatures, writeOverview, writeSpecifications } from '../product/describe';
import type { Product, Specification } from '../product/product';
import type { MakerFolder } from './maker-folder';
import { readControls } from './read-controls';
import { readManual, readPhotos } from './read-files';
import type { RowReader } from './row-reader';

const SHEET_VERSION = 1;
const SAMPLE_MARK = /\s?\(sample\)$/i;

const USUAL_SHAPES: Record<Category, Shape> = {
  retrofits: 'retrofit module',
  touch: 'touch panel',
  switches: 'push switch',
  sensors: 'ceiling sensor',
  remotes: 'remote',
  curtains: 'curtain motor',
};

function readCode(reader: RowReader): string | undefined {
  // Word processors turn a typed hyphen into a dash.
  const code = reader.required('code')?.replace(/\p{Pd}/gu, '-');
  if (code === undefined || CODE_PATTERN.test(code)) return code;
  const rule =
    'start with a letter or digit, and hold up to 60 letters, digits, spaces and + - . _';
  return reader.refuse('code', `"${code}" must ${rule}`);
}

function readCategory(reader: RowReader): Category | undefined {
  const text = reader.required('category');
  if (text === undefined) return undefined;
  const isNamed = (id: Category): boolean =>
    [id.replace(/s$/, ''), CATEGORIES[id].title, CATEGORIES[id].noun]
      .map(squashed)
      .includes(squashed(text));
  return CATEGORY_IDS.find(isNamed) ?? reader.choose('category', text, CATEGORY_IDS);
}

function readColours(reader: RowReader, touch: boolean): Colour[] {
  const text = reader.lines('colours')?.replace(/gray/gi, 'grey');
  if (text === undefined) return touch ? [...COLOURS] : [];
  const names = text.split(/[\s,;|/]+/).filter(Boolean);
  return [...new Set(names.flatMap((name) => reader.choose('colours', name, COLOURS) ?? []))];
}

function readFeatures(reader: RowReader): Product['features'] | undefined {
  const [first, ...others] = (reader.lines('features') ?? '')
    .split(/[\n|]/)
    .map((line) => line.trim().replace(/^(•\s*|[-*]\s+)/, ''))
    .filter(Boolean);
  return first ? [first, ...others] : undefined;
}

function readSpecifications(reader: RowReader): Specification[] {
  return reader.header.specifications.flatMap(({ name, position }) => {
    const text = reader.text(position);
    if (text === undefined) return [];
    const value = text.replace(SAMPLE_MARK, '');
    return [value === text ? { name, value } : { name, value, sample: true }];
  });
}

/** Reads every cell, so that all of a row's faults are found. Use the result only if it has none. */
export function readProduct(
  reader: RowReader,
  folders: { images: MakerFolder; manuals: MakerFolder },
): Product {
  const version = reader.count('version') ?? SHEET_VERSION;
  if (version !== SHEET_VERSION) {
    reader.refuse('version', `version ${version} is unknown; this program reads ${SHEET_VERSION}`);
  }
  const code = readCode(reader) ?? '';
  const name = reader.required('name') ?? '';
  const category = readCategory(reader) ?? 'switches';
  const touch = reader.flag('touch') ?? category === 'touch';
  const colours = readColours(reader, touch);
  const drawing = reader.text('drawing');
  const controls = readControls(reader, code);
  const specifications = readSpecifications(reader);
  const quote = reader.text('quote');
  const sampleText = reader.flag('sample') ?? false;
  const facts = { code, name, category, colours, controls, specifications };

  return {
    ...facts,
    touch,
    shape: (drawing && reader.choose('drawing', drawing, SHAPES)) || USUAL_SHAPES[category],
    overview: reader.lines('overview') ?? writeOverview(facts),
    features: readFeatures(reader) ?? writeFeatures(facts),
    note: reader.text('note'),
    specifications: writeSpecifications(facts),
    quote: quote ? { text: quote, by: reader.text('quoteBy') } : undefined,
    photos: readPhotos(reader, { code, colours, folder: folders.images }),
    manual: readManual(reader, {
      code,
      section: CATEGORIES[category].title,
      folder: folders.manuals,
    }),
    sampleText,
    sample: sampleText || specifications.some(({ sample }) => sample),
  };
}
