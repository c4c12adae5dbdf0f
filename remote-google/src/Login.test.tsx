/** @jest-environment jsdom */
import { callFunction } from '@porchlight/shared/firebase';
import {
  alertText,
  field,
  fill,
  heading,
  logIn,
  press,
  SIGNED_IN,
} from '@porchlight/shared/link-kit/testing';
import { screen } from '@testing-library/react';
import { openLogin } from './testing/open-login';

jest.mock('@porchlight/shared/firebase');
jest.useFakeTimers();

const server = jest.mocked(callFunction);
beforeEach(() => server.mockReset().mockResolvedValue(SIGNED_IN));

test('has what certification asks for', async () => {
  await openLogin();
  expect(heading()).toBe('Sign in to link with Google');
  screen.getByText('By signing in, you are authorizing Google to control your devices');
  expect(document.body.textContent).not.toMatch(/Google (Home|Assistant)/);
  screen.getByRole('button', { name: 'Cancel' });
  const policy = screen.getByRole('link', { name: 'Google privacy policy' });
  expect(policy.getAttribute('href')).toBe('https://policies.google.com/privacy');
});

test('signs in through its own callable, and goes on', async () => {
  await openLogin();
  await logIn();
  expect(server.mock.calls.map(([name]) => name)).toEqual(['googleAssistantLoginWithEmail']);
  expect(location.pathname).toContain('/success/');
});

test('offers a password reset, and a way back', async () => {
  await openLogin();
  await fill('Email', 'pat@example.com');
  await press('Forgot password?');
  await press('Back to sign-in');
  expect(field('Email').value).toBe('pat@example.com');
  expect(document.activeElement).toBe(screen.getByRole('heading', { level: 1 }));
});

test('shows how to start, and no form, for a request that it may not serve', async () => {
  await openLogin('?state=s&redirect_uri=https://other.example/');
  expect(alertText()).toMatch('not registered');
  screen.getByText(/Open the Google Home app/);
  expect(screen.queryByLabelText('Password')).toBeNull();
});
