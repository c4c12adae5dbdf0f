/** @jest-environment jsdom */
import { join } from 'node:path';
import {
  callFunction,
  prepareToCall,
  sendPasswordReset,
  startSocialSignIn,
} from '@porchlight/shared/firebase';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server.node';
import { BrowserRouter } from 'react-router-dom';
import { readConfig } from '../../../node/config/read-config';
import { contextFor, open, REDIRECT, REQUEST_QUERY } from '../../../testing/screen-driver';
import { leaveFor } from '../addresses/leave';
import { alertText, button, field, fill, heading, logIn, press, wait } from '../testing';
import { sampleRemote, sampleScreen } from '../testing/sample-remote';
import { SIGNED_IN } from '../testing/signed-in';
import { useSignIn } from './use-sign-in';

jest.mock('@porchlight/shared/firebase');
jest.mock('../addresses/leave');
jest.useFakeTimers();
jest.spyOn(console, 'warn');
beforeEach(() => jest.resetAllMocks());

const LOGIN = `/alexa/login${REQUEST_QUERY}`;
const server = jest.mocked(callFunction);

/** This repository's own site keeps the original product's rules. */
const ownRules = () => readConfig(join(__dirname, '../../../../../porchlight.config.json')).linking;

describe('the form', () => {
  beforeEach(() => open(sampleRemote, LOGIN, { linking: ownRules() }));

  test('names what is wrong with a field once it is left, and only then offers LOGIN', async () => {
    expect(screen.queryByText('Enter your registstered Email ID')).toBeNull();
    await fill('Email', 'pat@example');
    await fill('Password', 'short');
    screen.getByText('Enter your registstered Email ID');
    screen.getByText('Enter your password');
    expect(button('LOGIN').disabled).toBe(true);

    await fill('Email', 'pat@example.com');
    await fill('Password', 'long enough');
    expect(screen.queryByText(/^Enter your/)).toBeNull();
    expect(button('LOGIN').disabled).toBe(false);
  });

  test.each([
    ['Email', 'anna@studio.berlin', 'at most 4 letters after the last dot'],
    ['Email', "pat.o'neil@example.com", "does not accept “'”"],
    ['Email', 'pat', 'looks like name@example.com'],
    ['Password', 'sixsix', 'at least 8 characters'],
  ])(
    'gives the real reason for the %s %s, also if it is filled in with no event',
    async (label, value, reason) => {
      field(label).value = value;
      await wait(250);
      expect(
        document.getElementById(field(label).getAttribute('aria-describedby')).textContent,
      ).toContain(reason);
    },
  );

  test('shows and hides the password', async () => {
    await press('Show password');
    expect(field('Password').type).toBe('text');
    await press('Hide password');
    expect(field('Password').type).toBe('password');
  });

  test('fetches Firebase only once the customer turns to it', () => {
    expect(prepareToCall).not.toHaveBeenCalled();
    act(() => field('Email').focus());
    expect(prepareToCall).toHaveBeenCalled();
  });

  test('sends a tidied email, the password as typed, and the request', async () => {
    server.mockResolvedValue(SIGNED_IN);
    await logIn('\u202aPat@Example.com \u202c', ' Long Enough ');
    expect(server).toHaveBeenCalledWith('thirdPartyLogin', {
      email: 'pat@example.com',
      password: ' Long Enough ',
      request: { redirectUri: REDIRECT, state: 's1' },
    });
    expect(heading()).toBe('Authorise');
  });

  test('notices values that were filled in with no event', async () => {
    field('Email').value = 'pat@example.com';
    field('Password').value = 'long enough';
    await wait(250);
    expect(button('LOGIN').disabled).toBe(false);
  });

  describe('filled by an extension, whose script the page cannot see,', () => {
    const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
    beforeEach(() => {
      set.call(field('Email'), 'pat@example.com');
      set.call(field('Password'), 'long enough');
    });

    test.each(['input', 'change', 'animationStart', 'focusIn', 'pointerOver', 'pointerDown'])(
      'offers LOGIN at the first %s',
      async (event) => {
        await act(async () => void fireEvent[event](field('Password')));
        expect(button('LOGIN').disabled).toBe(false);
        expect(screen.queryByText(/^Enter your/)).toBeNull();
      },
    );

    test('signs in on Enter', async () => {
      server.mockResolvedValue(SIGNED_IN);
      await act(async () => void fireEvent.keyDown(field('Password'), { key: 'Enter' }));
      expect(server.mock.calls).toMatchObject([['thirdPartyLogin', { password: 'long enough' }]]);
    });

    test('keeps its values through a render that knows nothing of them', async () => {
      await press('Show password');
      expect([field('Email').value, field('Password').value]).toEqual([
        'pat@example.com',
        'long enough',
      ]);
    });

    test('sends what the fields hold when LOGIN is pressed', async () => {
      server.mockResolvedValue(SIGNED_IN);
      await act(async () => field('Email').focus());
      set.call(field('Password'), 'another account');
      await press('LOGIN');
      expect(server.mock.calls).toMatchObject([
        ['thirdPartyLogin', { password: 'another account' }],
      ]);
    });
  });

  test('Enter in a form that is not valid sends nothing, and says why', async () => {
    await act(async () => field('Email').focus());
    await act(async () => void fireEvent.input(field('Email'), { target: { value: 'pat' } }));
    expect(screen.queryByText(/^Enter your/)).toBeNull();
    await act(async () => void fireEvent.keyDown(field('Email'), { key: 'Enter' }));
    screen.getByText(/looks like name@example.com/);
    expect(server).not.toHaveBeenCalled();
  });

  test('Cancel answers access_denied', async () => {
    await press('Cancel');
    expect(leaveFor).toHaveBeenCalledWith(`${REDIRECT}?error=access_denied&state=s1`);
  });

  test.each([
    [{ msg: 'x', reason: 'try-later' }, 'Too many attempts. Please try later.'],
    [{ msg: 'x', reason: 'second-factor' }, /second sign-in step.*Acme support/],
    [{ msg: '<b>Their own words</b>' }, '<b>Their own words</b>'],
    [{ msg: 'From a newer server', reason: 'new-reason' }, 'From a newer server'],
    [{}, 'Request failed. Please try again!'],
  ])('tells of the refusal %j, and keeps what was typed', async (refusal, expected) => {
    server.mockResolvedValue({ status: 'error', ...refusal } as never);
    await logIn();
    expect(alertText()).toMatch(expected);
    expect(document.activeElement).toBe(screen.getByRole('alert'));
    expect(field('Password').value).toBe('long enough');
  });

  test('sends once however often it is pressed, and gives up on a hung request', async () => {
    let answer = (): void => undefined;
    server.mockReturnValue(new Promise((resolve) => (answer = () => resolve(SIGNED_IN))));
    await logIn();
    await press('LOGIN');
    expect(server).toHaveBeenCalledTimes(1);
    expect(screen.getByRole('status').textContent).toBe('Please wait…');

    await wait(14_900);
    expect(alertText()).toBe('Request failed. Please try again!');
    expect(screen.queryByRole('status')).toBeNull();
    await act(async () => answer());
    expect(location.pathname).toBe('/alexa/login');
  });

  test('sends a reset email, and keeps the address for signing in', async () => {
    jest.mocked(sendPasswordReset).mockResolvedValue();
    await fill('Email', 'Pat@example.com\u200b');
    await press('Forgot password?');
    await press('Send reset link');
    expect(sendPasswordReset).toHaveBeenCalledWith('pat@example.com', 'en');
    screen.getByText(/If pat@example.com has an account/);
    cleanup();
    await open(sampleRemote);
    screen.getByText(/If pat@example.com has an account/);
    expect(sendPasswordReset).toHaveBeenCalledTimes(1);
    await press('Back to sign-in');
    expect(field('Email').value).toBe('Pat@example.com\u200b');
    await press('Forgot password?');
    button('Send reset link');
  });
});

