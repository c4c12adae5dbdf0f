// What only the maker's live project can tell.
import type { Config } from '@porchlight/shared/config';
import { messageOf } from '@porchlight/shared/contract';
import { blocker, warning, type Finding } from './finding';
import { inspectLocations } from './inspect-project';
import { inspectSignIn } from './inspect-project';

const MISFITS_SHOWN = 5;

const REFUSALS: [cause: RegExp, problem: string, remedy: string][] = [
  [
    /RECAPTCHA/,
    'The project enforces reCAPTCHA for passwords',
    'Set its mode for email and password to AUDIT or OFF.',
  ],
  [
    /APP_CHECK/,
    'The project enforces App Check for Authentication',
    'Stop enforcing it for Authentication. It can stay on for other products.',
  ],
  [
    /^API_KEY/,
    'The API key does not work from a server',
    'Make a key that is restricted only to the Identity Toolkit API, and set firebase.serverApiKey.',
  ],
  [
    /NOT_ALLOWED|DISABLED/,
    'The project does not allow password sign-in',
    'Enable Email/Password under Authentication.',
  ],
];

async function signInFindings(config: Config): Promise<Finding[]> {
  const { refusedBy, smsNeedsEnterprise } = await inspectSignIn(config);
  const findings: Finding[] = [];
  if (refusedBy) {
    const [, problem, remedy] = REFUSALS.find(([cause]) => cause.test(refusedBy)) ?? [];
    if (!problem || !remedy) throw new Error(`Firebase Auth answered ${refusedBy}`);
    const outcome = `so nobody could link by password (${refusedBy}).`;
    findings.push(blocker(['functions'], `${problem}, ${outcome}`, remedy));
  }
  if (smsNeedsEnterprise) {
    const problem =
      'The project enforces reCAPTCHA Enterprise for SMS, so no second factor could be sent.';
    findings.push(blocker(['functions'], problem, 'Set its mode for phones to AUDIT or OFF.'));
  }
  return findings;
}

async function locationFindings(config: Config): Promise<Finding[]> {
  const collection = config.firebase.locationsCollection;
  const sample = await inspectLocations(config);
  if (sample.length === 0) {
    const problem = `The default database has no documents in "${collection}", so nobody has a location to link.`;
    return [
      blocker(['functions'], problem, "Set firebase.locationsCollection to the app's collection."),
    ];
  }

  const misfits = sample.flatMap(({ id, misfits: own }) =>
    own.map(({ path, problem }) => `  ${collection}/${id}: ${path} ${problem}`),
  );
  const isUsable = sample.some(({ hasLinker }) => hasLinker);
  if (isUsable && misfits.length === 0) return [];

  const fields = [...new Set(sample.flatMap((each) => each.fields))].join(', ');
  const heading = isUsable
    ? `Some of the ${sample.length} locations that were read do not fit linking.locations:`
    : `None of the ${sample.length} locations that were read has a member who may link:`;
  const more =
    misfits.length > MISFITS_SHOWN ? [`  and ${misfits.length - MISFITS_SHOWN} more`] : [];
  const problem = [heading, ...misfits.slice(0, MISFITS_SHOWN), ...more].join('\n');
  const remedy = `Describe their shape in linking.locations. Their fields are: ${fields}.`;
  return [(isUsable ? warning : blocker)(['functions'], problem, remedy)];
}

export async function projectFindings(
  config: Config,
  { offline, despiteProject }: { offline: boolean; despiteProject?: boolean },
): Promise<Finding[]> {
  const isDemo = config.firebase.projectId.startsWith('demo-');
  const checks = [
    ['sign-in settings', process.env.FIREBASE_AUTH_EMULATOR_HOST, signInFindings],
    ['locations', process.env.FIRESTORE_EMULATOR_HOST, locationFindings],
  ] as const;

  const findings = checks.map(async ([what, emulator, check]) => {
    const unchecked = (why: string): Finding[] => [
      warning(['functions'], `The project's ${what} were not checked.`, why),
    ];
    if (!emulator && isDemo) return [];
    if (!emulator && offline) return unchecked('Run doctor without --offline.');
    const found = await check(config).catch((error: unknown) => unchecked(messageOf(error)));
    // A secret that has leaked must be replaced, whatever state the project is in.
    return despiteProject ? found.map((each): Finding => ({ ...each, level: 'warning' })) : found;
  });
  return (await Promise.all(findings)).flat();
}
