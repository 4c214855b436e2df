import { Briefs, toUploadedImage, type StoredVersion } from '@brandwright/brands';
import { parseUploadUrl, type Brief, type DetailsChange, type Passage, type Style } from '@brandwright/contracts';
import { Database, UploadRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { Drafts, type Design, type Drafted } from '../boards/drafts';
import { Composer } from '../boards/writing/composer';
import { invalid } from '../http/api-error';
import type { Telling } from './copy-shift';
import { followCopy } from './follow-copy';
import { succeed, type Succession } from './next-facts';
import { turnoverOf, type Turnover } from './turnover';
import { applyChange, asAnswers, withAnswers } from './typed-details';

export interface Revision extends Succession {
  brandId: string;
  turnover: Turnover;
}

const OUTDATED_DISCLOSURE =
  'Your disclosure still names someone who has left, or a phone or an address that is gone. We never cut a disclosure, so please correct it yourself.';
const STILL_ALONE = 'Your copy still says “I”. To have it say “we”, change that under Check My Facts.';

/** Works out what a change of details makes of a submitted brand. It stores nothing, and must not run in a transaction. */
@Injectable()
export class Revisions {
  constructor(
    private readonly database: Database,
    private readonly briefs: Briefs,
    private readonly drafts: Drafts,
    private readonly composer: Composer,
  ) {}

  async ofFacts(caller: Caller, { brandId, facts }: StoredVersion, change: DetailsChange): Promise<Revision> {
    const answers = applyChange(caller, asAnswers(facts), change);
    const typed = await this.withOwnPhotos(brandId, withAnswers(facts, answers), facts);
    const turnover = turnoverOf(facts, typed);
    const read = async (own: Brief): Promise<Telling['sheet']> =>
      this.composer.facts(await this.briefs.withRules(brandId, own));
    return { brandId, turnover, ...(await succeed(facts, typed, turnover, read)) };
  }

  /** The same look and copy under the new facts. */
  async ofDesign({ brandId, before, after, ids, turnover }: Revision, design: Design): Promise<Drafted<Design>> {
    const { boards: renamed, drawings } = await this.drafts.rename(
      { ...design, brandId },
      await this.briefs.withRules(brandId, after),
    );
    const hasWebsite = design.passages.some(({ id, setAside }) => id.startsWith('website.') && !setAside);
    const tell = (facts: Brief): Promise<Telling> => this.tell(brandId, facts, design.styleguide.style, hasWebsite);
    const stored = renamed.passages.map((passage): Passage => ({
      ...passage,
      facts: passage.facts.map((id) => ids.get(id) ?? id),
    }));
    const passages = followCopy(stored, await tell(before), await tell(after), turnover);
    return { boards: { ...renamed, passages }, drawings };
  }

  /** What only the firm can decide. */
  async notices({ brandId, before, after, turnover }: Revision): Promise<string[]> {
    const { facts } = await this.composer.facts(await this.briefs.withRules(brandId, after));
    const saysI = facts.some(({ kind, value }) => kind === 'voice' && value === 'I');
    return [
      ...(turnover.isOutdated(after.disclosure) ? [OUTDATED_DISCLOSURE] : []),
      ...(saysI && before.people.length <= 1 && after.people.length > 1 ? [STILL_ALONE] : []),
    ];
  }

  /** A photo is named by its URL, and must be a picture that was uploaded to this brand. */
  async withOwnPhotos(brandId: string, typed: Brief, known: Brief): Promise<Brief> {
    const people = [];
    for (const [index, person] of typed.people.entries()) {
      const url = person.image?.url;
      if (!url || known.people.some(({ image }) => image?.url === url)) {
        people.push(person);
        continue;
      }
      const id = parseUploadUrl(url)?.uploadId;
      const upload = id && (await this.database.repository(UploadRow).findOneBy({ id, brandId, state: 'complete' }));
      const photo = upload && toUploadedImage(upload);
      if (!photo) throw invalid(`people.${index}.image`, 'must be a picture that was uploaded to this brand');
      people.push({ ...person, image: { url: photo.url, file: photo.file } });
    }
    return { ...typed, people };
  }

  private async tell(brandId: string, facts: Brief, style: Style, hasWebsite: boolean): Promise<Telling> {
    const brief = await this.briefs.withRules(brandId, facts);
    return {
      brief,
      sheet: await this.composer.facts(brief),
      passages: await this.composer.compose(brief, style, hasWebsite),
    };
  }
}
