/** A problem that the user can mend. The command prints its message as it is. */
export class Fault extends Error {
  override name = 'Fault';

  static listing(heading: string, problems: string[]): Fault {
    return new Fault([heading, ...problems.map((problem) => `  - ${problem}`)].join('\n'));
  }
}

export function messageOf(error: unknown): string {
  const hasMessage = typeof error === 'object' && error !== null && 'message' in error;
  return String(hasMessage ? error.message : error);
}
