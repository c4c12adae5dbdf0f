import type { PartFinding } from '@porchlight/shared/contract';
import type { Deployable } from '../../release/deploy/production-target';

export interface Finding extends PartFinding {
  /** Whose deploy it bears on, so that one team's gaps do not hold up another. */
  concerns: Deployable[];
}

export function blocker(concerns: Deployable[], problem: string, remedy: string): Finding {
  return { level: 'blocker', concerns, problem, remedy };
}

export function warning(concerns: Deployable[], problem: string, remedy: string): Finding {
  return { level: 'warning', concerns, problem, remedy };
}