describe('a request that cannot be served gets no form', () => {
  afterEach(() => expect(screen.queryByLabelText('Password')).toBeNull());

  test('with none at all, it says how to start', async () => {
    await open(sampleRemote, '/alexa/login');
    screen.getByText('Start in the Sample app.');
    expect(screen.queryByRole('link', { name: 'Open the simulator' })).toBeNull();
  });

  test('an unregistered address is never redirected to, not even by Cancel', async () => {
    await open(sampleRemote, '/alexa/login?state=s&redirect_uri=https://other.example/');
    expect(alertText()).toMatch('not registered');
    expect(screen.queryByRole('button')).toBeNull();
    expect(leaveFor).not.toHaveBeenCalled();
  });

  test('a screen that ignores the refusal can neither sign in nor leave', async () => {
    let signIn;
    const Careless = () => ((signIn = useSignIn(jest.fn())), null);
    const remote = { ...sampleRemote, screens: { login: sampleScreen(<Careless />) } };
    await open(remote, '/alexa/login?state=s&redirect_uri=https://other.example/');
    await act(async () => {
      signIn.withPassword({ email: 'pat@example.com', password: 'long enough' });
      signIn.withProvider('google');
      signIn.cancel();
    });
    for (const wayOut of [server, startSocialSignIn, leaveFor])
      expect(wayOut).not.toHaveBeenCalled();
  });

  test('another grant type goes back to the assistant', async () => {
    await open(sampleRemote, `${LOGIN}&response_type=token`);
    expect(leaveFor).toHaveBeenCalledWith(`${REDIRECT}?error=unsupported_response_type&state=s1`);
  });
});

