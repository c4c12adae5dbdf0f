import { withBackend, type Host } from './host';

test('gives up on a backend that hangs', async () => {
  jest.useFakeTimers();
  const host = { backend: () => new Promise(() => {}) } as Host;

  const reply = withBackend(host, 4000, async () => 'answered');
  jest.advanceTimersByTime(4000);

  await expect(reply).rejects.toThrow('within 4000 ms');
});
