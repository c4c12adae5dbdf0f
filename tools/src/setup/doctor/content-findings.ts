import { readSheet } from '@porchlight/remote-catalogue/sheet';
import type { Config } from '@porchlight/shared/config';
import { ASSISTANTS, messageOf, type Part } from '@porchlight/shared/contract';
import { listSamples } from '@porchlight/shell/release';
import { loadPartDefinition } from '../../build/part-files';
import { blocker, warning, type Finding } from './finding';

const CODES_SHOWN = 6;

function pageFindings(config: Config): Finding[] {
  const { pages, unedited, screenshots } = listSamples(config);
  const findings: Finding[] = [];
  if (pages.length > 0) {
    const remedy =
      'Write your own text in content.pages, then remove "sample: true" from each file.';
    findings.push(blocker(['shell'], `These pages are samples: ${pages.join(', ')}.`, remedy));
  }
  if (unedited.length > 0) {
    const problem = `These pages still describe the demo's products and app: ${unedited.join(', ')}.`;
    findings.push(
      warning(
        ['shell'],
        problem,
        'Read each in content.pages, and keep only what is true of yours.',
      ),
    );
  }
  if (screenshots.length > 0) {
    const problem = `These app screenshots are drawings: ${screenshots.join(', ')}.`;
    findings.push(
      warning(['shell'], problem, 'Put pictures with these names in content.screenshots.'),
    );
  }
  return findings;
}

async function sheetFindings(config: Config): Promise<Finding[]> {
  const { products } = await readSheet(config);
  const codes = products.filter(({ sample }) => sample).map(({ code }) => code);
  if (codes.length === 0) return [];
  const shown =
    codes.slice(0, CODES_SHOWN).join(', ') + (codes.length > CODES_SHOWN ? ', ...' : '.');
  const remedy = 'Put your own texts and figures in content.sheet, and clear its Sample column.';
  return [blocker(['catalogue'], `${codes.length} models have sample content: ${shown}`, remedy)];
}

/** Content that cannot be read would stop that part's release. */
async function reading(part: Part, read: () => Finding[] | Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await read();
  } catch (error) {
    return [blocker([part], messageOf(error), `Mend this, or ${part} cannot be released.`)];
  }
}

export async function contentFindings(config: Config): Promise<Finding[]> {
  const messages = ASSISTANTS.map((assistant) =>
    reading(assistant, async () => {
      const { value: definition } = await loadPartDefinition(assistant);
      await definition.content(config);
      return [];
    }),
  );
  const pages = reading('shell', () => pageFindings(config));
  const sheet = reading('catalogue', () => sheetFindings(config));
  return (await Promise.all([pages, sheet, ...messages])).flat();
}
