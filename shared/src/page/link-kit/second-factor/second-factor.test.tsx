/** @jest-environment jsdom */
import * as firebase from '@porchlight/shared/firebase';
import { cleanup, screen } from '@testing-library/react';
import { open, REQUEST_QUERY } from '../../../testing/screen-driver';
import { alertText, button, fill, heading, logIn, press, SIGNED_IN, wait } from '../testing';
import { sampleRemote } from '../testing/sample-remote';

jest.mock('@porchlight/shared/firebase');
jest.useFakeTimers();

const { callFunction, solveRecaptcha } = jest.mocked(firebase);
const PHONE = { id: 'phone', kind: 'sms', ending: '0142' };
const APP = { id: 'app', kind: 'totp', name: '<b>Work</b>' };
const refusal = (reason: string, more?: object) => ({ status: 'error', reason, msg: '…', ...more });
const callsOf = (name: string) =>
  callFunction.mock.calls.filter(([called]) => called === name).map(([, payload]) => payload);

beforeEach(() => {
  jest.resetAllMocks();
  jest.spyOn(console, 'warn').mockImplementation();
  solveRecaptcha.mockResolvedValue('solved');
});

async function reachCode(...factors: object[]) {
  callFunction.mockResolvedValueOnce(
    refusal('second-factor', { challenge: { ticket: 't', factors } }),
  );
  callFunction.mockImplementation(async (name) =>
    name === 'verifySecondFactor' ? SIGNED_IN : { status: 'ok' },
  );
  await open(sampleRemote, `/alexa/login${REQUEST_QUERY}`);
  await logIn();
}

async function verify(code: string) {
  await fill('Code', code);
  await press('Verify');
}

test('one phone is sent a code at once, not again after a reload, and again only after 30 s', async () => {
  await reachCode(PHONE);
  screen.getByText(/code that we sent .* ending in 0142/);
  cleanup();
  await open(sampleRemote);
  await wait(10_000);
  expect(button(/^Resend SMS in 2\d s$/).disabled).toBe(true);
  expect(callsOf('sendSecondFactorCode')).toEqual([
    { ticket: 't', factorId: 'phone', recaptchaToken: 'solved', language: 'en' },
  ]);

  await wait(21_000);
  await press('Resend SMS');
  expect(callsOf('sendSecondFactorCode')).toHaveLength(2);
  await verify('123456');
  expect(heading()).toBe('Authorise');
});

test('of several factors the customer chooses one, and an authenticator needs no reCAPTCHA', async () => {
  await reachCode(PHONE, APP);
  button('SMS to the number ending in 0142');
  await press('Authenticator app <b>Work</b>');
  await press('Use another way');
  await press('Authenticator app <b>Work</b>');
  await verify('12345');
  screen.getByText("Enter the code's 6 digits");
  await verify(' १२3 ４56\u200e');

  expect(callsOf('verifySecondFactor')).toEqual([{ ticket: 't', factorId: 'app', code: '123456' }]);
  expect(solveRecaptcha).not.toHaveBeenCalled();
});

test.each([
  [refusal('wrong-code'), 'That code is wrong'],
  [refusal('code-expired'), 'That code has expired'],
  [refusal('try-later', { retryAfter: 841 }), 'Please try again in 15 minutes.'],
  [refusal('try-later', { retryAfter: 80_000 }), 'Please try again in 23 hours.'],
])('%j has its own message, and the form stays', async (reply, message) => {
  await reachCode(APP);
  callFunction.mockResolvedValueOnce(reply);
  await verify('123456');
  expect(alertText()).toContain(message);
  await press('Verify');
  expect(heading()).toBe('Authorise');
});

test('an expired sign-in leads back to the password', async () => {
  await reachCode(APP);
  callFunction.mockResolvedValueOnce(refusal('expired'));
  await verify('123456');
  await press('Sign in again');
  expect(screen.getByLabelText('Email').value).toBe('pat@example.com');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('a reCAPTCHA that is dismissed, or fails, can be tried again', async () => {
  solveRecaptcha.mockReturnValueOnce(new Promise(() => {})).mockRejectedValueOnce(new Error());
  await reachCode(PHONE);
  await press('Resend SMS');
  expect(alertText()).toContain('no SMS was sent');
  callFunction.mockReturnValueOnce(new Promise(() => {}));
  await press('Resend SMS');
  await press('Resend SMS');
  expect(callsOf('sendSecondFactorCode')).toHaveLength(1);
});
