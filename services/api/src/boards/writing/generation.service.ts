import { Brands, Briefs } from '@brandwright/brands';
import { checkText } from '@brandwright/compliance';
import {
  can,
  listPassages,
  toMessaging,
  type Brief,
  type GeneratedMessaging,
  type ParsedOf,
  type Passage,
  type ResultOf,
} from '@brandwright/contracts';
import {
  instructionsFor,
  leadingStyle,
  writePassages,
  planRequests,
  withModelCopy,
  type Ask,
  type Outcome,
  type Refusal,
} from '@brandwright/copywriter';
import { Database, OrgRow } from '@brandwright/database';
import { LanguageModel, ModelError } from '@brandwright/model';
import { asRecord, toBrief, type Answers } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../access/caller';
import { invalid } from '../../http/api-error';
import { RateLimits } from '../../http/rate-limits';
import { readAnswers } from '../../questionnaire/sent-answers';
import { Composer } from './composer';
import { ModelAllowance, WRITING_PER_FIRM } from './model-allowance';
import { Writer } from './writer';

type MessagingBody = ParsedOf<'POST /v1/generation/messaging', 'body'>;
type BioBody = ParsedOf<'POST /v1/generation/messaging/bio', 'body'>;
type Bio = ResultOf<'POST /v1/generation/messaging/bio'>;

const NO_MODEL = 'No language model is configured, so prompts and refinements had no effect.';
const NOTHING_PASSED = 'Nothing that the language model wrote passed our checks.';

/** Copy from answers that come with the request. Nothing is stored. */
@Injectable()
export class GenerationService {
  constructor(
    private readonly database: Database,
    private readonly brands: Brands,
    private readonly briefs: Briefs,
    private readonly model: LanguageModel,
    private readonly allowance: ModelAllowance,
    private readonly limits: RateLimits,
    private readonly writer: Writer,
    private readonly composer: Composer,
  ) {}

  async messaging(caller: Caller, orgId: string, body: MessagingBody): Promise<GeneratedMessaging> {
    const trusted = can(caller, 'tuneGeneration');
    const overrides: Partial<MessagingBody> = trusted ? body : {};
    const brief = await this.briefOf(orgId, readAnswers(body));
    const style = body.style ?? leadingStyle(brief);
    const { hasWebsiteCopy, tier } = asRecord(overrides.subscription);
    const websiteCopy = hasWebsiteCopy ?? (tier ? tier === 'professional' : await this.writer.hasWebsiteCopy(orgId));
    const refinements = [overrides.refinement1Text, overrides.refinement2Text].filter(Boolean);

    let passages = await this.composer.compose(brief, style, websiteCopy === true);
    let refusals: Refusal[] = [];
    // The sandbox is for trying many prompts, so it draws on the larger allowance.
    const { ask, notice: limited } = await this.modelFor(trusted ? 'rewrite' : 'draft', orgId, overrides.aiModel);
    let notice = limited;
    if (ask) {
      const instructions = [
        instructionsFor(style, overrides),
        ...refinements.map((text) => `Refine your writing thus: ${text}`),
      ];
      ({ passages, refusals, notice } = await this.write(brief, passages, ask, instructions.join('\n\n')));
    } else if (
      !this.model.available &&
      (overrides.commonPrompt || overrides.additionalContext || refinements.length > 0)
    ) {
      notice = NO_MODEL;
    }
    const messaging = toMessaging(passages, brief.people);
    const placed = listPassages(messaging);
    const findings = placed.flatMap(({ path, text }) =>
      checkText(text, brief).map((finding) => ({ ...finding, path })),
    );
    const pathOf = ({ id }: Refusal): string => placed.find((passage) => passage.id === id)?.path ?? id;
    const shown = trusted ? refusals.map((refusal) => ({ ...refusal, path: pathOf(refusal) })) : [];
    return { ...messaging, findings, notice, refusals: shown };
  }

  async bio(caller: Caller, orgId: string, body: BioBody): Promise<Bio> {
    const overrides: Partial<BioBody> = can(caller, 'tuneGeneration') ? body : {};
    const { name, title, designations, bio_fields } = body;
    const bio = typeof body.bio === 'string' ? body.bio : body.bio.title;
    if (!bio && !Object.values(bio_fields ?? {}).some(Boolean)) throw invalid('bio', 'is required');
    const brief = await this.briefOf(orgId, {
      about: { firm_name: { value: body.firm_name } },
      people: [{ name, title, designations, bio, bio_fields }],
      operating_model: [{ key: body.operating_model }],
      language_to_avoid: body.language_to_avoid,
    });
    let passages = (await this.composer.compose(brief, 'traditional')).filter(({ id }) => id.startsWith('bios.'));
    const { ask, notice: limited } = await this.modelFor('rewrite', orgId, overrides.aiModel);
    let notice = limited;
    if (ask) {
      const instructions = instructionsFor('traditional', { additionalContext: overrides.prompt });
      ({ passages, notice } = await this.write(brief, passages, ask, instructions));
    }
    const { source, copy } = toMessaging(passages, brief.people);
    const [written] = copy.bios;
    if (!written) throw invalid('name', 'is required');
    return { source, bio: written.long, short: written.short, long: written.long, notice };
  }

  /** It never rejects for the model's sake: the composer's passages stand, and the notice says why. */
  private async write(
    brief: Brief,
    composed: Passage[],
    ask: Ask,
    instructions: string,
  ): Promise<{ passages: Passage[]; refusals: Refusal[]; notice: string | null }> {
    const dossier = await this.composer.run('dossier', brief);
    const outcomes: Outcome[] = [];
    let trouble: string | undefined;
    for (const slots of planRequests(dossier, composed)) {
      try {
        outcomes.push(await writePassages({ dossier, instructions, ask, review: this.composer.review }, slots));
      } catch (error) {
        if (!(error instanceof ModelError)) throw error;
        trouble = error.message;
        if (error.outage) break;
      }
    }
    const written = outcomes.flatMap((outcome) => outcome.written);
    return {
      passages: withModelCopy(composed, written),
      refusals: outcomes.flatMap((outcome) => outcome.refusals),
      notice: trouble ?? (written.some(({ doubts }) => doubts.length === 0) ? null : NOTHING_PASSED),
    };
  }

  /** A parent firm's banned terms hold here too. Without a name in the answers, the caller's firm lends its own. */
  private async briefOf(orgId: string, answers: Answers): Promise<Brief> {
    await this.limits.spend(WRITING_PER_FIRM, orgId);
    const sent = toBrief(answers);
    const brand = await this.brands.active(orgId);
    const brief = brand ? await this.briefs.withRules(brand.id, sent) : sent;
    if (brief.about.firm_name) return brief;
    const org = await this.database.repository(OrgRow).findOneByOrFail({ id: orgId });
    return { ...brief, about: { ...brief.about, firm_name: org.isProvider ? '' : org.name } };
  }

  private async modelFor(
    kind: 'draft' | 'rewrite',
    orgId: string,
    name?: string | null,
  ): Promise<{ ask?: Ask; notice: string | null }> {
    if (!this.model.available || name === 'composer') return { notice: null };
    const notice = await this.allowance.spend(kind, orgId);
    return notice
      ? { notice }
      : { notice, ask: (request) => this.model.generate({ ...request, model: name ?? undefined }) };
  }
}
