import { idsOf, storeSuite } from '@porchlight/functions/testing';
import { lmdbRig } from '../testing/rigs';

describe('LMDB', () => storeSuite(lmdbRig));

test('cleans up every expired record, and no other', async () => {
  const { store, dispose } = await lmdbRig();
  await store.transact([], (transaction) => {
    for (let time = 1; time <= 1500; time += 1) {
      transaction.put('accessTokens', `at-${time}`, { linkId: 'link', expiresAt: time });
    }
    transaction.put('endedImports', 'for-ever', { endedAt: 1 });
  });
  await store.put('accessTokens', 'at-1', { linkId: 'extended', expiresAt: 9000 });

  await store.removeExpired(1500);

  expect(await idsOf(store, 'accessTokens')).toEqual(['at-1', 'at-1500']);
  expect(await idsOf(store, 'endedImports')).toEqual(['for-ever']);
  await dispose();
});
