import { isAppleHandheld } from './apple-device';

test.each([
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)', 5, true],
  ['Mozilla/5.0 (iPod touch; CPU OS 15_0 like Mac OS X)', 5, true],
  ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', 5, true],
  ['Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)', 0, false],
  ['Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36', 5, false],
])('%s with %i touch points: %s', (userAgent, maxTouchPoints, expected) => {
  expect(isAppleHandheld({ userAgent, maxTouchPoints })).toBe(expected);
});
