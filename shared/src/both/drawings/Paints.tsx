import type { ReactElement } from 'react';
import type { Colour } from './device';
import { FINISHES } from './finishes';

// The drawings use gradients and no filters, so that they look the same in a PDF.
// Ids come from the colour alone: two drawings on a page can only repeat equal definitions.

type Paint = 'face' | 'rim' | 'sheen' | 'glow' | 'barrel' | 'ball' | 'shade';

export function paint(name: Paint, colour: Colour): string {
  return `url(#${name}-${colour})`;
}

export function Paints({ colour }: { colour: Colour }): ReactElement {
  const { light, dark, edge, lit } = FINISHES[colour];
  return (
    <defs>
      <linearGradient id={`face-${colour}`} x2="0.6" y2="1">
        <stop stopColor={light} />
        <stop offset="1" stopColor={dark} />
      </linearGradient>
      <linearGradient id={`rim-${colour}`} x2="0.25" y2="1">
        <stop stopColor={edge} />
        <stop offset="0.5" stopColor={dark} />
        <stop offset="1" stopColor={edge} />
      </linearGradient>
      <linearGradient id={`sheen-${colour}`} x2="0" y2="1">
        <stop stopColor="#fff" stopOpacity="0.17" />
        <stop offset="1" stopColor="#fff" stopOpacity="0.01" />
      </linearGradient>
      <linearGradient id={`barrel-${colour}`}>
        <stop stopColor={dark} />
        <stop offset="0.28" stopColor={light} />
        <stop offset="0.75" stopColor={dark} />
        <stop offset="1" stopColor={colour === 'white' ? edge : dark} />
      </linearGradient>
      <radialGradient id={`ball-${colour}`} cx="0.36" cy="0.3" r="0.8">
        <stop stopColor={light} />
        <stop offset="0.6" stopColor={dark} />
        <stop offset="1" stopColor={edge} />
      </radialGradient>
      <radialGradient id={`glow-${colour}`}>
        <stop stopColor={lit} stopOpacity="0.5" />
        <stop offset="0.5" stopColor={lit} stopOpacity="0.17" />
        <stop offset="1" stopColor={lit} stopOpacity="0" />
      </radialGradient>
      <radialGradient id={`shade-${colour}`}>
        <stop stopColor="#2a2118" stopOpacity="0.34" />
        <stop offset="0.55" stopColor="#2a2118" stopOpacity="0.13" />
        <stop offset="1" stopColor="#2a2118" stopOpacity="0" />
      </radialGradient>
    </defs>
  );
}
