import type { HealthView, SimulatorOptions } from '@porchlight/local';
import { mapEntries } from '@porchlight/shared/contract';
import { comparison, describeStanding, shareLinked, STEPS } from '../funnel/funnel';
import { describeRefusals, readHealth } from '../funnel/health';
import { openRecords } from '../records/records';
import { type ReceivedMessage } from '../records/records';
import type { Workspace } from '../workspace/workspace';

const MESSAGES_SHOWN = 20;

async function newestMessages(workspace: Workspace): Promise<ReceivedMessage[]> {
  const records = await openRecords(workspace, { production: false });
  let newest: ReceivedMessage[] = [];
  try {
    for await (const message of records.messages())
      newest = [message, ...newest].slice(0, MESSAGES_SHOWN);
    return newest;
  } finally {
    await records.close();
  }
}

async function healthView(workspace: Workspace): Promise<HealthView> {
  const records = await openRecords(workspace, { production: false });
  const health = await readHealth(workspace, records).finally(records.close);
  return mapEntries(health, (funnels) => ({
    comparison: comparison(funnels),
    funnels: funnels.map((funnel) => ({
      release: funnel.release,
      standing: describeStanding(funnel),
      steps: Object.entries(STEPS).map(([step, label]) => {
        return { step, label, count: funnel[step as keyof typeof STEPS] };
      }),
      shareLinked: shareLinked(funnel),
      loadFailures: funnel.loadFailures,
      refusals: describeRefusals(funnel),
    })),
  }));
}

export function simulatorViews(workspace: Workspace): SimulatorOptions['views'] {
  return { health: () => healthView(workspace), newestMessages: () => newestMessages(workspace) };
}
