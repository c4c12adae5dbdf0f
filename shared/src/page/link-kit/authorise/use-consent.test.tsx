/** @jest-environment jsdom */
import { callFunction } from '@porchlight/shared/firebase';
import { act, cleanup, screen } from '@testing-library/react';
import type { SignedIn } from '../../../both/contract/callables';
import { open, REDIRECT, REQUEST_QUERY } from '../../../testing/screen-driver';
import { leaveFor } from '../addresses/leave';
import { alertText, button, logIn, press, tick, wait } from '../testing';
import { sampleRemote, sampleScreen } from '../testing/sample-remote';
import { SIGNED_IN } from '../testing/signed-in';
import { useConsent } from './use-consent';

jest.mock('@porchlight/shared/firebase');
jest.mock('../addresses/leave');
jest.useFakeTimers();
jest.spyOn(console, 'warn');
beforeEach(() => jest.resetAllMocks());

const LOGIN = `/alexa/login${REQUEST_QUERY}&scope=devices`;
const FRESH = `${REDIRECT}?state=s1&code=fresh`;
const server = jest.mocked(callFunction);

async function signIn(reply: Partial<SignedIn> = {}): Promise<void> {
  server.mockResolvedValueOnce({ ...SIGNED_IN, ...reply });
  server.mockResolvedValue({ status: 'ok', redirect: FRESH });
  await open(sampleRemote, LOGIN);
  await logIn();
}

async function authoriseHome(): Promise<void> {
  await tick('Home');
  await press('Authorize');
}

function labels(): (string | undefined)[] {
  return [...document.querySelectorAll('label')].map((label) => label.textContent?.trim());
}

test('a shared location shows its owner and the role; an own one shows neither', async () => {
  const owner = { role: 1, fName: 'Sam', lName: 'Roe' };
  await signIn({
    locations: {
      ...SIGNED_IN.locations,
      flat: { name: '{brand} $&', userDetails: { handle: { role: 3 }, owner } },
      shed: { name: 'Shed', userDetails: { handle: { role: 2 } } },
      odd: null as never,
    },
  });
  expect(labels()).toEqual([
    'Home',
    "Sam Roe's Office Admin",
    "Sam Roe's {brand} $& Standard",
    'Shed Admin',
    'odd',
  ]);
});

test('Authorize needs a location, and says so', async () => {
  await signIn();
  await tick('Home');
  expect(button('Authorize').getAttribute('aria-disabled')).toBe('false');
  await tick('Home');
  expect(button('Authorize').getAttribute('aria-disabled')).toBe('true');
  await press('Authorize');
  expect(alertText()).toBe('Plesae select location(s)');
  expect(server).toHaveBeenCalledTimes(1);
});

test('after a reload it sends the choice with the proof, and returns after a moment', async () => {
  await signIn();
  cleanup();
  await open(sampleRemote);
  await authoriseHome();
  expect(server).toHaveBeenLastCalledWith('updateAlexLocationsCall', {
    userId: 'handle',
    locations: ['home'],
    proof: 'proof',
  });
  button('Close');
  expect(leaveFor).not.toHaveBeenCalled();
  await wait(1500);
  expect(leaveFor).toHaveBeenCalledWith(FRESH);
});

test('Close returns at once, and the code is sent only once', async () => {
  await signIn();
  await authoriseHome();
  await press('Close');
  expect(leaveFor).toHaveBeenCalledTimes(1);
  await press('Close');
  await wait(1500);
  expect(leaveFor).toHaveBeenCalledTimes(1);
});

