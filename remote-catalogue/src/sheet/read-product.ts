import { COLOURS, SHAPES, type Shape } from '@porchlight/shared/drawings';
import { CODE_PATTERN } from '../product/addresses';
import { stockCategory, type Category, type StockCategory } from '../product/categories';
import { writeFeatures, writeOverview, writeSpecifications } from '../product/describe';
import type { Product, Specification } from '../product/product';
import type { CatalogueWords } from '../product/wording';
import type { ProductFiles } from './product-files';
import { offered, readColours, swatchOf } from './read-colours';
import { readControls } from './read-controls';
import type { RowReader } from './row-reader';

const SHEET_VERSION = 1;
const SAMPLE_MARK = /\s?\(sample\)$/i;

const USUAL_SHAPES: Record<StockCategory, Shape> = {
  retrofits: 'retrofit module',
  touch: 'touch panel',
  switches: 'push switch',
  sensors: 'ceiling sensor',
  remotes: 'remote',
  curtains: 'curtain motor',
};

export function readCode(reader: RowReader): string | undefined {
  // Word processors turn a typed hyphen into a dash.
  const code = reader.required('code')?.replace(/\p{Pd}/gu, '-');
  if (code === undefined || CODE_PATTERN.test(code)) return code;
  const rule = 'have a letter or digit, at most 60 characters, no comma and no dot at its start';
  return reader.refuse('code', `"${code}" must ${rule}`);
}

/** A drawing of ours would pass for the maker's own device, so the row must ask for one. */
function readShape(reader: RowReader, category: Category): Shape {
  const drawing = reader.text('drawing');
  if (!drawing || reader.answer('drawing') === false) return 'none';
  const stock = stockCategory(category.id);
  if (stock && reader.answer('drawing')) return USUAL_SHAPES[stock];
  return reader.choose('drawing', drawing, SHAPES) ?? 'none';
}

/** Only a warning, since an older sheet may have a Buy column that meant something else. */
function readBuy(reader: RowReader): string | undefined {
  const text = reader.text('buy');
  if (text === undefined) return undefined;
  const address = /^https:\/\/\S+$/i.test(text) ? URL.parse(text) : null;
  const problem = `"${text.slice(0, 80)}" is not an address that starts with https://`;
  return address?.href ?? reader.warn('buy', `${problem}, and is left out`);
}

function readFeatures(reader: RowReader): Product['features'] | undefined {
  const [first, ...others] = (reader.lines('features') ?? '')
    .split(/[\n|]/)
    .map((line) => line.trim().replace(/^(•\s*|[-*]\s+)/, ''))
    .filter(Boolean);
  return first ? [first, ...others] : undefined;
}

function readSpecifications(reader: RowReader): Specification[] {
  const { specifications } = reader.header;
  return specifications.flatMap(({ name, position }) => {
    // One figure may be merged across several specifications.
    const first = reader.row.mergedWith?.[position];
    const shared =
      first === undefined ? undefined : specifications.find((other) => other.position === first);
    const text = reader.figure(shared?.position ?? position);
    if (text === undefined) return [];
    const value = text.replace(SAMPLE_MARK, '');
    return [value === text ? { name, value } : { name, value, sample: true }];
  });
}

/** Reads every cell, so that all of a row's faults are found. Use the result only if it has none. */
export function readProduct(
  reader: RowReader,
  category: Category,
  { files, words }: { files: ProductFiles; words: CatalogueWords },
): Product {
  const version = reader.count('version') ?? SHEET_VERSION;
  if (version !== SHEET_VERSION) {
    reader.refuse('version', `version ${version} is unknown; this program reads ${SHEET_VERSION}`);
  }
  const code = readCode(reader) ?? '';
  const name = reader.required('name') ?? '';
  const touch = reader.flag('touch') ?? category.id === 'touch';
  const shape = readShape(reader, category);
  const stated = readColours(reader);
  const possible = (stated ?? (touch ? COLOURS : [])).map((colour) => swatchOf(colour, words));
  const photos = files.photos(reader, code, possible);
  const swatches = offered(possible, { photos, shape });
  const colours = stated ?? swatches.map(({ value }) => value);
  const { controls, isWhole } = readControls(reader, code);
  const specifications = readSpecifications(reader);
  const quote = reader.text('quote');
  const sampleText = reader.flag('sample') ?? false;
  const known = {
    code,
    name,
    category: category.id,
    categoryTitle: category.title,
    colours,
    swatches,
    shape,
    controls,
  };
  const colourNames = colours.map((colour) => swatchOf(colour, words).label);
  const facts = { ...known, colourNames, specifications, isCountedWhole: isWhole };

  return {
    ...known,
    touch,
    overview: reader.lines('overview') ?? writeOverview(facts, words),
    features: readFeatures(reader) ?? writeFeatures(facts, words),
    note: reader.text('note'),
    specifications: writeSpecifications(facts, words),
    quote: quote ? { text: quote, by: reader.text('quoteBy') } : undefined,
    buy: readBuy(reader),
    photos,
    manual: files.manual(reader, code, category.title),
    sampleText,
    sample: sampleText || specifications.some(({ sample }) => sample),
  };
}
