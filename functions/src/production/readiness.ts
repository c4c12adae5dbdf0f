import { DEVICE_CLOUD } from '../backend';
import { acceptedValues, type Variables } from './secrets';
import type { Settings } from './settings';

const MIN_SECRET_LENGTH = 16;
const DEMO = /\bdemo\b/i;
// With either of the last two, Firebase's SDKs accept ID tokens that nobody signed.
const EMULATOR_VARIABLE = /_EMULATOR_(HOST|ADDRESS|HUB)$|^FUNCTIONS_EMULATOR$|^FIREBASE_DEBUG_/;

/** A `demo-` project cannot exist on Firebase, so nothing real is within reach. */
export function isEmulatedDemo(variables: Variables): boolean {
  const isDemoProject = variables.GCLOUD_PROJECT?.startsWith('demo-') ?? false;
  return isDemoProject && variables.FUNCTIONS_EMULATOR === 'true';
}

export function settingsFaults({ policy, firebase }: Settings): string[] {
  const faults: string[] = [];
  const takenIds = new Set<string>([DEVICE_CLOUD]);
  for (const [assistant, { clientId, redirectUris }] of Object.entries(policy.assistants)) {
    const key = `assistants.${assistant}`;
    if (!clientId) faults.push(`${key}.clientId is missing`);
    else if (takenIds.has(clientId)) faults.push(`${key}.clientId is another client's id`);
    takenIds.add(clientId);
    if (redirectUris.length === 0) faults.push(`${key}.redirectUris is missing`);
    const appRedirectUris = policy.appRedirectUris[assistant] ?? [];
    for (const [list, uris] of Object.entries({ redirectUris, appRedirectUris })) {
      for (const uri of uris.filter((address) => !address.startsWith('https://'))) {
        faults.push(`${key}.${list} has ${uri}, which is not https`);
      }
    }
  }
  const { skill } = policy;
  if (skill && (skill.standIn || DEMO.test(`${skill.id} ${skill.clientId}`))) {
    faults.push("assistants.alexa.skill is the simulator's stand-in for Amazon");
  }
  if (skill && !policy.appRedirectUris.alexa?.length) {
    faults.push('assistants.alexa.appRedirectUris is missing, and the skill needs it');
  }
  if (DEMO.test(firebase.apiKey)) faults.push('firebase.apiKey is the demo key');
  if (firebase.database === '(default)') {
    faults.push("firebase.database must be a database of its own, not the app's default one");
  }
  return faults;
}

export function emulatorFaults(variables: Variables): string[] {
  return Object.keys(variables)
    .filter((name) => variables[name] && EMULATOR_VARIABLE.test(name))
    .map((name) => `${name} is set, and emulators are only for a demo- project`);
}

export function secretFaults(names: string[], variables: Variables): string[] {
  return names.flatMap((name) => {
    const values = acceptedValues(variables[name]);
    if (values.length === 0) return [`the secret ${name} is missing`];
    if (values.some((value) => DEMO.test(value))) return [`${name} is a demo secret`];
    if (values.some((value) => value.length < MIN_SECRET_LENGTH)) {
      return [`${name} has a value shorter than ${MIN_SECRET_LENGTH} characters`];
    }
    return [];
  });
}