describe('a reload while the success is shown', () => {
  async function reload(after = 0): Promise<void> {
    cleanup();
    await wait(after);
    await open(sampleRemote);
  }
  beforeEach(async () => {
    await signIn();
    await authoriseHome();
  });

  test('goes on to the assistant, with the same code', async () => {
    await reload();
    button('Close');
    await wait(1500);
    expect(jest.mocked(leaveFor).mock.calls).toEqual([[FRESH]]);
    expect(server).toHaveBeenCalledTimes(2);
  });

  test.each([true, false])('never sends a code that has left (storage: %s)', async (isKept) => {
    await press('Close');
    if (!isKept) sessionStorage.clear();
    await reload();
    await wait(1500);
    expect(alertText()).toMatch(isKept ? 'This request was used' : 'only in the tab where');
    expect(leaveFor).toHaveBeenCalledTimes(1);
  });

  test('asks for a new sign-in once the code is too old', async () => {
    await reload(10 * 60_000);
    button('Sign in again');
    await wait(1500);
    expect(leaveFor).not.toHaveBeenCalled();
  });

  test('sends no code after a Cancel at the login', async () => {
    const go = (steps: number) =>
      act(async () => (history.go(steps), jest.advanceTimersByTimeAsync(5)));
    await go(-1);
    await press('Cancel');
    await go(1);
    await wait(1500);
    expect(alertText()).toMatch('This request was used');
    expect(jest.mocked(leaveFor).mock.calls).toEqual([[expect.stringMatching('access_denied')]]);
  });
});

test('with a backend that sends no proof or redirect, it returns to the route’s address', async () => {
  await signIn({ proof: undefined, email: undefined });
  screen.getByText('Signed in as pat@example.com');
  server.mockResolvedValue({ status: 'ok' });
  await authoriseHome();
  expect(server.mock.lastCall?.[1]).toStrictEqual({ userId: 'handle', locations: ['home'] });
  await press('Close');
  expect(leaveFor).toHaveBeenCalledWith(`${REDIRECT}?state=s1&code=handle`);
});

test.each([
  [{ status: 'error', msg: 'Not today.' }, 'Not today.'],
  [{ status: 'ok', redirect: 'https://other.example/?state=s1&code=c' }, 'not registered'],
  [{ status: 'ok', redirect: `${REDIRECT}?state=another&code=c` }, 'not registered'],
  [null, 'Request failed. Please try again!'],
])('the reply %j gives a message and no redirect, and the choice stays', async (reply, message) => {
  await signIn();
  server.mockResolvedValue(reply as never);
  await authoriseHome();
  await wait(1500);
  expect(alertText()).toMatch(message);
  expect(leaveFor).not.toHaveBeenCalled();
  expect(screen.getAllByRole('checkbox', { checked: true })).toHaveLength(1);
});

test('an expired sign-in starts again with the whole request', async () => {
  await signIn();
  server.mockResolvedValue({ status: 'error', msg: '', reason: 'expired' });
  await authoriseHome();
  await press('Sign in again');
  expect(location.pathname + location.search).toBe(LOGIN);
});

test('switching account leaves no proof in the history', async () => {
  await signIn();
  const entries = history.length;
  await press('Use another account');
  expect(location.pathname + location.search).toBe(LOGIN);
  expect(history.length).toBe(entries);
  expect(JSON.stringify(history.state)).not.toContain('proof');
});

test('a copied address offers nothing, and points back to the assistant’s app', async () => {
  await signIn();
  cleanup();
  await open(sampleRemote, location.pathname);
  expect([alertText(), labels()]).toEqual([expect.stringMatching('only in the tab where'), []]);
  screen.getByText('Start in the Sample app.');
});

test('an address with whole locations has no proof to send', async () => {
  await signIn();
  cleanup();
  const whole = encodeURIComponent(JSON.stringify(SIGNED_IN.locations));
  await open(sampleRemote, location.pathname.replace(/[^/]+$/, whole));
  server.mockResolvedValue({ status: 'error', msg: '', reason: 'expired' });
  await authoriseHome();
  expect(server.mock.lastCall?.[1]).not.toHaveProperty('proof');
  screen.getByText('Start in the Sample app.');
});

test('Cancel answers access_denied, with no code', async () => {
  await signIn();
  await press('Cancel');
  expect(leaveFor).toHaveBeenCalledWith(`${REDIRECT}?error=access_denied&state=s1`);
});

test('no consent can follow a Cancel', async () => {
  await signIn();
  await press('Cancel');
  await authoriseHome();
  expect(alertText()).toMatch('This request was used');
  expect(server).toHaveBeenCalledTimes(1);
});

