import type { Controls } from '@porchlight/shared/drawings';
import { CATEGORIES } from './categories';
import type { Product, Specification } from './product';
import { capitalised, counted, listed } from './wording';

// Texts for the cells that a row leaves blank. They claim nothing that the row does not state.

type Facts = Pick<
  Product,
  'code' | 'name' | 'category' | 'controls' | 'colours' | 'specifications'
>;

function contentsOf(controls: Controls): string {
  const { switches, twoWay, powerSwitches, fans, sockets, powerSockets } = controls;
  const parts = [
    switches && counted(switches, 'switch', 'switches') + (twoWay ? ` (${twoWay} two-way)` : ''),
    powerSwitches && counted(powerSwitches, 'power switch', 'power switches'),
    fans && counted(fans, 'fan control'),
    sockets && counted(sockets, 'socket'),
    powerSockets && counted(powerSockets, 'power socket'),
  ];
  return listed(parts.filter((part) => typeof part === 'string'));
}

function figure({ specifications }: Facts, name: string): string | undefined {
  return specifications.find((entry) => entry.name === name && !entry.sample)?.value;
}

function wallBoxOf(modules: number): string {
  const article = /^(8|11$|18$)/.test(String(modules)) ? 'an' : 'a';
  return `${article} ${modules}-module wall box`;
}

export function writeOverview(facts: Facts): string {
  const { code, category, controls } = facts;
  const { noun } = CATEGORIES[category];
  const holder = category === 'switches' ? 'plate' : noun;
  const contents = contentsOf(controls);
  const wireless = figure(facts, 'Wireless');
  const sentences = [
    contents ? `The ${code} brings ${contents} to one ${holder}.` : `The ${code} is a ${noun}.`,
    controls.modules && `It takes the place of the plate on ${wallBoxOf(controls.modules)}.`,
    controls.twoWay && 'Two-way control lets a second switch work the same light.',
    (controls.powerSwitches || controls.powerSockets) && 'It has a place for a heavier appliance.',
    wireless && `It connects over ${wireless}, so you can also control it from the app.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function writeFeatures(facts: Facts): Product['features'] {
  const { category, controls, colours } = facts;
  const load = figure(facts, 'Max Load per Gang');
  const speeds = figure(facts, 'Fan Speeds');
  const wireless = figure(facts, 'Wireless');
  const others = [
    controls.modules && `Fits ${wallBoxOf(controls.modules)}`,
    load && `Rated load for each gang: ${load}`,
    controls.fans && speeds && `Fan control with ${speeds} speeds`,
    wireless && `Connects over ${wireless}`,
    colours.length > 0 && `Comes in ${listed(colours)}`,
  ];
  return [
    contentsOf(controls) || capitalised(CATEGORIES[category].noun),
    ...others.filter((feature) => typeof feature === 'string'),
  ];
}

/** The name, the code and the counts, and then the sheet's own specification columns. */
export function writeSpecifications(facts: Facts): Specification[] {
  const { name, code, category, controls, specifications } = facts;
  const { modules, switches, twoWay, powerSwitches, fans, sockets, powerSockets } = controls;
  const isPanel = category === 'touch' && contentsOf(controls) !== '';
  const isSwitching = isPanel || Boolean(switches || powerSwitches);
  const rows: [string, string | number | undefined][] = [
    ['Box Size', modules && counted(modules, 'module')],
    [category === 'retrofits' ? 'No. of Channels' : 'No. of Switches', switches],
    ['No. of Power Switches', powerSwitches],
    ['Two Way Control', isSwitching && twoWay !== undefined ? (twoWay ? 'Yes' : 'No') : undefined],
    ['No. of Fans', isPanel ? (fans ?? 0) : fans],
    ['No. of Sockets', isPanel ? (sockets ?? 0) : sockets],
    ['No. of Power Sockets', powerSockets],
  ];
  const stated = new Set(specifications.map((entry) => entry.name.toLowerCase()));
  const written = rows
    .filter(([label, value]) => value !== undefined && !stated.has(label.toLowerCase()))
    .map(([label, value]) => ({ name: label, value: String(value) }));
  return [
    { name: 'Product Name', value: name },
    { name: 'Product Code (SKU)', value: code },
    ...written,
    ...specifications,
  ];
}
