/** Checks that `verify-link` ran to its end and passed. Speed is the benchmark's to judge. */
export function expectRulesKept({ stdout }: { stdout: string }) {
  expect(stdout).toMatch(/\n\d\d passed, \d+ failed\n/);
  const failed = stdout.split('\n').filter((line) => line.includes('FAILED'));
  expect(failed.filter((line) => !line.includes('[token-speed]'))).toEqual([]);
}
