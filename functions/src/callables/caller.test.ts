import fc from 'fast-check';
import { callerOf } from './caller';

const PEER = '10.0.0.1';

test.each([
  [0, '203.0.113.9', PEER],
  [1, '198.51.100.1, 203.0.113.9', '203.0.113.9'],
  [2, '198.51.100.1, 203.0.113.9,192.0.2.7', '203.0.113.9'],
  [2, '203.0.113.9', '203.0.113.9'],
  [2, undefined, PEER],
  [1, '::ffff:203.0.113.9', '203.0.113.9'],
  [1, '2001:DB8:1:2ff:a:b:c:d', '2001:db8:1:200::/56'],
  [1, 'not an address', 'unknown'],
])('with %i trusted proxies, %s is %s', (proxies, header, address) => {
  expect(callerOf(PEER, header, proxies).address).toBe(address);
});

test('nothing that a caller puts before the trusted entries changes who they are', () => {
  const property = fc.property(fc.oneof(fc.string(), fc.ipV4(), fc.ipV6()), (forged) => {
    expect(callerOf(PEER, `${forged}, 203.0.113.9, 192.0.2.7`, 2)).toEqual({
      address: '203.0.113.9',
      lastHop: '192.0.2.7',
    });
  });
  fc.assert(property, { seed: 1 });
});
