import { Controller } from '@nestjs/common';
import type { Caller } from '../../access/caller';
import { Endpoint, type Input, type Reply } from '../../access/endpoint';
import { SIGNED_IN } from '../../access/policy';
import { RateLimits, type RateLimit } from '../../http/rate-limits';
import { Designer } from './designer';
import { ImagesService } from './images.service';
import { PaletteService } from './palette.service';
import { SketchService } from './sketch.service';

const DRAWINGS_PER_USER: RateLimit = { name: 'sketch', count: 5000, minutes: 60, what: 'design requests' };

/** Design that belongs to no board. None of it is stored. */
@Controller()
export class DesignController {
  constructor(
    private readonly designer: Designer,
    private readonly palettes: PaletteService,
    private readonly pictures: ImagesService,
    private readonly sketches: SketchService,
    private readonly limits: RateLimits,
  ) {}

  @Endpoint('POST /v1/palette/fill', SIGNED_IN)
  async palette({ caller, body }: Input<'POST /v1/palette/fill'>): Reply<'POST /v1/palette/fill'> {
    await this.count(caller);
    return this.palettes.fill(caller, body);
  }

  @Endpoint('POST /v1/typography', SIGNED_IN)
  async typography({ caller, body }: Input<'POST /v1/typography'>): Reply<'POST /v1/typography'> {
    await this.count(caller);
    const options = await this.designer.run('listTypography', { attribute: body.attribute, names: body.names ?? [] });
    const [first] = options;
    if (!first) throw new RangeError('The engine gives a pairing or refuses.');
    return { ...first, options };
  }

  @Endpoint('POST /v1/images', SIGNED_IN)
  async images({ caller, body }: Input<'POST /v1/images'>): Reply<'POST /v1/images'> {
    await this.count(caller);
    return this.pictures.find(caller, body);
  }

  @Endpoint('POST /v1/design/preview', SIGNED_IN)
  async preview({ caller, body }: Input<'POST /v1/design/preview'>): Reply<'POST /v1/design/preview'> {
    await this.count(caller);
    return this.sketches.preview(caller, body);
  }

  @Endpoint('POST /v1/design/demo', { ability: 'expert' })
  async demo({ caller, body }: Input<'POST /v1/design/demo'>): Reply<'POST /v1/design/demo'> {
    await this.count(caller);
    return this.sketches.demo(body);
  }

  private count(caller: Caller): Promise<void> {
    return this.limits.spend(DRAWINGS_PER_USER, caller.id);
  }
}
