import { useHydrated } from '@porchlight/shared/ui';
import { createPortal } from 'react-dom';
import { Link, useParams } from 'react-router';

function Device() {
  return (
    <>
      <h1>{JSON.stringify(useParams())}</h1>
      <Link to="../rooms/hall">Hall</Link>
      {useHydrated() && createPortal(<aside>In a portal</aside>, document.body)}
    </>
  );
}

export default async () => ({ element: <Device />, head: { title: 'Device', description: '' } });
