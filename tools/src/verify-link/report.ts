import type { Verdict } from './verify-link';

function linesOf({ rule, outcome, seen }: Verdict): string[] {
  if (outcome === 'skipped') return [`  skipped ${rule.says}`, `          ${seen}`];
  if (outcome === 'passed')
    return [`  passed  ${rule.says}`, ...(seen ? [`          ${seen}`] : [])];
  return [
    `  FAILED  ${rule.says} [${rule.id}]`,
    `          Seen: ${seen}`,
    `          Remedy: ${rule.remedy}`,
  ];
}

/** Prints each verdict as it comes, then the count. Tells whether every rule passed. */
export async function report(
  verdicts: AsyncIterable<Verdict>,
  print: (line: string) => void,
): Promise<boolean> {
  const counts = { passed: 0, failed: 0, skipped: 0, 'not checked': 0 };
  let heading: string | undefined;
  for await (const verdict of verdicts) {
    counts[verdict.outcome] += 1;
    if (verdict.outcome === 'not checked') continue;
    if (heading !== verdict.name) {
      heading = verdict.name;
      print(`\n${heading}`);
    }
    linesOf(verdict).forEach((line) => print(line));
  }
  const unchecked = counts['not checked'];
  const rest = unchecked > 0 ? `, ${unchecked} not checked because the run stopped` : '';
  print(`\n${counts.passed} passed, ${counts.failed} failed${rest}`);
  return counts.failed + unchecked === 0;
}
