import type { FormEvent, ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { useText } from '../link-context';
import { CancelButton } from '../ui/CancelButton';
import { Actions } from '../ui/Card';
import { Hint } from '../ui/Hint';
import { ProblemNotice } from '../ui/ProblemNotice';
import styles from './ConsentForm.module.css';
import { LocationPicker } from './LocationPicker';
import type { Consent } from './use-consent';

const PROVIDER_NAMES = { google: 'Google', apple: 'Apple' };

function NoLocations({ account }: Pick<Consent, 'account'>): ReactElement {
  const text = useText();
  const provider = account?.provider && PROVIDER_NAMES[account.provider];
  return (
    <Hint heading={text('noLocations')}>
      {provider && <p>{text('noLocationsForProvider', { provider })}</p>}
      <p>{text('noLocationsHelp')}</p>
    </Hint>
  );
}

export function SmallPrint({ children }: { children: ReactNode }): ReactElement {
  return <p className={styles.smallPrint}>{children}</p>;
}

/** The locations, what is shared, Authorize and Cancel. `children` are notes under them. */
export function ConsentForm({
  consent: { account, choices, chosen, choose, problem, authorise, cancel },
  children,
}: {
  consent: Consent;
  children?: ReactNode;
}): ReactElement {
  const text = useText();

  function submit(event: FormEvent): void {
    event.preventDefault();
    authorise();
  }

  return (
    <form className={styles.form} method="post" onSubmit={submit}>
      {choices.length === 0 ? (
        <NoLocations account={account} />
      ) : (
        <>
          <LocationPicker choices={choices} chosen={chosen} onChange={choose} />
          <SmallPrint>{text('whatIsShared')}</SmallPrint>
        </>
      )}
      <ProblemNotice problem={problem} />
      <Actions>
        {/* Not `disabled`: a press must be able to say what is missing. */}
        <Button type="submit" aria-disabled={chosen.size === 0}>
          {text('authorize')}
        </Button>
        <CancelButton onCancel={cancel} />
      </Actions>
      {children && <div className={styles.notes}>{children}</div>}
    </form>
  );
}
