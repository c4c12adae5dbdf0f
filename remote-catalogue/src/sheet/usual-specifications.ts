/** These are shown in this spelling and order, however a sheet has them. Any others follow. */
const USUAL = [
  'Two Way Control',
  'Max Load per Gang',
  'Fan Control Load',
  'Fan Speeds',
  'Rated Load',
  'Input Voltage',
  'Operating Voltage',
  'Ambient Light',
  'Detection Delay',
  'Detection Distance',
  'Detection Speed',
  'Detection Angle',
  'Installation Height',
  'Power Consumption',
  'Humidity',
  'Temperature',
  'Torque',
  'Speed',
  'Safe Load',
  'Power',
  'Size',
  'Coverage',
  'Learn Mode',
  'Range',
  'Input',
  'Wireless',
  'Supported Platforms',
  'Switch Plate',
  'Fixing Type',
];

export function usualSpelling(name: string): string {
  const words = name.replace(/[\s_-]+/g, ' ').toLowerCase();
  return USUAL.find((usual) => usual.toLowerCase() === words) ?? name.replace(/\s+/g, ' ');
}

export function usualPlace(name: string): number {
  return USUAL.includes(name) ? USUAL.indexOf(name) : USUAL.length;
}
