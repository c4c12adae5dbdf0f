import type { Config } from '@porchlight/shared/config';
import { messageOf } from '@porchlight/shared/contract';
import { askFirebase } from '../../release/deploy/firebase-command';
import { blocker, warning, type Finding } from './finding';

interface Database {
  name: string;
  locationId: string;
}

/** Firebase would create a missing database during a deploy, in the United States and for good. */
export async function databaseFindings(
  { firebase: { projectId, database, region } }: Config,
  { offline, isDeploy }: { offline: boolean; isDeploy: boolean },
): Promise<Finding[]> {
  if (projectId.startsWith('demo-')) return [];
  const unchecked = `The database "${database}" was not looked for.`;
  if (offline) return [warning(['functions'], unchecked, 'Run doctor without --offline.')];

  let databases: Database[];
  try {
    databases = await askFirebase<Database[]>(['firestore:databases:list', '--project', projectId]);
  } catch (error) {
    return [(isDeploy ? blocker : warning)(['functions'], unchecked, messageOf(error))];
  }
  const named = (id: string): Database | undefined =>
    databases.find(({ name }) => name.endsWith(`/databases/${id}`));
  if (named(database)) return [];

  const location = named('(default)')?.locationId ?? region;
  const problem = `The links' database, "${database}", does not exist. A deploy would create it in nam5, and a database can never move.`;
  const create = `npx porchlight firebase firestore:databases:create ${database} --location ${location} --project ${projectId}`;
  return [blocker(['functions'], problem, `Create it beside your app's data:\n${create}`)];
}
