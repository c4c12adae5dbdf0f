import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '../../ui/Button';
import type { Authorisation } from '../addresses/authorise-address';
import { useText } from '../link-context';
import { Problem } from '../requests/problem';
import type { Request } from '../requests/use-request';
import { CancelButton } from '../ui/CancelButton';
import { Actions } from '../ui/Card';
import { Hint } from '../ui/Hint';
import { ProblemNotice } from '../ui/ProblemNotice';
import styles from './ConsentForm.module.css';
import { locationChoices } from './location-choices';
import { LocationPicker } from './LocationPicker';

const PROVIDER_NAMES = { google: 'Google', apple: 'Apple' };

interface ConsentFormProps extends Pick<Request, 'problem' | 'setProblem'> {
  authorisation: Authorisation;
  onAuthorise(locations: string[]): void;
}

function NoLocations({ session }: Pick<Authorisation, 'session'>): ReactElement {
  const text = useText();
  const provider = session?.provider && PROVIDER_NAMES[session.provider];
  return (
    <Hint heading={text('noLocations')}>
      {provider && <p>{text('noLocationsForProvider', { provider })}</p>}
      <p>{text('noLocationsHelp')}</p>
    </Hint>
  );
}

export function ConsentForm({
  authorisation: { handle, locations, recipient, session },
  problem,
  setProblem,
  onAuthorise,
}: ConsentFormProps): ReactElement {
  const text = useText();
  const choices = locationChoices(locations, handle);
  const [chosen, setChosen] = useState<ReadonlySet<string>>(new Set());

  function choose(next: ReadonlySet<string>): void {
    setChosen(next);
    setProblem(undefined);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (chosen.size === 0) setProblem(new Problem('selectLocation'));
    else onAuthorise([...chosen]);
  }

  return (
    <form className={styles.form} method="post" onSubmit={submit}>
      {choices.length === 0 ? (
        <NoLocations session={session} />
      ) : (
        <>
          <LocationPicker choices={choices} chosen={chosen} onChange={choose} />
          <p className={styles.smallPrint}>{text('whatIsShared')}</p>
        </>
      )}
      <ProblemNotice problem={problem} />
      <Actions>
        {/* Not `disabled`: a press must be able to say what is missing. */}
        <Button type="submit" aria-disabled={chosen.size === 0}>
          {text('authorize')}
        </Button>
        <CancelButton recipient={recipient} />
      </Actions>
      <div className={styles.notes}>
        <p className={styles.smallPrint}>{text('laterLocations')}</p>
        <p className={styles.smallPrint}>{text('unlinkHelp')}</p>
      </div>
    </form>
  );
}
