import type { ReactElement } from 'react';
import type { Names } from './Status';

/** One release of a link screen. */
interface FunnelView {
  release: string;
  standing: string;
  steps: { step: string; label: string; count: number }[];
  shareLinked: string;
  loadFailures: number;
  refusals: string;
}

/** By assistant. */
export type HealthView = Record<string, { funnels: FunnelView[]; comparison?: string }>;

function Bars({ funnel }: { funnel: FunnelView }): ReactElement {
  const { steps, shareLinked, refusals } = funnel;
  const most = Math.max(1, ...steps.map(({ count }) => count));
  return (
    <div className="tokens" data-funnel={funnel.release}>
      <h3>
        {funnel.release} <span className="badge">{funnel.standing}</span>{' '}
        {shareLinked && <span className="badge">{`${shareLinked} link`}</span>}
      </h3>
      <dl className="bars">
        {steps.map(({ step, label, count }) => (
          <div key={step}>
            <dt>{label}</dt>
            <dd>
              <progress value={count} max={most} aria-hidden="true" />
              <span data-step={step}>{count}</span>
            </dd>
          </div>
        ))}
      </dl>
      <p className="aside">{`Load failures: ${funnel.loadFailures}. Refusals: ${refusals || 'none'}.`}</p>
    </div>
  );
}

export function Funnels({ health, names }: { health: HealthView; names: Names }): ReactElement {
  return (
    <section className="lead" data-funnels>
      <p className="eyebrow">Assistant simulator</p>
      <h1>How many link</h1>
      <p className="summary">Each release of a link screen, over the last 30 days.</p>
      {Object.entries(health).map(([assistant, { funnels, comparison }]) => (
        <section key={assistant}>
          <h2>{names[assistant]}</h2>
          {funnels.length === 0 && <p className="empty">Nobody has opened its login.</p>}
          {comparison && <p className="note">{comparison}</p>}
          {funnels.map((funnel) => (
            <Bars key={funnel.release} funnel={funnel} />
          ))}
        </section>
      ))}
    </section>
  );
}
