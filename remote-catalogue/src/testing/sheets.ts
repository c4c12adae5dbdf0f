import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { resolveConfig, type Config } from '@porchlight/shared/config';
import { strToU8, zipSync } from 'fflate';
import { columnLetter } from '../sheet/rows';

type Files = Record<string, string | Uint8Array>;

const scratch = mkdtempSync(join(tmpdir(), 'catalogue-'));
afterAll(() => rmSync(scratch, { recursive: true }));

export const demoConfig = resolveConfig({}, { folder: scratch });

export const ONE_PIXEL_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);

/** A maker's config. `files` may go under `images/` and `manuals/`. */
export function makerConfig(sheet: Files[string], files: Files = {}, brand = {}): Config {
  const folder = mkdtempSync(join(scratch, 'maker-'));
  for (const [path, content] of Object.entries({
    sheet,
    'images/.keep': '',
    'manuals/.keep': '',
    ...files,
  })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  const content = { sheet: 'sheet', images: 'images', manuals: 'manuals' };
  return resolveConfig({ brand: { name: 'Acme', ...brand }, content }, { folder });
}

/** `{ raw }` is the rest of a cell's tag, for kinds other than text and numbers. */
type Value = string | number | { raw: string };

function cellXml(value: Value, address: string): string {
  if (typeof value === 'object') return `<c r="${address}" ${value.raw}</c>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  const text = value.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

function worksheetXml(grid: Value[][]): string {
  const rows = grid.map((values, index) => {
    const cells = values.map((value, column) => cellXml(value, columnLetter(column) + (index + 1)));
    return `<row r="${index + 1}">${cells.join('')}</row>`;
  });
  return `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`;
}

/** An xlsx file. Style 1 is a date. */
export function workbook(grids: Value[][][], extraParts: Record<string, string> = {}): Uint8Array {
  const kind = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const sheets = grids.map((_, n) => `<sheet name="Sheet${n}" sheetId="${n + 1}" r:id="s${n}"/>`);
  const targets = grids.map(
    (_, n) => `<Relationship Id="s${n}" Type="${kind}/worksheet" Target="worksheets/${n}.xml"/>`,
  );
  const styles = `<Relationship Id="styles" Type="${kind}/styles" Target="styles.xml"/>`;
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${kind}"><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${targets.join('')}${styles}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(grids.map((grid, n) => [`xl/worksheets/${n}.xml`, worksheetXml(grid)])),
    ...extraParts,
  };
  const packed = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return zipSync(Object.fromEntries(packed), { level: 1 });
}
