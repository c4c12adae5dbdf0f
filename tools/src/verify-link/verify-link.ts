import { messageOf, type Assistant } from '@porchlight/shared/contract';
import { Player } from './player';
import type { Rule } from './rule';
import { APP_RULES } from './rules/app';
import { CODE_RULES } from './rules/codes';
import { CLEAN_UP, LINK_RULES } from './rules/links';
import { PAGE_RULES } from './rules/pages';
import { SETUP_RULES } from './rules/setup';
import { TOKEN_RULES } from './rules/tokens';
import type { Target } from './target';

export const RULES = [
  ...SETUP_RULES,
  ...PAGE_RULES,
  ...CODE_RULES,
  ...LINK_RULES,
  ...TOKEN_RULES,
  ...APP_RULES,
];

export interface Verdict {
  assistant: Assistant;
  name: string;
  rule: Rule;
  outcome: 'passed' | 'failed' | 'skipped' | 'not checked';
  /** What the site did instead if the rule failed, or a remark on one that passed. */
  seen?: string;
}

async function judge(rule: Rule, player: Player): Promise<Verdict> {
  const { assistant, name } = player.registered;
  try {
    const obstacle = await rule.obstacle?.(player);
    if (obstacle) return { assistant, name, rule, outcome: 'skipped', seen: obstacle };
    const remark = await rule.check(player);
    return { assistant, name, rule, outcome: 'passed', ...(remark && { seen: remark }) };
  } catch (error) {
    return { assistant, name, rule, outcome: 'failed', seen: messageOf(error) };
  }
}

/** Checks each rule for each assistant. After `signal`, it only removes the links that it made. */
export async function* verifyLink(target: Target, signal?: AbortSignal): AsyncGenerator<Verdict> {
  // One stop for all assistants, so that a mistyped password is tried only once.
  let isStopped = false;
  for (const client of target.clients) {
    const player = new Player(target, client);
    for (const rule of RULES.filter(({ appliesTo }) => appliesTo?.(player) ?? true)) {
      if (isStopped || signal?.aborted) {
        yield { assistant: client.assistant, name: client.name, rule, outcome: 'not checked' };
        continue;
      }
      const verdict = await judge(rule, player);
      isStopped = verdict.outcome === 'failed' && rule.essential === true;
      yield verdict;
    }
    if (player.tokenTimes.length > 0) yield await judge(CLEAN_UP, player);
  }
}
