import { Briefs } from '@brandwright/brands';
import { toMessaging, type ParsedOf, type ResultOf } from '@brandwright/contracts';
import { toBrief } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../access/caller';
import { Scopes } from '../../access/scopes';
import { parseAnswers } from '../../questionnaire/parse-answers';
import { Composer } from '../writing/composer';
import { INLINE_BASE, selfContained, svgDataUrl } from './data-urls';
import { Designer } from './designer';

type Preview = 'POST /v1/design/preview';
type Demo = 'POST /v1/design/demo';

const DEMO_SEED = '1';

/** Designs from answers that come with the request. */
@Injectable()
export class SketchService {
  constructor(
    private readonly scopes: Scopes,
    private readonly briefs: Briefs,
    private readonly designer: Designer,
    private readonly composer: Composer,
  ) {}

  /** A brand's id is the seed of its first boards too, so the firm meets the previewed look again. */
  async preview(
    caller: Caller,
    { survey_answers, brand_id: id }: ParsedOf<Preview, 'body'>,
  ): Promise<ResultOf<Preview>> {
    if (id) await this.scopes.resolve(caller, 'brandId', id);
    const answers = parseAnswers(survey_answers);
    const brief = id ? await this.briefs.fromAnswers(id, answers) : toBrief(answers);
    const { svg, ground, colors } = await this.designer.run('preview', { brief, seed: id ?? DEMO_SEED });
    return { logo: svgDataUrl(svg), ground, colors };
  }

  async demo({ survey_answers, seed }: ParsedOf<Demo, 'body'>): Promise<ResultOf<Demo>> {
    const answered = toBrief(parseAnswers(survey_answers));
    // The demo uploads nothing, so a portrait could only be a link to somewhere else.
    const brief = { ...answered, people: answered.people.map((person) => ({ ...person, image: null })) };
    const options = { seed: String(seed ?? DEMO_SEED), drawingBase: INLINE_BASE };
    const { designs, drawings } = await this.designer.run('design', { brief, options });
    const boards = designs.map(async ({ styleguide }) => ({
      attribute: styleguide.attribute,
      styleguide: selfContained(styleguide, drawings),
      messaging: toMessaging(await this.composer.compose(brief, styleguide.style), styleguide.people),
    }));
    return { boards: await Promise.all(boards) };
  }
}
