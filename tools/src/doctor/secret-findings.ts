import type { Config } from '@porchlight/shared/config/schema';
import { runFirebase } from '../deploy/firebase-command';
import { SECRET_NAMES, secretFaults } from '../deploy/functions-bundle';
import { blocker, warning, type Finding } from './finding';

/** A secret counts if the environment has a good value, or else if Secret Manager has any. */
export function secretFindings({ firebase }: Config, { offline }: { offline: boolean }): Finding[] {
  const { projectId } = firebase;
  const canAsk = !offline && !projectId.startsWith('demo-');
  const isStored = (name: string): boolean =>
    runFirebase(['functions:secrets:get', name, '--project', projectId], {
      stdio: 'ignore',
      timeout: 30_000,
    });
  const faults = secretFaults(process.env);

  return Object.values(SECRET_NAMES).flatMap((name) => {
    const store = `npx firebase functions:secrets:set ${name} --project ${projectId}`;
    const fault = faults.find((text) => text.includes(name));
    if (!fault) {
      const problem = `${name} was checked in the environment, but the functions read Secret Manager.`;
      return warning(['functions'], problem, `Store it there too: ${store}`);
    }
    if (!process.env[name] && canAsk && isStored(name)) return [];
    const remedy = `Make a random value (openssl rand -hex 32), sign in to Firebase, and store it:\n${store}`;
    return blocker(['functions'], `${fault.replace(/^the/, 'The')}.`, remedy);
  });
}
