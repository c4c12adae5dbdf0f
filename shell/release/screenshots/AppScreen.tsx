import type { Config } from '@porchlight/shared/config';
import type { ReactElement, ReactNode } from 'react';
import { Icon, INK, Label, SOFT, WHITE } from './app-parts';

const TABS = ['home', 'play', 'person', 'microphone'] as const;

/** A longer name would run off the screen at full size. */
const NAME_ROOM = 30;

interface AppScreenProps {
  brand: Config['brand'];
  title: string;
  tab: (typeof TABS)[number];
  children: ReactNode;
}

/** What every screen of the app has: status bar, brand, title and tabs. */
export function AppScreen({ brand, title, tab, children }: AppScreenProps): ReactElement {
  const nameSize = 15 * Math.min(1, NAME_ROOM / brand.name.length);
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox="0 0 360 760"
      fontFamily="system-ui, Roboto, Arial, sans-serif"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <rect width={360} height={760} fill="#f4f1ec" />
      <Label x={40} y={32} bold>
        7:30
      </Label>
      <rect x={134} y={13} width={92} height={26} rx={13} fill={INK} />
      <path d="M274 31v-2m5 2v-5m5 5v-8" stroke={INK} strokeWidth={3} />
      <rect x={296} y={21} width={24} height={12} rx={4} fill={INK} />

      <Label x={22} y={84} size={nameSize} colour={brand.accent} bold>
        {brand.name}
      </Label>
      <Label x={21} y={118} size={29} bold>
        {title}
      </Label>
      {children}

      <rect y={684} width={360} height={76} fill={WHITE} />
      {TABS.map((name, index) => (
        <Icon
          key={name}
          name={name}
          x={57 + index * 82}
          y={713}
          colour={name === tab ? brand.accent : SOFT}
        />
      ))}
      <rect x={125} y={746} width={110} height={4} rx={2} fill={INK} />
    </svg>
  );
}
