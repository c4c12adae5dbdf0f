import type { Wish } from './dialect';

export type Utterance = 'discover' | { lamp: string; wish: Wish };

/** Without case, punctuation or a leading "the", as speech has none of the first two. */
export function spoken(text: string): string {
  return text
    .toLowerCase()
    .replace(/[\s.,!?"“”]+/g, ' ')
    .trim()
    .replace(/^the /, '');
}

/** The few sentences that the simulator understands. */
export function readUtterance(words: string): Utterance | undefined {
  const sentence = spoken(words).replace(/^(alexa|(hey|ok) google) /, '');
  if (/^(discover|sync)( my)?( devices)?$/.test(sentence)) return 'discover';

  const { lamp, power, percent } =
    [
      /^(turn|switch) (?<power>on|off) (?<lamp>.+)$/,
      /^(turn|switch) (?<lamp>.+) (?<power>on|off)$/,
      /^(set|dim) (?<lamp>.+) to (?<percent>\d+)( ?%| percent)?$/,
      /^is (?<lamp>.+) (on|off)$/,
    ]
      .map((pattern) => pattern.exec(sentence)?.groups)
      .find(Boolean) ?? {};
  if (!lamp) return undefined;
  const wish = {
    ...(power && { on: power === 'on' }),
    ...(percent && { brightness: Number(percent) }),
  };
  return { lamp: spoken(lamp), wish };
}
