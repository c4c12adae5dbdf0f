import type { Config } from '@porchlight/shared/config';
import type { PartFinding } from '@porchlight/shared/contract';
import { listSamples } from './samples';

export function pageFindings(config: Config): PartFinding[] {
  const { pages, unedited, screenshots } = listSamples(config);
  const about = (names: string[], { problem, ...rest }: PartFinding): PartFinding[] =>
    names.length > 0 ? [{ ...rest, problem: `${problem}: ${names.join(', ')}.` }] : [];
  return [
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
