import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { DEVICE_CLOUD } from '@porchlight/functions';
import { demoSecret } from '../../accounts/demo-accounts';
import { DEMO_SKILL } from '../../accounts/demo-apps';
import { LocalAccounts } from '../../accounts/local-accounts';
import type { LocalEnvironment } from '../../environment';
import type { Reply } from '../../oauth-client/site-request';
import type { Device, SavedLinks } from '../saved-links';

export interface Lamp extends Device {
  on: boolean;
  brightness: number;
}

interface Example {
  createDeviceCloud(options: object): {
    lamps: Lamp[];
    answer(
      request: object,
    ): Promise<{ status: number; headers?: Record<string, string>; body: object }>;
  };
}

export interface DeviceCloud {
  lamps: Lamp[];
  locationName(id: string): string;
  post(path: string, message: object, token?: string): Promise<Reply>;
}

/** The very example that a maker reads, with a lamp added for each location that it does not know. */
export function openDeviceCloud(
  { origins, simulatorUrl }: LocalEnvironment,
  dataDir: string,
  { customers }: SavedLinks,
): DeviceCloud {
  const example = createRequire(join(__dirname, '../../../../package.json'))(
    './examples/device-cloud/index.js',
  ) as Example;
  const { clientId } = DEMO_SKILL;
  const tokenUrl = `${simulatorUrl}/amazon/api.amazon.com/auth/o2/token`;
  const { lamps, answer } = example.createDeviceCloud({
    siteUrl: origins.shell,
    secret: demoSecret(DEVICE_CLOUD),
    amazon: { clientId, secret: demoSecret(clientId), tokenUrl },
    customers,
  });
  const locations = new LocalAccounts(dataDir).allLocations();
  const lit = new Set(lamps.map(({ location }) => location));
  for (const [location, { name }] of [...locations].filter(([id]) => !lit.has(id))) {
    const id = `lamp-${createHash('sha256').update(location).digest('hex').slice(0, 12)}`;
    lamps.push({ id, location, name: `${name} lamp`, on: false, brightness: 100 });
  }

  return {
    lamps,
    locationName: (id) => locations.get(id)?.name ?? id,
    async post(path, message, token) {
      const started = performance.now();
      const request = {
        method: 'POST',
        path,
        authorization: token && `Bearer ${token}`,
        body: JSON.stringify(message),
      };
      const { status, headers, body } = await answer(request);
      const text = JSON.stringify(body);
      const milliseconds = Math.round(performance.now() - started);
      return {
        status,
        headers: new Headers(headers),
        text,
        json: JSON.parse(text) as Reply['json'],
        milliseconds,
      };
    },
  };
}