test('the English snapshot hydrates, keeps what was typed, and turns to German', async () => {
  history.pushState(null, '', `${LOGIN}&user_locale=de-DE`);
  const context = { ...(await contextFor(sampleRemote.part)), snapshot: true };
  const pageAt = async (search: string) => (
    <BrowserRouter>
      {(await sampleRemote.screens.login({ ...context, search })).element}
    </BrowserRouter>
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(await pageAt(''));
  expect(button('LOGIN').disabled).toBe(true);
  expect(container.querySelector('form')?.method).toBe('post');
  field('Email').value = 'pat@example.com';
  field('Password').value = 'long enough';

  const page = await pageAt(context.search);
  const onRecoverableError = jest.fn();
  await act(async () => void render(page, { container, hydrate: true, onRecoverableError }));
  expect(onRecoverableError).not.toHaveBeenCalled();
  expect(field('Passwort').value).toBe('long enough');
  expect(button('ANMELDEN').disabled).toBe(false);
  expect(field('Passwort').closest('[lang]')?.getAttribute('lang')).toBe('de');
  expect(document.title).toBe('Bei Acme anmelden');
  expect(context.read).not.toContain('data/messages/hi.json');
});

test('English stands in for a language that fails to download', async () => {
  await open(sampleRemote, LOGIN, { languages: ['hi'], unreachable: ['data/messages/hi.json'] });
  expect(button('LOGIN').disabled).toBe(true);
});

describe('the settings', () => {
  test.each(['anna@studio.berlin', "pat.o'neil@example.com", 'zoë@müller.de'])(
    'by default let %s in, with a short password',
    async (email) => {
      server.mockResolvedValue(SIGNED_IN);
      await open(sampleRemote, LOGIN);
      await logIn(email, 'four');
      expect(server).toHaveBeenCalledWith('thirdPartyLogin', expect.objectContaining({ email }));
    },
  );

  test.each([
    [
      ['google', 'apple'],
      ['OR', 'Sign in using Google', 'Sign in using Apple'],
    ],
    [['apple'], ['OR', 'Sign in using Apple']],
    [[], []],
  ])('offer the providers %j', async (providers, expected) => {
    await open(sampleRemote, LOGIN, { linking: { providers, appleEverywhere: true } });
    expect(
      screen.queryAllByText(/^(OR|Sign in using .*)$/).map(({ textContent }) => textContent),
    ).toEqual(expected);
  });

  test.each([true, false])('decide whether a reset warns that it ends links: %s', async (ends) => {
    await open(sampleRemote, LOGIN, { linking: { endLinksOnPasswordReset: ends } });
    await press('Forgot password?');
    expect(screen.queryByText(/ends all of your links/) !== null).toBe(ends);
  });
});
