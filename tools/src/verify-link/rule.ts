import type { Player } from './player';

export interface Rule {
  /** Stable, so that a script or a bug report can name the rule. */
  id: string;
  says: string;
  remedy: string;
  /** When it fails, later rules could only repeat that failure, so the run stops. */
  essential?: boolean;
  /** Why it cannot be checked on this site, if it cannot. That is said, and is no failure. */
  obstacle?: (player: Player) => Promise<string | undefined> | string | undefined;
  appliesTo?: (player: Player) => boolean;
  /** Throws a Fault that says what was seen, or may give a remark. Neither holds a code, token or secret. */
  check: (player: Player) => Promise<string | void> | void;
}
