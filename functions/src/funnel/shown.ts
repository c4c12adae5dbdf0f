import type { Shown } from '@porchlight/shared/contract';

const WORD = /^[\w.-]{1,100}$/;

function wordIn(value: unknown): string | undefined {
  return typeof value === 'string' && WORD.test(value) ? value : undefined;
}

/** What a payload says of its screen. It is only a label, so a bad one is ignored and refuses nothing. */
export function readShown(data: unknown): { shown?: Shown; reference?: string } {
  const given = (data as { shown?: Record<string, unknown> } | null)?.shown;
  const release = wordIn(given?.release);
  const preview = given?.preview === true || undefined;
  return {
    shown: release ? { release, trial: wordIn(given?.trial), preview } : undefined,
    reference: wordIn(given?.reference),
  };
}
