import { IN_SECRETS, isLoopback } from '@porchlight/shared/contract';
import type { ReactElement } from 'react';
import type { Inbox } from '../inbox';

function whereTheyGo(webhookUrl: string | null): string {
  if (!webhookUrl) return 'The config names no webhook, so they are only stored.';
  if (isLoopback(webhookUrl)) return `Each is also posted to ${new URL(webhookUrl).host}.`;
  const place = webhookUrl === IN_SECRETS ? 'its secret address' : new URL(webhookUrl).host;
  return `The live site posts each to ${place}. This local site does not.`;
}

function ContactMessages({ messages, webhookUrl }: Inbox): ReactElement {
  return (
    <div className="contact-messages">
      <h2>Newest contact messages</h2>
      <p>{whereTheyGo(webhookUrl)}</p>
      {messages.map(({ id, receivedAt, name, email, subject, message }) => (
        <article key={id} data-contact-message>
          <h3 dir="auto">{subject || 'No subject'}</h3>
          <p className="sender">
            <bdi>{name}</bdi>
            <span>{email}</span>
            <time dateTime={receivedAt}>{`${receivedAt.slice(0, 16).replace('T', ' ')} UTC`}</time>
          </p>
          <p className="text" dir="auto">
            {message}
          </p>
        </article>
      ))}
    </div>
  );
}

export function InboxList({ inbox }: { inbox: Inbox }): ReactElement {
  const { texts, resets, messages } = inbox;
  return (
    <section className="lead">
      <p className="eyebrow">Assistant simulator</p>
      <h1>Inbox</h1>
      <p className="summary">
        {texts.length + resets.length + messages.length === 0 ? 'It is empty. ' : ''}
        Nothing leaves this machine, so SMS codes, reset emails and contact messages wait on this
        page.
      </p>
      <dl className="inbox">
        {texts.map(({ phoneNumber, code }, index) => (
          <div key={index}>
            <dt>{`SMS to ${phoneNumber}`}</dt>
            <dd data-sms-code>{code}</dd>
          </div>
        ))}
        {resets.map(({ email, oobLink }) => (
          <div key={oobLink}>
            <dt>{`Email to ${email}`}</dt>
            <dd>
              <a href={oobLink}>Choose a new password</a>
            </dd>
          </div>
        ))}
      </dl>
      {messages.length > 0 && <ContactMessages {...inbox} />}
    </section>
  );
}
