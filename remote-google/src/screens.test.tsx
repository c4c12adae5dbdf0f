/** @jest-environment jsdom */
import { callFunction } from '@porchlight/shared/firebase/client';
import * as customer from '@porchlight/shared/link-kit/testing/customer';
import { SIGNED_IN } from '@porchlight/shared/link-kit/testing/sample-remote';
import { open, REQUEST_QUERY } from '@porchlight/shared/link-kit/testing/screen-driver';
import { screen } from '@testing-library/react';
import part from '../part';
import authorise from './authorise-screen';
import login from './login-screen';

jest.mock('@porchlight/shared/firebase/client');
jest.useFakeTimers();
beforeEach(() => open({ part, login, authorise }, `/google-assistant/login${REQUEST_QUERY}`));

function expectWhatCertificationAsks(): void {
  expect(document.body.textContent).not.toMatch(/Google (Home|Assistant)/);
  expect(customer.button('Cancel').disabled).toBe(false);
  const policy = screen.getByRole('link', { name: 'Google privacy policy' });
  expect(policy.getAttribute('href')).toBe('https://policies.google.com/privacy');
}

test('the login carries Google’s authorization statement', () => {
  screen.getByText('By signing in, you are authorizing Google to control your devices');
  expectWhatCertificationAsks();
});

test('links through Google’s callables, with voice examples and what is shared', async () => {
  const server = jest.mocked(callFunction).mockResolvedValue(SIGNED_IN);
  await customer.logIn();
  expect(customer.heading()).toBe('Link with Google');
  screen.getByText('“Hey Google, set the bedroom light to 20%”');
  screen.getByText(/Google will be able to see and control/);
  screen.getByText(/reconnect the Google service/);
  expectWhatCertificationAsks();

  await customer.tick('Home');
  await customer.press('Authorize');
  expect(customer.heading()).toBe('Congratulations. Your account is linked with Google');
  expect(server.mock.calls.map(([name]) => name)).toEqual([
    'googleAssistantLoginWithEmail',
    'updateGoogleAssistantLocationsCall',
  ]);
});
