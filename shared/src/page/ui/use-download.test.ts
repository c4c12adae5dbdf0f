/** @jest-environment jsdom */
import { act, renderHook } from '@testing-library/react';
import { useState } from 'react';
import { useDownload } from '.';

jest.useFakeTimers();
const wait = (ms: number) => act(() => jest.advanceTimersByTimeAsync(ms));
const reconnect = () => act(async () => void dispatchEvent(new Event('online')));
const down = () => jest.fn().mockRejectedValue(new Error('down'));

async function download(request, askForMs?: number) {
  const hook = renderHook(() => {
    const [file, setFile] = useState();
    return useDownload(file ? '' : 'file', () => request().then(setFile), askForMs);
  });
  await wait(0);
  return hook;
}

test.each([
  ['a press', (progress) => act(async () => progress.retry())],
  ['the network’s return', reconnect],
])('a failed download waits for %s, and is then asked for once', async (_, prompt) => {
  const request = down();
  const { result } = await download(request);
  await wait(60_000);
  expect([result.current.state, request.mock.calls.length]).toEqual(['failed', 1]);

  request.mockResolvedValue('text');
  await prompt(result.current);
  await prompt(result.current);
  expect([result.current.state, request.mock.calls.length]).toEqual(['ready', 2]);
});

test('a slow download is called failed after 10 s, and is still shown when it arrives', async () => {
  const { result } = await download(() => new Promise((done) => setTimeout(done, 15_000, 'text')));
  const states = [];
  for (const ms of [9000, 2000, 5000]) {
    await wait(ms);
    states.push(result.current.state);
  }
  expect(states).toEqual(['loading', 'failed', 'ready']);
});

test('one that nobody is asked to press for is tried every 3 s, for as long as was said', async () => {
  const request = down();
  await download(request, 10_000);
  for (let second = 0; second < 30; second++) await wait(1000);
  expect(request).toHaveBeenCalledTimes(4);
});

test('nothing is asked for once the screen has gone', async () => {
  const request = down();
  (await download(request, 10_000)).unmount();
  await wait(5000);
  await reconnect();
  expect(request).toHaveBeenCalledTimes(1);
});
