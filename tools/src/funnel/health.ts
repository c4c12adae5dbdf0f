import { partsOf } from '@porchlight/shared/config';
import { mapEntries, messageOf, type Assistant } from '@porchlight/shared/contract';
import { historyOf, type Place } from '../change/change';
import type { Records } from '../records/records';
import type { Workspace } from '../workspace/workspace';
import {
  comparison,
  describeStanding,
  funnelsOf,
  shareLinked,
  STEPS,
  type Funnel,
  type ReleaseFunnel,
} from './funnel';

export type Health = Record<Assistant, ReleaseFunnel[]>;

export async function readHealth(
  workspace: Workspace,
  records: Records,
  place: Place = {},
): Promise<Health> {
  const { config } = workspace;
  const counts = await records.counts();
  const hasSite = (name: string): boolean =>
    partsOf(config).includes(name) && (!place.production || Object.hasOwn(config.hosting, name));
  const health: Health = mapEntries(config.assistants, () => []);
  for (const assistant of Object.keys(health).filter(hasSite)) {
    // The counts matter most while a part's origin is down.
    const history = await historyOf(workspace, assistant, place).catch((error: unknown) => {
      console.error(`It is not known which release of ${assistant} is live. ${messageOf(error)}`);
      return undefined;
    });
    health[assistant] = funnelsOf(assistant, history, counts);
  }
  return health;
}

export function describeRefusals({ refusals }: Funnel): string {
  const commonestFirst = Object.entries(refusals).sort(([, one], [, other]) => other - one);
  return commonestFirst.map(([reason, count]) => `${reason} ${count}`).join(', ');
}

function tableOf(funnels: ReleaseFunnel[]): string[] {
  const steps = Object.keys(STEPS) as (keyof typeof STEPS)[];
  const head = [...Object.values(STEPS), 'Rate', 'Load failures'];
  const width = Math.max('Release'.length, ...funnels.map(({ release }) => release.length));
  const line = (release: string, standing: string, cells: unknown[], refusals: string): string =>
    [
      '',
      release.padEnd(width),
      standing.padEnd('no release'.length),
      ...cells.map((cell, at) => String(cell).padStart(head[at]?.length ?? 0)),
      refusals,
    ]
      .join('  ')
      .trimEnd();
  return [
    line('Release', 'Status', head, 'Refusals'),
    ...funnels.map((funnel) =>
      line(
        funnel.release,
        describeStanding(funnel),
        [...steps.map((step) => funnel[step]), shareLinked(funnel), funnel.loadFailures],
        describeRefusals(funnel),
      ),
    ),
  ];
}

export function formatHealth(health: Health): string {
  const sections = Object.entries(health).map(([assistant, funnels]) => {
    const compared = comparison(funnels);
    const lines = funnels.length > 0 ? tableOf(funnels) : ['  Nobody has opened its login.'];
    return [assistant, ...lines, ...(compared ? [`  ${compared}`] : [])].join('\n');
  });
  return sections.join('\n\n');
}
