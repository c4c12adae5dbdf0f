import { trialOf, type Pointer, type ReleaseRef, type Remote } from '@porchlight/shared/contract';
import { recall, remember } from '@porchlight/shared/ui';
import { lotFor } from './lot';

/** The rollout as it stood when a link began. It holds until the next link. */
interface Pin {
  state: string;
  release?: string;
  percent?: number;
}

function pinned(remote: Remote, { rollout }: Pointer): Omit<Pin, 'state'> {
  const key = `rollout.${remote}.v1`;
  const state = new URLSearchParams(location.search).get('state');
  const earlier = recall<Pin>(key);
  if (earlier && (!state || state === earlier.state)) return earlier;
  const now = { release: rollout?.release.id, percent: rollout?.percent };
  if (state) remember(key, { ...now, state });
  return now;
}

/** Whether this visitor gets the release that is being rolled out, and which comparison they count in. */
export function placeInRollout(
  remote: Remote,
  pointer: Pointer,
): { next?: ReleaseRef; trial?: string } {
  const { release, percent = 0 } = pinned(remote, pointer);
  const { live, rollout } = pointer;
  const lot = release && release === rollout?.release.id ? lotFor(release) : undefined;
  if (!live || !rollout || lot === undefined) return {};
  return {
    next: lot < percent ? rollout.release : undefined,
    trial: trialOf(live.id, rollout.release.id, percent),
  };
}
