import { Fault } from '@porchlight/shared/contract';
import type { PageContent } from '../src/pages/content/page-content';
import type { PageReader } from './page-reader';

export interface FrontMatter {
  title?: string;
  description?: string;
  sample: boolean;
  menu: PageContent['menu'];
}

const FENCE = '---';

function parseFlag(value: string): boolean {
  if (/^(true|yes)$/i.test(value)) return true;
  if (/^(false|no)$/i.test(value)) return false;
  throw new Fault(`sample must be true or false, not "${value}"`);
}

function parseMenu(value: string): PageContent['menu'] {
  return value.split(',').map((written) => {
    const place = written.trim().toLowerCase();
    if (place === 'header' || place === 'footer') return place;
    throw new Fault(`menu must be header, footer or "header, footer", not "${value}"`);
  });
}

/** As in YAML, a `#` after the value starts a comment, and quotes keep one as text. So does `#1`. */
function valueOf(written: string): string {
  const [, quoted] = /^\s*["'“‘](.*?)["'”’](?:\s+#.*)?$/s.exec(written) ?? [];
  if (quoted !== undefined) return quoted;
  const value = written.replace(/\s#+(\s.*)?$/s, '');
  if (!/\s#+[^\d#]/.test(value)) return value.trim();
  throw new Fault(
    'this # may start a comment. If so, put a space after it; if not, put the value in quotes',
  );
}

function parseSetting(line: string, reader: PageReader): Partial<FrontMatter> {
  if (line === '' || line === FENCE || line.startsWith('#')) return {};
  const [, name = '', written = ''] = /^([^:]*):(.*)$/s.exec(line) ?? [];
  const key = name.trim().toLowerCase();
  const value = valueOf(written);
  if (key === 'title' || key === 'description') return { [key]: reader.prose(value) };
  if (key === 'sample') return { sample: parseFlag(value) };
  if (key === 'menu') return { menu: parseMenu(value) };
  throw new Fault(
    `"${line.slice(0, 80)}" is not a setting. Allowed: title, description, sample, menu`,
  );
}

/**
 * Takes the `key: value` lines between two `---` off the top. They are not read as YAML, which
 * trips over a colon in a sentence and over `{{brand}}`. The Markdown keeps its line numbers.
 */
export function splitFrontMatter(
  text: string,
  reader: PageReader,
): { settings: FrontMatter; markdown: string } {
  const lines = text.split('\n');
  const trimmed = lines.map((line) => line.trim());
  const start = trimmed.findIndex((line) => line !== '');
  const end = trimmed[start] === FENCE ? trimmed.indexOf(FENCE, start + 1) : undefined;
  if (end === -1)
    reader.report(start + 1, `the settings that start here need a closing ${FENCE} line`);

  const length = (end ?? -1) + 1;
  const settings: FrontMatter = { sample: false, menu: [] };
  trimmed.slice(0, length).forEach((line, index) => {
    reader.atLine(index + 1, () => Object.assign(settings, parseSetting(line, reader)));
  });
  return { settings, markdown: '\n'.repeat(length) + lines.slice(length).join('\n') };
}
