/**
 * @jest-environment jsdom
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { callFunction } from '@porchlight/shared/firebase';
import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import { ContactForm } from './ContactForm';

jest.mock('@porchlight/shared/firebase', () => ({ callFunction: jest.fn() }));
const call = jest.mocked(callFunction);

const MESSAGE = {
  name: 'Zoë',
  email: 'zoe@example.online',
  subject: '<b>Hi</b>',
  message: 'One\nTwo',
};
const SUCCESS = 'Contact form submit successfully!';

const field = (name: string) => screen.getByLabelText<HTMLInputElement>(new RegExp(name, 'i'));
const sendButton = () => screen.getByRole<HTMLButtonElement>('button');
const shownValues = () =>
  Object.fromEntries(Object.keys(MESSAGE).map((name) => [name, field(name).value]));

async function fillIn(values = MESSAGE) {
  for (const [name, value] of Object.entries(values)) {
    await userEvent.click(field(name));
    await userEvent.paste(value);
  }
}

function fillSilently() {
  for (const [name, value] of Object.entries(MESSAGE)) field(name).value = value;
}

beforeEach(() => call.mockReset().mockResolvedValue({ status: 'ok' }));

it('sends the trimmed message, says so and empties the form', async () => {
  render(<ContactForm />);
  await fillIn({ ...MESSAGE, email: ` ${MESSAGE.email} ` });
  await userEvent.click(sendButton());

  expect((await screen.findByRole('status')).textContent).toBe(SUCCESS);
  expect(call.mock.calls).toEqual([['sendContactMessage', MESSAGE]]);
  await waitFor(() => expect(Object.values(shownValues())).toEqual(['', '', '', '']));
});

it('shows no fault in the emptied form after a send with Enter', async () => {
  render(<ContactForm />);
  await fillIn();
  await userEvent.type(field('email'), '{Enter}');

  const notice = await screen.findByText(SUCCESS);
  await waitFor(() => expect(document.activeElement).toBe(notice));
  await userEvent.click(notice);
  expect(document.querySelector('[aria-invalid]')).toBeNull();
});

it('needs no subject', async () => {
  render(<ContactForm />);
  await fillIn({ ...MESSAGE, subject: '' });
  await userEvent.click(sendButton());

  await screen.findByText(SUCCESS);
  expect(call).toHaveBeenCalledWith('sendContactMessage', { ...MESSAGE, subject: '' });
});

it('names each fault, and moves to the first', async () => {
  render(<ContactForm />);
  await fillIn({ name: 'Zoë', email: 'zoe@example', subject: 'x'.repeat(201), message: ' ' });
  await userEvent.click(sendButton());

  await screen.findByText('Enter an address like name@example.com');
  await screen.findByText('Enter your message');
  await screen.findByText('Use 200 characters or fewer');
  expect(document.activeElement).toBe(field('email'));
  expect(call).not.toHaveBeenCalled();
});

it.each([
  ['is refused', async () => ({ status: 'error' as const, msg: 'Try later.' }), /^Try later\.$/],
  ['fails', () => Promise.reject(new Error('internal')), /could not send your message/],
])('keeps what was typed when the send %s, and can send again', async (_, reply, text) => {
  call.mockImplementationOnce(reply);
  render(<ContactForm />);
  await fillIn();
  await userEvent.click(sendButton());

  expect((await screen.findByRole('alert')).textContent).toMatch(text);
  expect(shownValues()).toEqual(MESSAGE);
  await userEvent.click(sendButton());
  await screen.findByText(SUCCESS);
});

it('sends once when pressed twice', async () => {
  render(<ContactForm />);
  await fillIn();
  fireEvent.click(sendButton());
  fireEvent.click(sendButton());

  await screen.findByText(SUCCESS);
  expect(call).toHaveBeenCalledTimes(1);
});

it('sends what autofill entered with no input event', async () => {
  render(<ContactForm />);
  fillSilently();
  await userEvent.click(sendButton());

  await screen.findByText(SUCCESS);
  expect(call).toHaveBeenCalledWith('sendContactMessage', MESSAGE);
});

it('cannot be sent before the script has loaded, and keeps what was typed by then', async () => {
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(<ContactForm />);
  expect(sendButton().disabled).toBe(true);
  fillSilently();

  render(<ContactForm />, { container, hydrate: true });
  await userEvent.type(field('name'), ' B');
  expect(shownValues()).toEqual({ ...MESSAGE, name: 'Zoë B' });
  expect(sendButton().disabled).toBe(false);
});
