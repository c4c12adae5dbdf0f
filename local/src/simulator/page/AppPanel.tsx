import type { LinkSummary, Location } from '@porchlight/shared/contract';
import type { ReactElement } from 'react';
import { FLOWS, type Flow } from '../app/flows';
import { TIME } from './LinkList';
import type { Names } from './Status';

interface Held {
  locations: Record<string, Location>;
  links: LinkSummary[];
}

export interface AppView {
  email: string;
  /** Why the app is not signed in, if it is not. */
  signedOut?: string;
  /** What the account has. Absent if the site has not said. */
  held?: Held;
  /** Set while the app asks for consent. */
  flow?: Flow;
  /** Tells a second tap on one screen from a tap on a new one. */
  screenId: string;
  problem?: string;
  note?: string;
}

function SignInForm({ email, flow }: AppView): ReactElement {
  return (
    <form method="post" action="/app/sign-in">
      {flow && <input type="hidden" name="flow" value={flow} />}
      <label htmlFor="email">Email</label>
      <input id="email" name="email" defaultValue={email} required />
      <label htmlFor="password">Password</label>
      <input id="password" name="password" type="password" required />
      <div className="actions">
        <button>Sign in</button>
      </div>
    </form>
  );
}

function Choices({
  locations,
  chosen = [],
}: Pick<Held, 'locations'> & { chosen?: string[] }): ReactElement {
  return (
    <fieldset className="choices">
      <legend>
        {Object.keys(locations).length > 0 ? 'Locations' : 'This account has no location to link.'}
      </legend>
      {Object.entries(locations).map(([id, { name }]) => (
        <label key={id}>
          <input type="checkbox" name="locations" value={id} defaultChecked={chosen.includes(id)} />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

function Overview({
  held: { links, locations },
  names,
}: {
  held: Held;
  names: Names;
}): ReactElement {
  return (
    <>
      <h2>Linked assistants</h2>
      {links.length === 0 && (
        <p className="empty" data-app-empty>
          None.
        </p>
      )}
      {links.map(({ id, assistant, createdAt, stale, locations: chosen }) => (
        <form key={id} method="post" className="tokens" data-app-link={assistant}>
          <h3>
            {names[assistant] ?? assistant}{' '}
            {stale && <span className="badge ended">Not used for 30 days</span>}
          </h3>
          <time dateTime={createdAt}>{TIME.format(new Date(createdAt))}</time>
          <Choices locations={locations} chosen={chosen} />
          <div className="actions">
            <button formAction={`/app/links/${id}/locations`}>Save locations</button>
            <button formAction={`/app/links/${id}/unlink`}>Unlink</button>
          </div>
        </form>
      ))}
      <h2>Link from app to app</h2>
      <div className="actions">
        {Object.entries(FLOWS).map(([flow, { start }]) => (
          <a key={flow} className="button" href={`/app/${flow}`}>
            {start}
          </a>
        ))}
      </div>
    </>
  );
}

export function AppPanel({
  app,
  brand,
  names,
}: {
  app: AppView;
  brand: string;
  names: Names;
}): ReactElement {
  const { email, signedOut, held, flow, screenId, problem, note } = app;
  const name = flow && names[FLOWS[flow].assistant];
  return (
    <section className="lead" data-app>
      <p className="eyebrow">{`The ${brand} app`}</p>
      <h1>{name ? `Link with ${name}` : 'Voice assistants'}</h1>
      <p className="summary">
        {signedOut ? `Please sign in. ${signedOut}.` : `Signed in as ${email}.`}
      </p>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      {note && (
        <p className="note" role="status">
          {note}
        </p>
      )}
      {held && flow && (
        <form method="post" className="tokens">
          <input type="hidden" name="screenId" value={screenId} />
          <p>{`By linking, you are authorizing ${name} to control your devices.`}</p>
          <Choices locations={held.locations} />
          <div className="actions">
            <button className="primary" formAction={`/app/${flow}`}>
              Agree and link
            </button>
            <a className="button" href="/app">
              Cancel
            </a>
          </div>
        </form>
      )}
      {held && !flow && <Overview held={held} names={names} />}
      {signedOut && (
        <div className="account">
          <SignInForm {...app} />
        </div>
      )}
      {!signedOut && !flow && (
        <details className="account">
          <summary>Use another account</summary>
          <SignInForm {...app} />
        </details>
      )}
    </section>
  );
}
