import type { SiteSettings } from '@porchlight/shared/contract';
import type { ReactElement } from 'react';
import styles from './Footer.module.css';

const ICONS = {
  Facebook: 'M17 4h-2.5a4 4 0 0 0-4 4v13M7 11.5h9',
  LinkedIn: 'M5 10v10M5 5v.1M10.5 10v10m0-6a4.2 4.2 0 0 1 8.5 0v6',
  Instagram:
    'M8.5 4h7A4.5 4.5 0 0 1 20 8.5v7a4.5 4.5 0 0 1-4.5 4.5h-7A4.5 4.5 0 0 1 4 15.5v-7A4.5 4.5 0 0 1 8.5 4M12 8.5a3.5 3.5 0 1 0 .01 0M16.5 7.5v.01',
  Twitter: 'M4 4h4l12 16h-4zM19 4l-5.7 6.6M5 20l5.7-6.6',
  YouTube:
    'M6 5.5h12a3.5 3.5 0 0 1 3.5 3.5v6a3.5 3.5 0 0 1-3.5 3.5H6A3.5 3.5 0 0 1 2.5 15V9A3.5 3.5 0 0 1 6 5.5m4.5 4v5l4-2.5z',
};

function Icon({ network }: { network: keyof typeof ICONS }): ReactElement {
  return (
    <svg role="img" aria-label={network} viewBox="0 0 24 24" width={22} height={22}>
      <path d={ICONS[network]} />
    </svg>
  );
}

export function SocialLinks({ links }: Pick<SiteSettings, 'links'>): ReactElement {
  const profiles = [
    ['Facebook', links.facebook],
    ['LinkedIn', links.linkedin],
    ['Instagram', links.instagram],
    ['Twitter', links.twitter],
    ['YouTube', links.youtube],
  ] as const;
  return (
    <div className={styles.social}>
      {profiles.map(([network, address]) => {
        const icon = <Icon network={network} />;
        if (address === 'icon') return <span key={network}>{icon}</span>;
        return (
          address && (
            <a key={network} href={address}>
              {icon}
            </a>
          )
        );
      })}
    </div>
  );
}
