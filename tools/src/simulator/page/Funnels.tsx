import type { ReactElement } from 'react';
import { comparison, shareLinked, STEPS, type Funnel } from '../../funnel/funnel';
import { describeRefusals, type Health } from '../../funnel/health';
import type { Names } from './Status';

function Bars({ funnel }: { funnel: Funnel }): ReactElement {
  const steps = Object.entries(STEPS).map(([step, label]) => ({
    step,
    label,
    count: funnel[step as keyof typeof STEPS],
  }));
  const most = Math.max(1, ...steps.map(({ count }) => count));
  const refusals = describeRefusals(funnel);
  return (
    <div className="tokens" data-funnel={funnel.release}>
      <h3>
        {funnel.release}{' '}
        {shareLinked(funnel) && <span className="badge">{`${shareLinked(funnel)} link`}</span>}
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

export function Funnels({ health, names }: { health: Health; names: Names }): ReactElement {
  return (
    <section className="lead" data-funnels>
      <p className="eyebrow">Assistant simulator</p>
      <h1>How many link</h1>
      <p className="summary">Each release of a link screen, over the last 30 days.</p>
      {Object.entries(health).map(([assistant, funnels]) => (
        <section key={assistant}>
          <h2>{names[assistant]}</h2>
          {funnels.length === 0 && <p className="empty">Nobody has opened its login.</p>}
          {comparison(funnels) && <p className="note">{comparison(funnels)}</p>}
          {funnels.map((funnel) => (
            <Bars key={funnel.release} funnel={funnel} />
          ))}
        </section>
      ))}
    </section>
  );
}
