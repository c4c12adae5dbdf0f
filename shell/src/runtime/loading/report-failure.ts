import { messageOf, type LoadFailureReport, type Part } from '@porchlight/shared/contract';
import { callFunction } from '@porchlight/shared/firebase';
import { LoadFailure } from './load-failure';
import { previewOf } from './preview';

const MAX_REPORTS_A_PAGE = 5;
const reported = new Set<string>();

function kindOf(error: unknown): LoadFailureReport['kind'] {
  if (error instanceof LoadFailure) return error.kind;
  return error instanceof Error && error.name === 'TimeoutError' ? 'timeout' : 'threw';
}

export function reportFailure(
  part: Part,
  release: string | null,
  error: unknown,
  trial?: string,
): void {
  console.error(`${part} ${release ?? ''} failed to load`, error);
  const kind = kindOf(error);
  const key = [part, release, kind].join();
  if (reported.has(key) || reported.size >= MAX_REPORTS_A_PAGE) return;
  // A visitor counts against a release once, however many ways it failed in.
  const isFirst = ![...reported].some((earlier) => earlier.startsWith([part, release, ''].join()));
  reported.add(key);

  // An authorise address holds a sign-in handle, and an error's text may quote the address.
  const detail = messageOf(error).replaceAll(location.pathname, '<page>').slice(0, 200);
  callFunction('reportLoadFailure', {
    part,
    release,
    kind,
    detail,
    ...(isFirst && trial && { trial }),
    ...(previewOf(part) && { preview: true }),
  }).catch(() => undefined);
}
