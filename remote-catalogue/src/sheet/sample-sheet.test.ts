import type { Product } from '../product/product';
import { demoConfig } from '../testing/sheets';
import { readSheet } from './read-sheet';

const words = (text: string): string[] => text.trim().split(/\s+/);

const RANGE = {
  switches: words('IC2S ICPS ICFS'),
  retrofits: words('ICR4S ICR2S ICRPS ICRCC ICR2S+F'),
  touch: words(`
    ICT2M-2SW1TW ICT2M-1SW1PS ICT4M-1SW1PS1PT ICT4M-2SW1ST ICT4M-4SW1FN ICT4M-4SW
    ICT6M-2SW2ST ICT6M-2SW1ST1PT ICT6M-6SW ICT6M-4SW1ST ICT6M-8SW ICT6M-6SW1ST ICT6M-4SW1FN1ST
    ICT6M-6SW1FN ICT8M-2SW2ST ICT8M-1SW1PS3ST ICT8M-6SW1FN ICT8M-8SW ICT8M-6SW1ST ICT8M-6SW1FN1ST
    ICT8M-8SW1ST ICT8M-6SW2ST ICT12M-4SW1FN1ST ICT12M-4SW1FN2ST ICT12M-6SW1FN1ST ICT12M-6SW1FN2ST
    ICT12M-8SW1FN1ST ICT12M-8SW1FN2ST ICT12M-10SW1FN2ST ICT12M-8SW2FN2ST ICT12M-12SW2FN
    ICT12M-6SW2ST ICT12M-12SW ICT12M-12SW2ST ICT12M-8SW1ST ICT12M-8SW2ST ICT12M-10SW2ST ICT12M-16SW`),
  sensors: words('ICPIRCM ICPIR ICPIRC ICMMS ICPIRW ICMMSCM ICOLS ICOLS-65'),
  curtains: ['IC-CM'],
  remotes: ['ICIR'],
};
const NOT_TOUCH = words(`
  ICR4S ICR2S ICRPS IC2S ICPS ICFS ICPIR ICPIRC ICMMS ICRCC ICIR ICPIRW ICMMSCM ICOLS ICOLS-65
  IC-CM ICPIRCM`);

let products: Product[];
beforeAll(async () => ({ products } = await readSheet(demoConfig)));

const model = (code: string): Product => products.find((product) => product.code === code)!;
const codesOf = (test: (product: Product) => unknown): string[] =>
  products.filter(test).map(({ code }) => code);
const realFigures = (code: string): Record<string, string> =>
  Object.fromEntries(
    model(code)
      .specifications.filter(({ sample }) => !sample)
      .map(({ name, value }) => [name, value]),
  );

test.each(Object.entries(RANGE))('the %s are all there', (category, codes) => {
  expect(codesOf((product) => product.category === category)).toEqual(codes);
});

test('all 56 have their own overview, and are marked as samples', () => {
  expect(new Set(products.map(({ overview }) => overview)).size).toBe(56);
  expect(codesOf(({ sample, note }) => sample && note)).toHaveLength(56);
});

test('touch models, ICR2S+F among them, come in four colours', () => {
  expect(codesOf(({ touch }) => !touch).sort()).toEqual([...NOT_TOUCH].sort());
  for (const { touch, colours } of products) {
    expect(colours).toEqual(touch ? ['black', 'white', 'grey', 'orange'] : []);
  }
});

test('every panel holds what its code spells', () => {
  for (const code of RANGE.touch) {
    const { controls } = model(code);
    const part = (count: number | undefined, letters: string) => (count ? count + letters : '');
    const spelt = [
      part(controls.switches, 'SW'),
      part(controls.twoWay, 'TW'),
      part(controls.powerSwitches, 'PS'),
      part(controls.fans, 'FN'),
      part(controls.sockets, 'ST'),
      part(controls.powerSockets, 'PT'),
    ];
    expect(`ICT${controls.modules}M-${spelt.join('')}`).toBe(code);
  }
});

test('a panel is described from its counts', () => {
  expect(model('ICT6M-4SW1FN1ST').features[0]).toBe('4 switches, 1 fan control and 1 socket');
  expect(model('ICT8M-8SW').overview).toContain('an 8-module wall box');
  expect(realFigures('ICT6M-4SW1FN1ST')).toEqual({
    'Product Name': '6-Module Touch Panel',
    'Product Code (SKU)': 'ICT6M-4SW1FN1ST',
    'Box Size': '6 modules',
    'No. of Switches': '4',
    'Two Way Control': 'No',
    'No. of Fans': '1',
    'No. of Sockets': '1',
    'Max Load per Gang': '6A or 16A',
    'Fan Control Load': '0.5A',
    'Fan Speeds': '5',
    'Input Voltage': '110-220 VAC',
    Wireless: 'WiFi 2.4 GHz',
    'Supported Platforms': 'Android 5.0+, iOS 10.0+ with the app',
  });
});

test.each([
  ['IC2S', { 'Max Load per Gang': '16A each' }],
  ['ICPS', { 'Max Load per Gang': '32A' }],
  ['ICFS', { 'Fan Control Load': '0.5A', 'Fan Speeds': '5' }],
  ['ICR4S', { 'Max Load per Gang': '10A each', 'No. of Channels': '4' }],
  ['ICR2S', { 'Max Load per Gang': '10A each', 'No. of Channels': '2' }],
])('%s has its rating', (code, figures) => {
  expect(realFigures(code)).toMatchObject(figures);
});

test.each(RANGE.sensors)('%s has the sensors’ figures', (code) => {
  expect(realFigures(code)).toMatchObject({
    'Detection Delay': expect.stringMatching(/^10 s to (7|15) min$/),
    'Ambient Light': '3-2000 lux',
    'Detection Angle': '360 degrees',
    'Installation Height': '2.2-4 m',
  });
});

test('six models have a manual', () => {
  expect(codesOf(({ manual }) => manual?.section === 'Retrofits')).toEqual(
    words('ICR4S ICR2S ICRPS'),
  );
  expect(codesOf(({ manual }) => manual?.section === 'Bell Switches')).toEqual(RANGE.switches);
  expect(codesOf(({ manual }) => manual)).toHaveLength(6);
});
