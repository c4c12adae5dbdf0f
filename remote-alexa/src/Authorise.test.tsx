/** @jest-environment jsdom */
import { callFunction } from '@porchlight/shared/firebase';
import { heading, logIn, press, SIGNED_IN, tick } from '@porchlight/shared/link-kit/testing';
import { screen } from '@testing-library/react';
import { openLogin } from './testing/open-login';

jest.mock('@porchlight/shared/firebase');
jest.useFakeTimers();

const server = jest.mocked(callFunction);

beforeEach(async () => {
  server.mockReset().mockResolvedValue(SIGNED_IN);
  await openLogin();
  await logIn();
});

test('names the account, and says how to add locations later', () => {
  expect(heading()).toBe('Link with Acme Alexa skill');
  screen.getByText('Signed in as pat@example.com');
  screen.getByText(/disable the skill and enable it again/);
});

test('links through its own callable, and says what to try', async () => {
  await tick('Home');
  await press('Authorize');
  expect(server.mock.lastCall?.[0]).toBe('updateAlexLocationsCall');
  expect(heading()).toBe('Congratulations. Your account is linked with Alexa');
  screen.getByText('“Alexa, turn on the bedroom light”');
});

test('offers to sign in again once the sign-in has expired', async () => {
  server.mockResolvedValue({ status: 'error', msg: '', reason: 'expired' });
  await tick('Home');
  await press('Authorize');
  await press('Sign in again');
  screen.getByLabelText('Password');
});
