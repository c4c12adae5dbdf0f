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

test('has voice examples, what is shared, and what certification asks for', () => {
  expect(heading()).toBe('Link with Google');
  screen.getByText('“Hey Google, set the bedroom light to 20%”');
  screen.getByText(/Google will be able to see and control/);
  screen.getByText(/reconnect the Google service/);
  expect(document.body.textContent).not.toMatch(/Google (Home|Assistant)/);
  screen.getByRole('button', { name: 'Cancel' });
  const policy = screen.getByRole('link', { name: 'Google privacy policy' });
  expect(policy.getAttribute('href')).toBe('https://policies.google.com/privacy');
});

test('links through its own callable, and says what to try', async () => {
  await tick('Home');
  await press('Authorize');
  expect(server.mock.lastCall?.[0]).toBe('updateGoogleAssistantLocationsCall');
  expect(heading()).toBe('Congratulations. Your account is linked with Google');
  screen.getByText('“Hey Google, turn on the bedroom light”');
});

test('offers to sign in again once the sign-in has expired', async () => {
  server.mockResolvedValue({ status: 'error', msg: '', reason: 'expired' });
  await tick('Home');
  await press('Authorize');
  await press('Sign in again');
  screen.getByLabelText('Password');
});
