/** @jest-environment jsdom */
import * as firebase from '@porchlight/shared/firebase';
import { act, cleanup, screen } from '@testing-library/react';
import type { SocialLogin } from '../../../both/contract/callables';
import { open, REDIRECT, REQUEST_QUERY } from '../../../testing/screen-driver';
import { alertText, heading, logIn, press } from '../testing';
import { sampleRemote } from '../testing/sample-remote';
import { SIGNED_IN } from '../testing/signed-in';

jest.mock('@porchlight/shared/firebase');
jest.useFakeTimers();

const LOGIN = `/alexa/login${REQUEST_QUERY}`;
const { callFunction, startSocialSignIn, finishSocialSignIn, signOutOfProvider } =
  jest.mocked(firebase);
const identity = { idToken: 'token', email: 'pat@example.com' } as SocialLogin;

beforeEach(() => {
  jest.restoreAllMocks().resetAllMocks();
  jest.spyOn(console, 'warn').mockImplementation();
  sessionStorage.clear();
  startSocialSignIn.mockReturnValue(new Promise(() => undefined));
  finishSocialSignIn.mockResolvedValue(identity);
  signOutOfProvider.mockResolvedValue();
  callFunction.mockResolvedValue(SIGNED_IN);
});

async function goToGoogleAndReturn(address = LOGIN): Promise<void> {
  await open(sampleRemote, LOGIN);
  await press('Sign in using Google');
  cleanup();
  await open(sampleRemote, address);
}

test('sends the identity with the request, signs out and goes on', async () => {
  await goToGoogleAndReturn();
  expect(startSocialSignIn).toHaveBeenCalledWith('google', 'en');
  expect(callFunction.mock.calls).toEqual([
    ['thirdPartyLoginWithGoogle', { ...identity, request: { redirectUri: REDIRECT, state: 's1' } }],
  ]);
  expect(signOutOfProvider).toHaveBeenCalled();
  expect(heading()).toBe('Authorise');
});

test('a sign-in begun for one request is not used for another', async () => {
  await goToGoogleAndReturn(LOGIN.replace('s1', 's2'));
  expect(finishSocialSignIn).not.toHaveBeenCalled();
});

test.each([
  ['no result', () => finishSocialSignIn.mockResolvedValue(undefined), 'was not completed'],
  [
    'a second factor',
    () => finishSocialSignIn.mockRejectedValue({ code: 'auth/multi-factor-auth-required' }),
    'second sign-in step',
  ],
  ['a refusal', () => callFunction.mockResolvedValueOnce({ status: 'error', msg: 'No.' }), 'No.'],
  ['a failed call', () => callFunction.mockRejectedValueOnce(new Error()), 'Request failed'],
])('after %s it says so, signs out, and a password still works', async (_, arrange, message) => {
  arrange();
  await goToGoogleAndReturn();
  expect(alertText()).toMatch(message);
  expect(signOutOfProvider).toHaveBeenCalled();
  await logIn();
  expect(heading()).toBe('Authorise');
});

test('a second return from the provider, by way of Back, signs in too or says that it did not', async () => {
  await goToGoogleAndReturn();
  cleanup();
  finishSocialSignIn.mockResolvedValueOnce(undefined);
  await open(sampleRemote, LOGIN);
  expect(alertText()).toMatch('was not completed');
  cleanup();
  await open(sampleRemote, LOGIN);
  expect(heading()).toBe('Authorise');
});

test('a reload during the return gives a message, and the next reload a clean login', async () => {
  callFunction.mockReturnValueOnce(new Promise(() => undefined));
  await goToGoogleAndReturn();
  finishSocialSignIn.mockResolvedValue(undefined);
  cleanup();
  await open(sampleRemote);
  expect(alertText()).toMatch('was not completed');
  cleanup();
  await open(sampleRemote);
  expect(screen.queryByRole('alert')).toBeNull();
});

test.each([
  ['Back', () => act(async () => (history.back(), jest.advanceTimersByTimeAsync(5)))],
  ['"Use another account"', () => press('Use another account')],
])('%s from the locations is no return from the provider', async (_, leave) => {
  await goToGoogleAndReturn();
  await leave();
  screen.getByLabelText('Password');
  expect(finishSocialSignIn).toHaveBeenCalledTimes(1);
});

test('a page that Back revives drops its overlay', async () => {
  await open(sampleRemote, LOGIN);
  await press('Sign in using Google');
  await act(async () => {
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  });
  expect(screen.queryByRole('status')).toBeNull();
  expect(alertText()).toMatch('was not completed');
});

test('without storage it points to the password and does not leave', async () => {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('denied');
  });
  await open(sampleRemote, LOGIN);
  await press('Sign in using Google');
  expect(alertText()).toMatch('Use your email and password');
  expect(startSocialSignIn).not.toHaveBeenCalled();
});

test('a Google account with no locations learns that it may be the wrong one', async () => {
  callFunction.mockResolvedValue({ ...SIGNED_IN, locations: {} });
  await goToGoogleAndReturn();
  screen.getByText("You don't have own or admin location.");
  expect(screen.getByText(/This Google account/).textContent).toMatch('Use another account');
});

test('other devices are offered Apple only by the setting', async () => {
  await open(sampleRemote, LOGIN);
  expect(screen.queryByText('Sign in using Apple')).toBeNull();
  cleanup();
  await open(sampleRemote, LOGIN, { linking: { appleEverywhere: true } });
  await press('Sign in using Apple');
  expect(startSocialSignIn).toHaveBeenCalledWith('apple', 'en');
});
