import type { Answer, Request, Tamper } from '@porchlight/local/testing';

export type Match = (request: Request) => boolean;

export function field(request: Request, name: string) {
  return new URLSearchParams(request.body).get(name);
}

export function at(path: RegExp): Match {
  return (request) => path.test(request.path);
}

export function replace(matches: Match, answer: Answer): Tamper {
  return (request, forward) => (matches(request) ? answer : forward(request));
}

export function editRequest(matches: Match, from: RegExp, to: string): Tamper {
  return (request, forward) =>
    forward(matches(request) ? { ...request, body: request.body.replace(from, to) } : request);
}

export function editAnswer(
  matches: Match,
  edit: (answer: Answer, request: Request) => Answer,
): Tamper {
  return async (request, forward) => {
    const answer = await forward(request);
    return matches(request) ? edit(answer, request) : answer;
  };
}

export function editBody(matches: Match, from: RegExp, to: string): Tamper {
  return editAnswer(matches, (answer) => ({ ...answer, body: answer.body.replace(from, to) }));
}

export function setHeader(matches: Match, name: string, value: string): Tamper {
  return editAnswer(matches, (answer) => {
    return { ...answer, headers: { ...answer.headers, [name]: value } };
  });
}

/** Applies each in turn, the first outermost. */
export function both(outer: Tamper, inner: Tamper): Tamper {
  return (request, forward) => outer(request, async (passed) => inner(passed, forward));
}
