import type { Player } from './player';

export interface Rule {
  /** Stable, so that a script or a bug report can name the rule. */
  id: string;
  says: string;
  remedy: string;
  /** When it fails, later rules could only repeat that failure, so the run stops. */
  essential?: boolean;
  appliesTo?: (player: Player) => boolean;
  /** Throws a Fault that says what was seen, or may give a remark. Neither holds a code, token or secret. */
  check: (player: Player) => Promise<string | void> | void;
}
