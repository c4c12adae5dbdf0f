import { useEffect, useMemo } from 'react';
import { clientOf } from '../../../both/contract/site';
import { readLinkRequest, type RequestReading } from '../../../both/link-kit/link-request';
import { useHydrated } from '../../ui/use-hydrated';
import { leaveFor } from '../addresses/leave';
import { useLinkSetting } from '../link-context';

/** What the assistant asked for, checked against its registration. A snapshot cannot tell. */
export function useLinkRequest(): RequestReading | undefined {
  const { assistant, site, search } = useLinkSetting();
  const client = clientOf(site, assistant.id);
  const hydrated = useHydrated();
  const reading = useMemo(
    () => (hydrated ? readLinkRequest(search, client) : undefined),
    [hydrated, search, client],
  );

  useEffect(() => {
    if (reading?.kind === 'unsupported') leaveFor(reading.returnTo);
  }, [reading]);
  return reading;
}
