import { DEMO_PROJECT, type Config } from '@porchlight/shared/config';
import { entryNamed, mapEntries, type Assistant } from '@porchlight/shared/contract';

/** Always this one locally, so that a maker's real skill is never reached from here. */
export const DEMO_SKILL = {
  id: 'amzn1.ask.skill.demo',
  clientId: 'amzn1.application-oa2-client.demo',
  stage: 'development',
};

const DEMO_REDIRECTS = {
  alexa: ['https://app.example.com/demo-link/alexa'],
  google: [`https://oauth-redirect.googleusercontent.com/a/${DEMO_PROJECT}`],
};

export function localAppRedirects({ assistants }: Config): Record<Assistant, string[]> {
  return mapEntries(
    assistants,
    (own, id) => own.appRedirectUris ?? entryNamed(DEMO_REDIRECTS, id) ?? [],
  );
}