describe('with no connection', () => {
  beforeEach(() => (globalThis.fetch = () => Promise.reject(new TypeError('Failed to fetch'))));
  afterEach(() => delete globalThis.fetch);

  async function waitToLeave() {
    await signIn();
    await authoriseHome();
    await wait(1500);
    expect([alertText(), jest.mocked(leaveFor).mock.calls]).toEqual([
      expect.stringMatching('offline'),
      [],
    ]);
  }

  test('a code goes on, once, when the site answers again', async () => {
    await waitToLeave();
    globalThis.fetch = async () => ({}) as Response;
    await wait(20_000);
    await press('Close');
    expect(jest.mocked(leaveFor).mock.calls).toEqual([[FRESH]]);
  });

  test('a code that has waited too long is not sent, and the customer can sign in again', async () => {
    await waitToLeave();
    await wait(10 * 60_000);
    expect([alertText(), jest.mocked(leaveFor).mock.calls]).toEqual([
      expect.stringMatching('expired'),
      [],
    ]);
    button('Sign in again');
  });

  test('a customer who insists is let go, in case only our probe is blocked', async () => {
    await waitToLeave();
    await press('Try again');
    expect(leaveFor).not.toHaveBeenCalled();
    await press('Try again');
    expect(leaveFor).toHaveBeenCalledWith(FRESH);
  });
});

describe('a screen that uses none of the pieces', () => {
  let consent;
  const Careless = () => ((consent = useConsent()), null);
  const careless = {
    ...sampleRemote,
    screens: { ...sampleRemote.screens, authorise: sampleScreen(<Careless />) },
  };

  test('has no way to consent or cancel towards an unregistered address', async () => {
    const url = encodeURIComponent('https://other.example/?state=s1&code=handle');
    await open(careless, `/alexa/success/handle/${url}/%7B%7D`);
    expect(consent).toEqual({ stage: 'refused', fault: 'unknownRedirect' });
  });

  test('sends the proof and hands over one code, and sees neither', async () => {
    server.mockResolvedValueOnce(SIGNED_IN).mockResolvedValue({ status: 'ok', redirect: FRESH });
    await open(careless, LOGIN);
    await logIn();
    expect(JSON.stringify(consent)).not.toContain('proof');
    await act(async () => consent.choose(new Set(['home'])));
    await act(async () => [consent.authorise(), consent.authorise()]);
    expect(server.mock.calls.slice(1)).toEqual([
      ['updateAlexLocationsCall', { userId: 'handle', locations: ['home'], proof: 'proof' }],
    ]);
    expect(Object.keys(consent)).toEqual(['stage', 'close']);
    await wait(1500);
    consent.close();
    expect(jest.mocked(leaveFor).mock.calls).toEqual([[FRESH]]);
  });
});

describe('earlier links', () => {
  const link = (day: number, ...locations: string[]) => ({
    createdAt: `2026-03-0${day}T12:00:00Z`,
    locations,
  });

  test('are shown with their locations, and stay by default', async () => {
    await signIn({
      earlierLinks: [link(2), link(3, 'office'), link(4, 'office', 'home')],
      olderLinks: { count: 1, locations: ['home'] },
    });
    expect(screen.getAllByRole('listitem').map(({ textContent }) => textContent)).toEqual([
      "Mar 4, 2026: Home, Sam Roe's Office",
      "Mar 3, 2026: Sam Roe's Office",
      'Mar 2, 2026: none of your current locations',
      'and 1 more: Home',
    ]);
    await authoriseHome();
    expect(server.mock.lastCall[1]).toEqual({
      userId: 'handle',
      proof: 'proof',
      locations: ['home'],
    });
  });

  test('count the locations that the reply leaves out', async () => {
    const ids = [...'abcde'];
    await signIn({
      locations: Object.fromEntries(ids.map((name) => [name, { name, userDetails: {} }])),
      earlierLinks: [{ ...link(1, ...ids), moreLocations: 1995 }],
    });
    screen.getByText('Mar 1, 2026: a, b, c, d and 1996 more');
  });

  test('end if that is ticked, which outlives a reload', async () => {
    await signIn({ earlierLinks: [link(1, 'home')] });
    await tick('End my earlier links');
    cleanup();
    await open(sampleRemote);
    await authoriseHome();
    expect(server.mock.lastCall[1]).toMatchObject({ proof: 'proof', endEarlierLinks: true });
  });
});
