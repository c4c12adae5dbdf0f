// Headers, redirects and rewrites in Firebase Hosting's format, and how Hosting applies them.

export interface HeaderRule {
  regex: string;
  headers: { key: string; value: string }[];
}

export interface HostingRules {
  /** Every rule that matches applies, and a later one overrides an earlier one. */
  headers: HeaderRule[];
  redirects: { regex: string; destination: string; type: 302 }[];
  rewrites: { regex: string; destination: string }[];
}

export function firstMatch<Rule extends { regex: string }>(
  rules: Rule[],
  path: string,
): Rule | undefined {
  return rules.find(({ regex }) => new RegExp(regex).test(path));
}

export function headersFor({ headers }: HostingRules, path: string): Record<string, string> {
  const matching = headers.filter(({ regex }) => new RegExp(regex).test(path));
  return Object.fromEntries(
    matching.flatMap((each) => each.headers.map(({ key, value }) => [key, value])),
  );
}
