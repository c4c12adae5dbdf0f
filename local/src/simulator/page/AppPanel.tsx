import type { LinkSummary, Location } from '@porchlight/shared/contract';
import type { ReactElement } from 'react';
import { FLOWS, type Flow } from '../app/flows';
import { TIME } from './LinkList';
import type { Names } from './Status';

export interface AppView {
  email: string;
  locations: Record<string, Location>;
  links: LinkSummary[];
  /** Set while the app asks for consent. */
  flow?: Flow;
  problem?: string;
  note?: string;
}

function Choices({
  locations,
  chosen = [],
}: Pick<AppView, 'locations'> & { chosen?: string[] }): ReactElement {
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
  app: { email, links, locations },
  names,
}: {
  app: AppView;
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
      <details className="account">
        <summary>Use another account</summary>
        <form method="post" action="/app/sign-in">
          <label htmlFor="email">Email</label>
          <input id="email" name="email" defaultValue={email} required />
          <label htmlFor="password">Password</label>
          <input id="password" name="password" type="password" required />
          <div className="actions">
            <button>Sign in</button>
          </div>
        </form>
      </details>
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
  const { email, flow, problem, note } = app;
  const name = flow && names[FLOWS[flow].assistant];
  return (
    <section className="lead" data-app>
      <p className="eyebrow">{`The ${brand} app`}</p>
      <h1>{name ? `Link with ${name}` : 'Voice assistants'}</h1>
      <p className="summary">{`Signed in as ${email}.`}</p>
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
      {flow ? (
        <form method="post" className="tokens">
          <p>{`By linking, you are authorizing ${name} to control your devices.`}</p>
          <Choices locations={app.locations} />
          <div className="actions">
            <button className="primary" formAction={`/app/${flow}`}>
              Agree and link
            </button>
            <a className="button" href="/app">
              Cancel
            </a>
          </div>
        </form>
      ) : (
        <Overview app={app} names={names} />
      )}
    </section>
  );
}
