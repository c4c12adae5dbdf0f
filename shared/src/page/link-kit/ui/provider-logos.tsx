import type { ReactElement } from 'react';

export function GoogleLogo(): ReactElement {
  return (
    <svg viewBox="0 0 24 24" fill="none" strokeWidth="4.2" aria-hidden="true">
      <path stroke="#ea4335" d="M18.1 5.5A8.9 8.9 0 0 0 4 8.1" />
      <path stroke="#fbbc05" d="M4.05 8a8.9 8.9 0 0 0 0 8" />
      <path stroke="#34a853" d="M4 15.9a8.9 8.9 0 0 0 13.8 2.85" />
      <path stroke="#4285f4" d="M17.7 18.83A8.9 8.9 0 0 0 20.9 12.2H12" />
    </svg>
  );
}

export function AppleLogo(): ReactElement {
  return (
    <svg viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">
      <path d="M12.2 7c1 0 2.3-1 4-1 1.7 0 3.2.8 4.2 2.2-3.3 2-2.8 6.7.7 8.2-1.2 2.8-3.1 5.8-5.2 5.8-1.4 0-2-.9-3.6-.9s-2.3.9-3.6.9C6 22.2 3 16.8 3 12.7 3 8.5 5.6 6 8.4 6c1.6 0 2.8 1 3.8 1Zm-.3-1.5C11.8 3.1 13.9.9 16.3.8c.2 2.5-2 4.9-4.4 4.7Z" />
    </svg>
  );
}
