import type { Config } from '@porchlight/shared/config';
import type { ReactElement } from 'react';
import type { ShellWords } from '../../src/layout/words';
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

function drawScenes(brand: Brand, words: ShellWords): ReactElement {
  const scenes: Row[] = [
    {
      icon: 'sun',
      title: words('screenshot.morning'),
      detail: words('screenshot.morningTime'),
      on: true,
    },
    {
      icon: 'home',
      title: words('screenshot.comingHome'),
      detail: words('screenshot.deviceHallSensor'),
      on: true,
    },
    {
      icon: 'bulb',
      title: words('screenshot.nightWalk'),
      detail: words('screenshot.deviceAndTime'),
      on: true,
    },
    { icon: 'play', title: words('screenshot.film'), detail: words('screenshot.manual') },
    {
      icon: 'moon',
      title: words('screenshot.night'),
      detail: words('screenshot.nightTime'),
      on: false,
    },
  ];
  return (
    <AppScreen brand={brand} title={words('screenshot.scenes')} tab="play">
      <Rows y={142} rows={scenes} accent={brand.accent} />
      <AddButton accent={brand.accent}>{words('screenshot.newScene')}</AddButton>
    </AppScreen>
  );
}

function drawDevice(brand: Brand, words: ShellWords): ReactElement {
  const details: Row[] = [
    { icon: 'download', title: words('screenshot.firmware'), detail: words('screenshot.upToDate') },
    { icon: 'wifi', title: words('screenshot.network'), detail: words('screenshot.networkName') },
    { icon: 'shield', title: words('screenshot.warranty'), detail: words('screenshot.active') },
  ];
  return (
    <AppScreen brand={brand} title={words('screenshot.bedroomLight')} tab="home">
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
        {words('screenshot.brightness')}
      </Label>
      <Rows y={418} rows={details} accent={brand.accent} />
    </AppScreen>
  );
}

function drawUsers(brand: Brand, words: ShellWords): ReactElement {
  const users: Row[] = [
    { icon: 'person', title: words('screenshot.you'), detail: words('screenshot.owner') },
    {
      icon: 'person',
      title: words('screenshot.partner'),
      detail: words('screenshot.admin'),
      on: true,
    },
    {
      icon: 'person',
      title: words('screenshot.teenager'),
      detail: words('screenshot.user'),
      on: true,
    },
    {
      icon: 'person',
      title: words('screenshot.guest'),
      detail: words('screenshot.user'),
      on: false,
    },
  ];
  return (
    <AppScreen brand={brand} title={words('screenshot.manageUsers')} tab="person">
      <Rows y={142} rows={users} accent={brand.accent} />
      <Label x={180} y={506} anchor="middle">
        {words('screenshot.share')}
      </Label>
      <AddButton accent={brand.accent}>{words('screenshot.inviteSomeone')}</AddButton>
    </AppScreen>
  );
}

function drawVoice(brand: Brand, words: ShellWords): ReactElement {
  const assistants: Row[] = [
    { icon: 'microphone', title: 'Alexa', detail: words('screenshot.linkedTwice'), on: true },
    { icon: 'microphone', title: 'Google', detail: words('screenshot.linkedOnce'), on: true },
  ];
  const levels = [6, 14, 30, 18, 44, 62, 36, 52, 24, 38, 14, 22, 6];
  const wave = levels.map((level, index) => `M${84 + index * 16} ${250 - level}v${2 * level}`);
  return (
    <AppScreen brand={brand} title={words('screenshot.voiceAssistants')} tab="microphone">
      <rect x={20} y={142} width={320} height={350} rx={26} fill={brand.accent} />
      <path d={wave.join('')} stroke={WHITE} strokeWidth={7} />
      <Label x={180} y={378} anchor="middle" colour={WHITE}>
        {words('screenshot.trySaying')}
      </Label>
      {[words('screenshot.commandLine1'), words('screenshot.commandLine2')].map((line, index) => (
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
