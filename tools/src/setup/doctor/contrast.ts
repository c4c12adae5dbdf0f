const CHANNEL_WEIGHTS = [0.2126, 0.7152, 0.0722];

function luminance(colour: string): number {
  return CHANNEL_WEIGHTS.reduce((sum, weight, channel) => {
    const value = parseInt(colour.slice(1 + channel * 2, 3 + channel * 2), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** WCAG's contrast ratio of two `#rrggbb` colours, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const levels = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}
