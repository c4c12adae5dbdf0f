import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { withDeadline } from '../../../both/contract/deadline';
import { Button } from '../../ui/Button';
import { useLinkSetting, useText } from '../link-context';
import type { SignInControls } from '../login/use-sign-in';
import { Problem } from '../requests/problem';
import { useRequest } from '../requests/use-request';
import { Busy } from '../ui/Busy';
import { Actions, Card } from '../ui/Card';
import { ProblemNotice } from '../ui/ProblemNotice';

type Steps = typeof import('./Steps');

/** Asks for a code by SMS or from an authenticator. Most customers have neither, and never download it. */
export function SecondFactor({ signIn }: { signIn: SignInControls }): ReactElement {
  const { download } = useLinkSetting();
  const text = useText();
  const { pending, problem, send } = useRequest();
  const [loaded, setLoaded] = useState<Steps>();

  async function fetchSteps(): Promise<Steps> {
    await download?.('second-factor');
    return import(/* webpackChunkName: "second-factor" */ './Steps');
  }
  const fail = (): never => {
    throw new Problem('notLoaded');
  };
  const load = (): void => void send(() => withDeadline(fetchSteps()).catch(fail), setLoaded);
  const loadAtFirst = useEffectEvent(load);
  useEffect(() => loadAtFirst(), []);

  const back = (): void => signIn.showForm({ ...signIn.form, name: 'returned' });
  if (loaded && signIn.secondFactor) {
    return <loaded.Steps controls={signIn.secondFactor} back={back} cancel={signIn.cancel} />;
  }
  return (
    <Busy when={pending}>
      <Card title={text('codeTitle')}>
        <ProblemNotice problem={problem} />
        <Actions>
          {problem && <Button onClick={load}>{text('tryAgain')}</Button>}
          <Button variant="quiet" onClick={back}>
            {text('backToLogin')}
          </Button>
        </Actions>
      </Card>
    </Busy>
  );
}
