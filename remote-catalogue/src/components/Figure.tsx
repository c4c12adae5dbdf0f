import { SampleTag } from '@porchlight/shared/ui';
import type { ReactElement } from 'react';
import type { Specification } from '../product/product';

export function Figure({ value, sample }: Specification): ReactElement {
  return (
    <>
      {value}
      {sample && (
        <>
          {' '}
          <SampleTag />
        </>
      )}
    </>
  );
}
