import type { ReactElement } from 'react';
import type { Inbox } from '../inbox';

export function InboxList({ inbox: { texts, resets } }: { inbox: Inbox }): ReactElement {
  return (
    <section className="lead">
      <p className="eyebrow">Assistant simulator</p>
      <h1>Inbox</h1>
      <p className="summary">
        {texts.length + resets.length === 0 ? 'It is empty. ' : ''}
        Nothing is really sent from here, so SMS codes and reset emails wait on this page.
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
    </section>
  );
}
