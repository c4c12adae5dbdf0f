import type { ReactElement } from 'react';

/** A closed carton, which says nothing of what is in it. */
export function PlainBox(): ReactElement {
  return (
    <g stroke="#a39b8d" strokeWidth="1.6" strokeLinejoin="round">
      <path d="M0-50 48-26 0-2-48-26z" fill="#fff" />
      <path d="M-48-26 0-2v54l-48-24z" fill="#efebe4" />
      <path d="M48-26 0-2v54l48-24z" fill="#e0dad0" />
      <path d="m-24-38 48 24V4" fill="none" strokeLinecap="round" />
    </g>
  );
}
