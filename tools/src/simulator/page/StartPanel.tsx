import { DEMO_SIGN_IN } from '@porchlight/functions';
import { ASSISTANTS } from '@porchlight/shared/contract';
import type { ReactElement } from 'react';
import { ASSISTANT_NAMES } from '../../oauth-client/authorization';
import type { Locale } from '../locales';

export function StartPanel({ locales }: { locales: Locale[] }): ReactElement {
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
          {ASSISTANTS.map((assistant) => (
            <button key={assistant} className="primary" formAction={`/start/${assistant}`}>
              {`Link ${ASSISTANT_NAMES[assistant]}`}
            </button>
          ))}
        </div>
      </form>
    </section>
  );
}
