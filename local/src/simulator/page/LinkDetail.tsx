import type { ReactElement } from 'react';
import type { SimulatedLink, Step } from '../saved-links';
import type { Coverage } from '../simulated-assistant';
import type { DeviceCloud } from '../smart-home/device-cloud';
import { Home } from './Home';
import { headingOf, StatusBadge, type Names } from './Status';

function Locations({ coverage }: { coverage: Coverage }): ReactElement {
  if (coverage.kind === 'unknown') return <>Introspection failed: {coverage.cause}</>;
  if (coverage.kind === 'inactive') {
    return <>The access token is not active. Refresh to learn whether the link still stands.</>;
  }
  if (coverage.locations.length === 0) return <>None: the user has lost their role in each.</>;
  return (
    <ul className="locations">
      {coverage.locations.map((id) => (
        <li key={id} data-location={id}>
          {id}
        </li>
      ))}
    </ul>
  );
}

function Steps({ steps }: { steps: Step[] }): ReactElement {
  return (
    <ol className="steps">
      {steps.map(({ title, succeeded, detail, exchange, messages }, index) => (
        <li key={index} className={succeeded ? 'succeeded' : 'stopped'}>
          <h3>{title}</h3>
          <p>{detail}</p>
          {exchange && <code>{exchange}</code>}
          {messages && (
            <details>
              <summary>Read the messages</summary>
              {[messages.sent, messages.received].map((message, turn) => (
                <pre key={turn}>{JSON.stringify(message, null, 2)}</pre>
              ))}
            </details>
          )}
        </li>
      ))}
    </ol>
  );
}

interface LinkDetailProps {
  link: SimulatedLink;
  coverage: Coverage;
  /** Only for an assistant whose smart-home messages are played. */
  cloud?: DeviceCloud;
  names: Names;
}

export function LinkDetail({ link, coverage, cloud, names }: LinkDetailProps): ReactElement {
  const { id, tokens, status, account, steps, authorization } = link;
  return (
    <section className="lead" data-assistant={authorization.assistant} data-status={status}>
      <StatusBadge status={status} />
      <h1>{headingOf(link, names)}</h1>
      {tokens && cloud && <Home link={link} cloud={cloud} />}
      {tokens && (
        <div className="tokens">
          <dl>
            <dt>Account</dt>
            <dd>{account ?? 'Not known'}</dd>
            <dt>Locations, by introspection</dt>
            <dd>
              <Locations coverage={coverage} />
            </dd>
            <dt>Access token</dt>
            <dd>
              <code data-token="access">{tokens.accessToken}</code>
            </dd>
            <dt>Refresh token</dt>
            <dd>
              <code data-token="refresh">{tokens.refreshToken}</code>
            </dd>
          </dl>
          <form method="post" className="actions">
            <button formAction={`/links/${id}/refresh`}>Refresh</button>
            <button formAction={`/links/${id}/unlink`}>Unlink</button>
          </form>
        </div>
      )}
      <h2>What happened</h2>
      <Steps steps={steps} />
    </section>
  );
}
