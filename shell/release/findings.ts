import type { Config } from '@porchlight/shared/config';
import type { PartFinding } from '@porchlight/shared/contract';
import { checkPicture, openLogo } from '@porchlight/shared/pictures';
import { readPages } from './read-pages';
import { listSamples } from './samples';

export async function pageFindings(config: Config): Promise<PartFinding[]> {
  const read = readPages(config);
  // A picture or a logo that cannot be read would stop the release.
  await Promise.all([
    read.pictures.finish(),
    openLogo(config.brand).then(({ picture }) => checkPicture(picture)),
  ]);
  const { pages, unedited, screenshots } = listSamples(read);
  const about = (names: string[], { problem, ...rest }: PartFinding): PartFinding[] =>
    names.length > 0 ? [{ ...rest, problem: `${problem}: ${names.join(', ')}.` }] : [];
  return [
    ...read.deadPictures.map((problem): PartFinding => ({
      level: 'blocker',
      problem,
      remedy: 'Add the picture, or take it out of the page.',
    })),
    ...read.warnings.map((problem): PartFinding => ({
      level: 'warning',
      problem,
      remedy: 'Mend it, unless you mean it so.',
    })),
    ...about(pages, {
      level: 'blocker',
      problem: 'These pages are samples',
      remedy: 'Write your own text in content.pages, then remove "sample: true" from each file.',
    }),
    ...about(unedited, {
      level: 'warning',
      problem: "These pages still describe the demo's products and app",
      remedy: 'Read each in content.pages, and keep only what is true of yours.',
    }),
    ...about(screenshots, {
      level: 'warning',
      problem: 'These app screenshots are drawings',
      remedy: 'Put pictures with these names in content.screenshots.',
    }),
  ];
}
