import { parseUploadUrl, type Brief, type Person, type Styleguide, type UploadedImage } from '@brandwright/contracts';
import { Database, UploadRow } from '@brandwright/database';
import { asArray, asRecord, readFile, readPeople, toBrief, type Answers } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import { HomeOfficeRules } from './home-office-rules';
import type { StoredBrand } from './records';
import { toUploadedImage } from './uploaded-image';
import { inherit } from './version-facts';
import { Versions } from './versions';

const OFFERED_LOOKS = `
  select styleguide from brands join boards on boards.id = any(brands.board_ids)
  where brands.id = $1 order by boards.created_at desc`;

/** What a brand is designed and written from. */
@Injectable()
export class Briefs {
  constructor(
    private readonly database: Database,
    private readonly homeOffice: HomeOfficeRules,
    private readonly versions: Versions,
  ) {}

  /** The firm's own facts: its answers until it submits, and from then on its current version's. */
  async facts({ id, answers, versionId }: StoredBrand): Promise<Brief> {
    const [version] = versionId ? await this.versions.some([versionId], 'facts') : [];
    return version?.facts ?? this.readAnswers(id, JSON.parse(answers));
  }

  async read(brand: StoredBrand): Promise<Brief> {
    return this.withRules(brand.id, await this.facts(brand));
  }

  /** For answers that are not saved. */
  async fromAnswers(brandId: string, answers: Answers): Promise<Brief> {
    return this.withRules(brandId, await this.readAnswers(brandId, answers));
  }

  /** Adds what the firm inherits from its parent today. */
  async withRules(brandId: string, facts: Brief): Promise<Brief> {
    return inherit(facts, await this.homeOffice.of(brandId));
  }

  /** Answers can name any URL, so a picture counts only when it is an upload of this same brand. */
  private async readAnswers(brandId: string, answers: Answers): Promise<Brief> {
    const brief = toBrief(answers, await this.known(brandId, answers));
    const uploads = await this.database.repository(UploadRow).findBy({ brandId, state: 'complete' });
    const picture = (url = ''): UploadedImage | null => {
      const upload = uploads.find(({ id }) => id === parseUploadUrl(url)?.uploadId);
      return upload ? toUploadedImage(upload) : null;
    };
    const { rows: departed } = await this.database.query<{ email: string }>(
      "select email from users join brands using (org_id) where brands.id = $1 and users.status = 'deactivated'",
      [brandId],
    );
    // The team modal hides a deactivated member, so the firm could not take them off a board.
    const people = brief.people.filter((person) => !departed.some(({ email }) => email === person.email));
    return {
      ...brief,
      uploadedLogo: picture(readFile(answers.logo)?.url),
      people: people.map((person) => {
        const photo = picture(person.image?.url);
        return { ...person, image: photo && { url: photo.url, file: photo.file } };
      }),
    };
  }

  /** The people on the present boards, among whom those saved without an id are recognised. */
  private async known(brandId: string, answers: Answers): Promise<Person[]> {
    const stored = asArray(answers.people).map((person) => asRecord(person).id);
    if (readPeople(answers).every(({ id }, index) => id === stored[index])) return [];
    const { rows } = await this.database.query<{ styleguide: Styleguide }>(OFFERED_LOOKS, [brandId]);
    return rows.flatMap(({ styleguide }) => styleguide.people);
  }
}
