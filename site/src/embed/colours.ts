import { warnOfBad } from "../address.ts";
import type { Colour } from "../parameters.ts";

/** Above this luminance, black text has more contrast than white. */
const PALE = 0.179;

/** Relative luminance, as WCAG defines it. */
function luminance(colour: string): number {
  const channel = (at: number) => {
    const value = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}

/** Takes `#rrggbb`. Anything else brings back the theme's own colour. */
export function setColour(name: Colour, text: string): void {
  const colour = /^#[0-9a-f]{6}$/i.test(text) ? text : null;
  if (text && !colour) warnOfBad(name, text);
  const { style } = document.documentElement;
  style.setProperty(`--${name}`, colour);
  const ink = colour && (luminance(colour) > PALE ? "#000" : "#fff");
  if (name === "accent") style.setProperty("--on-accent", ink);
  if (name !== "background") return;
  // The background decides between the light and the dark theme, and its text gets all the contrast there is.
  for (const property of ["--table", "--lamp"]) style.setProperty(property, colour);
  for (const property of ["--ink", "--quiet-ink"]) style.setProperty(property, ink);
  style.setProperty("--darkness", ink && (ink === "#000" ? "0%" : "100%"));
  style.setProperty("color-scheme", ink && (ink === "#000" ? "only light" : "dark"));
  style.setProperty("--edge", ink && `color-mix(in srgb, ${ink} 65%, ${colour})`);
}
