import type { Part } from './parts';
import type { ReleaseRef } from './release';

type Side = Pick<ReleaseRef, 'id' | 'contract' | 'shared'> & { part: Part };

const REMEDY = 'Do without it, or first release a shell that shares it.';

export function nameOf({ part, id }: Pick<Side, 'part' | 'id'>): string {
  return `${part} ${id}`;
}

function majorOf(version: string): string | undefined {
  return version.split('.')[0];
}

/** Why this remote cannot run in this shell; nothing if it can. */
export function incompatibilities(shell: Side, remote: Side): string[] {
  const [ours, theirs] = [nameOf(remote), nameOf(shell)];
  if (remote.contract !== shell.contract) {
    return [
      `${ours} needs contract ${remote.contract}, but ${theirs} has contract ${shell.contract}`,
    ];
  }
  return Object.entries(remote.shared).flatMap(([module, needed]) => {
    const provided = shell.shared[module];
    if (!provided)
      return `${ours} needs ${module} ${needed.version}, which ${theirs} does not provide`;
    if (majorOf(provided.version) !== majorOf(needed.version)) {
      return `${ours} was built for ${module} ${needed.version}, but ${theirs} provides ${provided.version}`;
    }
    return needed.exports
      .filter((name) => !provided.exports.includes(name))
      .map(
        (name) =>
          `${ours} imports ${name} from ${module}, which ${theirs} does not provide. ${REMEDY}`,
      );
  });
}
