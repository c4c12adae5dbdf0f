/**
 * @jest-environment jsdom
 * @jest-environment-options {"customExportConditions": ["node"]}
 */
import { callFunction } from '@porchlight/shared/firebase';
import { TextContext, wordsOf } from '@porchlight/shared/language';
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { renderToString } from 'react-dom/server';
import english from '../../../content/messages/en.json';
import { ContactForm as Form } from './ContactForm';

const words = wordsOf({ tag: 'en', messages: english as never }, 'Acme');
const ContactForm = () => (
  <TextContext value={words}>
    <Form />
  </TextContext>
);

jest.mock('@porchlight/shared/firebase', () => ({ callFunction: jest.fn() }));
const call = jest.mocked(callFunction);

const MESSAGE = {
  name: 'Zoë',
  email: 'zoe@example.online',
  subject: '<b>Hi</b>',
  message: 'One\nTwo',
};
const SENT = { ...MESSAGE, draftId: expect.any(String) };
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
  await fillIn({ ...MESSAGE, email: `\u202a ${MESSAGE.email} \u200b` });
  await userEvent.click(sendButton());

  expect((await screen.findByRole('status')).textContent).toBe(SUCCESS);
  expect(call.mock.calls).toEqual([['sendContactMessage', SENT]]);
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
  expect(call).toHaveBeenCalledWith('sendContactMessage', { ...SENT, subject: '' });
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
  expect(call.mock.calls[1]).toEqual(call.mock.calls[0]);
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
  expect(call).toHaveBeenCalledWith('sendContactMessage', SENT);
});

it('cannot be sent before the script has loaded', () => {
  expect(renderToString(<ContactForm />)).toMatch(/<button type="submit"[^>]* disabled/);
});

it.each(['fay,x@example.com,', 'fay@example.com;', '<fay@example.com>', 'fay..x@example.com'])(
  'refuses %s, which nobody could answer',
  async (email) => {
    render(<ContactForm />);
    await fillIn({ ...MESSAGE, email });
    await userEvent.click(sendButton());
    await screen.findByText('Enter an address like name@example.com');
    expect(call).not.toHaveBeenCalled();
  },
);

it('keeps what is typed during "Sending…", and says that it was not sent', async () => {
  let answer;
  call.mockReturnValue(new Promise((resolve) => (answer = resolve)));
  render(<ContactForm />);
  await fillIn();
  await userEvent.click(sendButton());
  await userEvent.type(field('message'), ' and three');
  await act(async () => answer({ status: 'ok' }));

  expect(screen.getByRole('status').textContent).toMatch('was not part of it');
  expect(field('message').value).toBe('One\nTwo and three');
  expect(document.activeElement).toBe(field('message'));
});

it('has the draft when it is opened again, until that has been sent', async () => {
  const first = render(<ContactForm />);
  await fillIn();
  first.unmount();
  const second = render(<ContactForm />);
  await waitFor(() => expect(shownValues()).toEqual(MESSAGE));
  await userEvent.click(sendButton());
  await screen.findByText(SUCCESS);
  second.unmount();
  render(<ContactForm />);
  expect(field('message').value).toBe('');
});

describe('a visitor who leaves before the reply', () => {
  async function sendAndLeave() {
    let answer;
    call.mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
    const { unmount } = render(<ContactForm />);
    await fillIn();
    await userEvent.click(sendButton());
    await screen.findByText('Sending…');
    unmount();
    return (reply) => act(async () => answer(reply));
  }

  it('finds it still sending, cannot send it twice, and then sees the outcome', async () => {
    const answer = await sendAndLeave();
    render(<ContactForm />);
    await userEvent.click(await screen.findByText('Sending…'));
    await answer({ status: 'ok' });

    expect(screen.getByRole('status').textContent).toBe(SUCCESS);
    expect(field('message').value).toBe('');
    expect(call).toHaveBeenCalledTimes(1);
  });

  it('is told once of a success that came meanwhile', async () => {
    const answer = await sendAndLeave();
    await answer({ status: 'ok' });
    const { unmount } = render(<ContactForm />);
    await screen.findByText(SUCCESS);
    unmount();
    render(<ContactForm />);
    expect(screen.queryByText(SUCCESS)).toBeNull();
  });

  it('is told of a refusal that came meanwhile, and still has the text', async () => {
    const answer = await sendAndLeave();
    await answer({ status: 'error', msg: 'Try later.' });
    render(<ContactForm />);

    expect((await screen.findByRole('alert')).textContent).toBe('Try later.');
    await waitFor(() => expect(shownValues()).toEqual(MESSAGE));
  });
});

it('takes the word of success away when the next message is begun', async () => {
  render(<ContactForm />);
  await fillIn();
  await userEvent.click(sendButton());
  await screen.findByText(SUCCESS);
  await userEvent.type(field('name'), 'Z');
  expect(screen.queryByText(SUCCESS)).toBeNull();
  expect(field('name').value).toBe('Z');
});
