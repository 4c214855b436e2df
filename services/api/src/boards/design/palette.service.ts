import { can, COLOR_KEYS, styleOf, type ColorTone, type ParsedOf, type ResultOf } from '@brandwright/contracts';
import { LanguageModel, ModelError } from '@brandwright/model';
import { blockingOption, SLIDES } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Caller } from '../../access/caller';
import { invalid } from '../../http/api-error';
import { Designer } from './designer';

type Order = ParsedOf<'POST /v1/palette/fill', 'body'>;

const INSTRUCTIONS =
  'You choose brand colors for a financial advisory firm. Propose two or three colors as #rrggbb, the primary first ' +
  'and dark enough to carry white text. Keep to the tones given, if any, and follow this direction:';

const proposalSchema = z.object({ colors: z.array(z.string()) });

function refuseBlockedPair(tones: ColorTone[]): void {
  const slide = SLIDES.find(({ key }) => key === 'colors');
  const [first, second] = tones;
  if (first && second && slide?.kind === 'choice' && blockingOption(slide, [{ key: first }], second)) {
    throw invalid('colorTone', `${first} and ${second} cannot be combined`);
  }
}

@Injectable()
export class PaletteService {
  constructor(
    private readonly designer: Designer,
    private readonly model: LanguageModel,
  ) {}

  /** A model only proposes. The engine completes the palette and names it, so its text pairings always pass AA. */
  async fill(caller: Caller, order: Order): Promise<ResultOf<'POST /v1/palette/fill'>> {
    const colorTones = order.colorTone ?? [];
    refuseBlockedPair(colorTones);
    const { proposed = [], note = null } = await this.propose(caller, order);
    const { paletteName, colors, palette } = await this.designer.run('fillPalette', {
      colorTones,
      attribute: order.attribute,
      seed: String(order.seed ?? caller.orgId),
      proposed,
    });
    const source = proposed.length > 0 ? 'model' : 'engine';
    return { name: paletteName, colors: COLOR_KEYS.map((key) => colors[key]), palette, source, note };
  }

  private async propose(caller: Caller, order: Order): Promise<{ proposed?: string[]; note?: string }> {
    if (!order.prompt) return {};
    const unused = (cause: string): { note: string } => ({ note: `${cause} This palette comes from the tones alone.` });
    if (!can(caller, 'tuneGeneration')) return unused('Only a superuser’s prompt is used.');
    if (!this.model.available) return unused('No language model is set up.');
    try {
      const { colors } = await this.model.generate({
        schema: proposalSchema,
        instructions: `${INSTRUCTIONS}\n${order.prompt}`,
        data: { tones: order.colorTone ?? [], style: styleOf(order.attribute) },
        model: order.aiModel || undefined,
        timeoutSeconds: 30,
      });
      const proposed = colors.flatMap((color) => /#[\da-f]{6}\b/.exec(color.toLowerCase()) ?? []).slice(0, 5);
      return proposed.length > 0 ? { proposed } : unused('The language model proposed no usable color.');
    } catch (error) {
      if (error instanceof ModelError) return unused(error.message);
      throw error;
    }
  }
}
