/** @jest-environment jsdom */
import { callFunction } from '@porchlight/shared/firebase/client';
import { heading, logIn, press, tick } from '@porchlight/shared/link-kit/testing/customer';
import { SIGNED_IN } from '@porchlight/shared/link-kit/testing/sample-remote';
import { open, REQUEST_QUERY } from '@porchlight/shared/link-kit/testing/screen-driver';
import { screen } from '@testing-library/react';
import part from '../part';
import authorise from './authorise-screen';
import login from './login-screen';

jest.mock('@porchlight/shared/firebase/client');
jest.useFakeTimers();

test('links through Alexa’s callables, and asks for the maker’s password', async () => {
  const server = jest.mocked(callFunction).mockResolvedValue(SIGNED_IN);
  await open({ part, login, authorise }, `/alexa/login${REQUEST_QUERY}`);
  expect(heading()).toBe('Link with Acme Skill');
  screen.getByText('Sign in with your Acme account, not your Amazon account.');

  await logIn();
  screen.getByText(/disable the skill and enable it again/);
  await tick('Home');
  await press('Authorize');
  screen.getByText('“Alexa, turn on the bedroom light”');
  const called = server.mock.calls.map(([name]) => name);
  expect(called).toEqual(['thirdPartyLogin', 'updateAlexLocationsCall']);
});
