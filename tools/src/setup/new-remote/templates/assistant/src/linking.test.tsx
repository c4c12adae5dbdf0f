/** @jest-environment jsdom */
import { callFunction } from '@porchlight/shared/firebase';
import {
  heading,
  logIn,
  open,
  press,
  REQUEST_QUERY,
  SIGNED_IN,
  tick,
} from '@porchlight/shared/link-kit/testing';
import part from '../part';
import authorise from './authorise-screen';
import login from './login-screen';

jest.mock('@porchlight/shared/firebase');
jest.useFakeTimers();

test('a customer signs in, chooses a location and is linked', async () => {
  const server = jest.mocked(callFunction).mockResolvedValue(SIGNED_IN);
  await open({ part, screens: { login, authorise } }, `/myremote/login${REQUEST_QUERY}`);
  await logIn();
  await tick('Home');
  await press('Authorize');

  expect(server.mock.calls).toMatchObject([
    ['assistantLogin', { assistant: 'myremote' }],
    ['assistantConsent', { assistant: 'myremote', locations: ['home'] }],
  ]);
  expect(heading()).toMatch(/^Congratulations/);
});
