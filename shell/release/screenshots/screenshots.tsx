import type { Config } from '@porchlight/shared/config';
import type { ReactElement } from 'react';
import { Icon, INK, Label, LINE, Rows, WHITE, type Row } from './app-parts';
import { AppScreen } from './AppScreen';
import { drawDashboard } from './dashboard';

type Brand = Config['brand'];

function AddButton({ accent, children }: { accent: string; children: string }): ReactElement {
  return (
    <>
      <rect x={20} y={604} width={320} height={54} rx={27} fill={accent} />
      <Label x={180} y={637} size={16} anchor="middle" colour={WHITE} bold>
        {children}
      </Label>
    </>
  );
}

function drawScenes(brand: Brand): ReactElement {
  const scenes: Row[] = [
    { icon: 'sun', title: 'Morning', detail: 'Time · 6:45', on: true },
    { icon: 'home', title: 'Coming home', detail: 'Device · hall sensor', on: true },
    { icon: 'bulb', title: 'Night walk', detail: 'Device and time', on: true },
    { icon: 'play', title: 'Film', detail: 'Manual' },
    { icon: 'moon', title: 'Night', detail: 'Time · 23:00', on: false },
  ];
  return (
    <AppScreen brand={brand} title="Scenes" tab="play">
      <Rows y={142} rows={scenes} accent={brand.accent} />
      <AddButton accent={brand.accent}>New scene</AddButton>
    </AppScreen>
  );
}

function drawDevice(brand: Brand): ReactElement {
  const details: Row[] = [
    { icon: 'download', title: 'Firmware', detail: 'Up to date' },
    { icon: 'wifi', title: 'Network', detail: 'Home · 2.4 GHz' },
    { icon: 'shield', title: 'Warranty', detail: 'Active' },
  ];
  return (
    <AppScreen brand={brand} title="Bedroom light" tab="home">
      <rect x={20} y={142} width={320} height={266} rx={26} fill={INK} />
      <g fill="none" strokeWidth={16}>
        <path d="M112 352a96 96 0 1 1 136 0" stroke="#3a3631" />
        <path d="M112 352a96 96 0 0 1-27-83" stroke="#ffc46b" />
      </g>
      <circle cx={85} cy={269} r={13} fill={WHITE} />
      <Icon name="bulb" x={180} y={238} colour="#ffc46b" />
      <Label x={180} y={302} size={46} anchor="middle" colour={WHITE} bold>
        20%
      </Label>
      <Label x={180} y={326} anchor="middle" colour={LINE}>
        Brightness
      </Label>
      <Rows y={418} rows={details} accent={brand.accent} />
    </AppScreen>
  );
}

function drawUsers(brand: Brand): ReactElement {
  const users: Row[] = [
    { icon: 'person', title: 'You', detail: 'Owner' },
    { icon: 'person', title: 'Partner', detail: 'Admin', on: true },
    { icon: 'person', title: 'Teenager', detail: 'User', on: true },
    { icon: 'person', title: 'Guest', detail: 'User', on: false },
  ];
  return (
    <AppScreen brand={brand} title="Manage users" tab="person">
      <Rows y={142} rows={users} accent={brand.accent} />
      <Label x={180} y={506} anchor="middle">
        Share with up to 5 users
      </Label>
      <AddButton accent={brand.accent}>Invite someone</AddButton>
    </AppScreen>
  );
}

function drawVoice(brand: Brand): ReactElement {
  const assistants: Row[] = [
    { icon: 'microphone', title: 'Alexa', detail: 'Linked · 2 locations', on: true },
    { icon: 'microphone', title: 'Google', detail: 'Linked · 1 location', on: true },
  ];
  const levels = [6, 14, 30, 18, 44, 62, 36, 52, 24, 38, 14, 22, 6];
  const wave = levels.map((level, index) => `M${84 + index * 16} ${250 - level}v${2 * level}`);
  return (
    <AppScreen brand={brand} title="Voice assistants" tab="microphone">
      <rect x={20} y={142} width={320} height={350} rx={26} fill={brand.accent} />
      <path d={wave.join('')} stroke={WHITE} strokeWidth={7} />
      <Label x={180} y={378} anchor="middle" colour={WHITE}>
        Try saying
      </Label>
      {['“Turn on the', 'bedroom light”'].map((line, index) => (
        <Label
          key={line}
          x={180}
          y={414 + index * 30}
          size={24}
          anchor="middle"
          colour={WHITE}
          bold
        >
          {line}
        </Label>
      ))}
      <Rows y={502} rows={assistants} accent={brand.accent} />
    </AppScreen>
  );
}

/** Stand-ins for the maker's app, by the name that Markdown gives after `screenshot:`. */
export const SCREENSHOTS = new Map([
  ['dashboard', drawDashboard],
  ['scenes', drawScenes],
  ['device', drawDevice],
  ['users', drawUsers],
  ['voice', drawVoice],
]);
