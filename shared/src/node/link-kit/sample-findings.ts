import type { PartFinding } from '../../both/contract/part-definition';
import type { Assistant } from '../../both/contract/parts';
import type { Language } from '../../both/language/language';

/** Names each language in which a customer would still read one of these texts as it is built in. */
export function sampleFindings(
  assistant: Assistant,
  keys: string[],
  { builtIn, shown }: Record<'builtIn' | 'shown', Language[]>,
): PartFinding[] {
  const samples = builtIn.flatMap(({ messages }) => keys.map((key) => messages[key]));
  const left = shown.flatMap(({ tag, messages }) =>
    keys
      .filter((key) => samples.includes(messages[key]))
      .map((key) => `${tag}.json, ${assistant}.${key}: ${messages[key]}`),
  );
  if (left.length === 0) return [];
  return [
    {
      level: 'warning',
      problem: [`The ${assistant} link screens suggest the demo's voice commands:`, ...left].join(
        '\n',
      ),
      remedy: 'Put commands for your own devices under those keys, in content.messages.',
    },
  ];
}
