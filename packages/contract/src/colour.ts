// Without Zod, so that the portal can use it.

export const DEFAULT_COLOUR = '#1f4e5f';
const WHITE = '#ffffff';
const INK = '#14181b';
/** WCAG's 4.5 for text, with a margin for tinted paper. */
const MIN_CONTRAST = 5.2;

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21, of two colours written as `#rrggbb`. */
export function contrastOf(one: string, other: string): number {
  const both = [luminanceOf(one), luminanceOf(other)];
  return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05);
}

/** The colour itself if text in it can be read on white, or else the lightest shade of it that can. */
export function readableColour(colour: string): string {
  for (let share = 1; ; share -= 0.02) {
    const channels = channelsOf(colour).map((channel) => Math.round(channel * share));
    const shade = `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
    if (contrastOf(shade, WHITE) >= MIN_CONTRAST) return shade;
  }
}

/** For text on an area of this colour. */
export function colourOn(area: string): string {
  if (contrastOf(area, WHITE) >= 4.5) return WHITE;
  return contrastOf(area, INK) >= 4.5 ? INK : '#000000';
}
