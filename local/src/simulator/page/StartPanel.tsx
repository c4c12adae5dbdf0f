import type { ReactElement } from 'react';
import { DEMO_SIGN_IN } from '../../accounts/demo-accounts';
import { SECURE_EMAIL } from '../../accounts/demo-accounts';
import type { Locale } from '../locales';
import type { Names } from './Status';

export function StartPanel({ locales, names }: { locales: Locale[]; names: Names }): ReactElement {
  return (
    <section className="start" aria-labelledby="start">
      <h2 id="start">Start a link</h2>
      <p>Sign in with the demo account.</p>
      <dl className="sign-in">
        <dt>Email</dt>
        <dd>{DEMO_SIGN_IN.email}</dd>
        <dt>Password</dt>
        <dd>{DEMO_SIGN_IN.password}</dd>
      </dl>
      <form method="post">
        <label htmlFor="locale">Language</label>
        <select id="locale" name="user_locale">
          <option value="">Same as the browser</option>
          {locales.map(({ tag, name }) => (
            <option key={tag} value={tag}>
              {name}
            </option>
          ))}
        </select>
        <div className="actions">
          {Object.entries(names).map(([assistant, name]) => (
            <button key={assistant} className="primary" formAction={`/start/${assistant}`}>
              {`Link ${name}`}
            </button>
          ))}
        </div>
      </form>
      <p className="aside">
        Or link, change and unlink in <a href="/app">the maker&apos;s app</a>, and see{' '}
        <a href="/health">each release&apos;s funnel</a>.
      </p>
      <p className="aside">
        {SECURE_EMAIL} also needs a code, which arrives in the{' '}
        <a href="/inbox" target="_blank">
          inbox
        </a>
        .
      </p>
    </section>
  );
}
