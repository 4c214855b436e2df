import type { Glyph, GlyphRun } from 'fontkit';
import { move, type Outline, type Point } from '../geometry/outline';
import { joinCurves } from '../geometry/restore-curves';
import { memory } from '../memory';
import { draws, fallbackFor, lettersOf } from './coverage';
import { faceFile } from './face-files';
import type { Face, Weight } from './families';
import { openFace } from './open-face';

export interface Setting {
  face: Face;
  /** The height of a capital, by which faces of different proportions are matched. */
  size: number;
  /** Extra space after each letter, in em. */
  tracking?: number;
  ligatures?: boolean;
}

/** A letter in its place on the baseline y = 0. */
export interface Letter {
  outline: Outline;
  center: number;
  /** The characters that it draws: several for a ligature. */
  text: string;
}

const runs = memory<GlyphRun>(500);
const outlines = new WeakMap<Glyph, Outline>();

/** In em: about what rounding to a font's own grid has moved its points. */
const FAITHFUL = 0.001;

function traceGlyph(glyph: Glyph, unitsPerEm: number): Outline {
  const outline: Outline = [];
  for (const { command, args } of glyph.path.commands) {
    const points = args.flatMap((x, index): Point[] => (index % 2 === 0 ? [[x, -(args[index + 1] ?? 0)]] : []));
    const [first] = points;
    if (!first) continue;
    if (command === 'moveTo') outline.push({ start: first, segments: [] });
    else outline.at(-1)?.segments.push(points);
  }
  const joined = joinCurves(outline, unitsPerEm * FAITHFUL);
  outlines.set(glyph, joined);
  return joined;
}

/** Cuts a text where the face gives way to a fallback font. */
function runsOf(text: string, own: Face): { text: string; face: Face }[] {
  const parts: { text: string; face: Face }[] = [];
  for (const letter of lettersOf(text)) {
    const family = !draws(own, letter) && fallbackFor(letter);
    const face = family ? { family, weight: Math.max(own.weight, family.lightest) as Weight } : own;
    const last = parts.at(-1);
    if (last && faceFile(last.face) === faceFile(face)) last.text += letter;
    else parts.push({ text: letter, face });
  }
  return parts;
}

/** Shapes text with each font's own kerning and accent positions. */
export function shape(text: string, setting: Setting): Letter[] {
  let pen = 0;
  return runsOf(text, setting.face).flatMap((run) => {
    const { letters, end } = shapeRun(run.text, { ...setting, face: run.face }, pen);
    pen = end;
    return letters;
  });
}

function shapeRun(text: string, setting: Setting, start: number): { letters: Letter[]; end: number } {
  const { face, size, tracking = 0, ligatures = true } = setting;
  const font = openFace(face);
  const scale = size / font.capHeight;
  // A ligature cannot be spaced out with the letters around it.
  const liga = ligatures && tracking < 0.02;
  const { glyphs, positions } = runs(`${faceFile(face)} ${liga} ${text}`, () =>
    font.layout(text, { lnum: true, liga, calt: false }),
  );
  let pen = start / scale;
  let center = 0;
  const letters = glyphs.map((glyph, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
    // An accent has no advance, and stays with the letter before it.
    if (xAdvance > 0) {
      if (index > 0 || start > 0) pen += tracking * font.unitsPerEm;
      center = (pen + glyph.advanceWidth / 2) * scale;
    }
    const traced = outlines.get(glyph) ?? traceGlyph(glyph, font.unitsPerEm);
    const outline = move(traced, (pen + xOffset) * scale, -yOffset * scale, scale);
    pen += xAdvance;
    return { outline, center, text: String.fromCodePoint(...glyph.codePoints) };
  });
  return { letters, end: pen * scale };
}

/** One line of outlined text, starting at the origin. */
export function typeset(text: string, setting: Setting): Outline {
  return shape(text, setting).flatMap(({ outline }) => outline);
}
