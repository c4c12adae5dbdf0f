import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Notice } from '../../ui/Notice';
import { useText } from '../link-context';
import type { Problem } from '../requests/problem';

/** It takes focus, which also scrolls it into view above a phone's keyboard. */
export function ProblemNotice({
  problem,
  children,
}: {
  problem?: Problem;
  children?: ReactNode;
}): ReactElement | null {
  const text = useText();
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), [problem]);

  if (!problem) return null;
  return (
    <Notice ref={notice} tone="error" tabIndex={-1} style={{ outline: 'none' }}>
      {problem.serverText ?? text(problem.key)}
      {children}
    </Notice>
  );
}
