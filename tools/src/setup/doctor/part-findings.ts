import type { Config } from '@porchlight/shared/config';
import { messageOf, type Part } from '@porchlight/shared/contract';
import { loadPartDefinition } from '../../build/part-files';
import { sourceOf } from '../../workspace/sources';
import { deadLinks } from '../dead-links';
import { blocker, type Finding } from './finding';

/** What a part says of itself. This runs its code, so it is asked only of a part being deployed. */
export async function partFindings(config: Config, part: Part): Promise<Finding[]> {
  try {
    const { value: definition } = await loadPartDefinition(sourceOf(config, part));
    const findings = await (definition.findings?.(config) ??
      definition.content(config).then(() => []));
    const dead = part === 'shell' ? await deadLinks(config) : [];
    return [
      ...findings.map((finding) => ({ ...finding, concerns: [part] })),
      ...dead.map((link) => blocker([part], `${link}.`, 'Mend the link, or add what it names.')),
    ];
  } catch (error) {
    return [blocker([part], messageOf(error), `Mend this, or ${part} cannot be released.`)];
  }
}
