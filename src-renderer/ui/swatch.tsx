import type { ReactNode } from 'react';

const HUE_COUNT = 8;

/** The palette's colour at this place, as a CSS value. */
export function hueColour(index: number): string {
  return `var(--hue-${index % HUE_COUNT})`;
}

export function Swatch({ hue }: { hue: number }): ReactNode {
  return <span className="swatch" style={{ background: hueColour(hue) }} />;
}
