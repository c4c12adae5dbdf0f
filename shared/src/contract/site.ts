import { entryNamed, ownerOf, type Assistant, type Part, type Remotes } from './parts';

/** The maker's choices. They are stored in the shell's release, so a rollback restores them. */
export interface SiteSettings {
  brand: {
    name: string;
    legalName: string;
    tagline: string;
    accent: string;
    /** A square mark, shown beside the name: an address that any `<img>` can use. */
    logoUrl: string;
  };
  links: Record<
    'appStore' | 'playStore' | 'support' | 'facebook' | 'linkedin' | 'instagram',
    string | null
  >;
  marketingSiteUrl: string | null;
  linking: {
    minPasswordLength: number;
    maxEmailEnding: number;
    appleEverywhere: boolean;
    /** An older shell's release has none of these three, and means the config's defaults. */
    emailRule?: 'original' | 'any';
    providers?: ('google' | 'apple')[];
    endLinksOnPasswordReset?: boolean;
  };
}

export interface FirebaseSettings {
  projectId: string;
  apiKey: string;
  appId: string;
  authDomain: string;
  /** Set by the local stack only. */
  authEmulatorUrl?: string;
}

export interface AssistantClient {
  clientId: string;
  redirectUris: string[];
}

/** Where the site runs. It is filled in when the HTML is assembled, and is in no release. */
export interface Environment {
  origins: Record<Part, string> & { shell: string };
  remotes: Remotes;
  firebase: FirebaseSettings;
  assistants: Record<Assistant, AssistantClient>;
  /** Set by the local stack only. */
  simulatorUrl?: string;
}

export type Site = SiteSettings & Environment;

export function originOf({ origins }: Environment, part: Part): string {
  const origin = entryNamed(origins, part);
  if (!origin) throw new Error(`This site has no origin for ${part}`);
  return origin;
}

export function clientOf(
  { assistants }: Pick<Environment, 'assistants'>,
  assistant: Assistant,
): AssistantClient {
  const client = entryNamed(assistants, assistant);
  if (!client) throw new Error(`The site's config has no assistants.${assistant}`);
  return client;
}

export function isLinkPage({ assistants, remotes }: Environment, pathname: string): boolean {
  return Object.hasOwn(assistants, ownerOf(pathname, remotes));
}
