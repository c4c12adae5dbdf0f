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

test('asks for the maker’s password, not Amazon’s', async () => {
  await openLogin();
  expect(heading()).toBe('Link with Acme Skill');
  screen.getByText('Sign in with your Acme account, not your Amazon account.');
});

test('signs in through its own callable, and goes on', async () => {
  await openLogin();
  await logIn();
  expect(server.mock.calls.map(([name]) => name)).toEqual(['thirdPartyLogin']);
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
  screen.getByText(/Open the Alexa app/);
  expect(screen.queryByLabelText('Password')).toBeNull();
});
