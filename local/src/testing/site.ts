import { startTestBackend, type TestBackend, type TestBackendOptions } from './backend';
import { LinkClient } from './link-client';

export interface Site extends TestBackend {
  client: LinkClient;
  lastLog(): Record<string, unknown>;
}

/** One backend for all of a file's tests, since the Auth emulator takes seconds to start. */
export function siteForAllTests(options?: TestBackendOptions): Site {
  const site = { lastLog: () => JSON.parse(site.logs.at(-1)!) } as Site;
  let policy: Site['backend']['policy'];

  beforeAll(async () => {
    Object.assign(site, await startTestBackend(options));
    site.client = new LinkClient(site.origin);
    policy = { ...site.backend.policy };
  });
  afterEach(() => {
    site.clock.ahead = 0;
    Object.assign(site.backend.policy, policy);
    jest.restoreAllMocks();
  });
  afterAll(() => site.close());
  return site;
}
