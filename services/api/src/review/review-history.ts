import { Brands, Kits, Versions, type StoredVersion } from '@brandwright/brands';
import type { BrandVersion, Page, PageQuery, ReviewRound } from '@brandwright/contracts';
import { Database, UserRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { findPage } from '../http/paging';
import { describeChanges } from './describe-changes';

@Injectable()
export class ReviewHistory {
  constructor(
    private readonly database: Database,
    private readonly brands: Brands,
    private readonly stored: Versions,
    private readonly kits: Kits,
  ) {}

  async rounds(brandId: string): Promise<ReviewRound[]> {
    const requests = await this.brands.changeRequests(brandId);
    const submitted = await this.stored.numbered(brandId, 1);
    const rounds = [
      ...requests.map((request) => ({ ...request, feedback: {} })),
      ...(submitted ? [{ ...submitted, ...submitted.revisionStatus }] : []),
    ];
    return Promise.all(
      rounds.map(async ({ authorId, cycle, comments, feedback, createdAt }) => {
        return { author: await this.nameOf(authorId), cycle, comments, feedback, created_at: createdAt.toISOString() };
      }),
    );
  }

  async versions(brandId: string, query: PageQuery): Promise<Page<BrandVersion>> {
    const page = await findPage(this.stored.select(brandId), query, {
      search: ["(version.revision_status ->> 'comments')"],
      direction: 'DESC',
    });
    const data: BrandVersion[] = [];
    for (const version of page.data) data.push(await this.describe(version, page.data));
    return { ...page, data };
  }

  private async describe(version: StoredVersion, atHand: StoredVersion[]): Promise<BrandVersion> {
    const { id, brandId, number, origin, revisionStatus } = version;
    const previous =
      atHand.find((other) => other.number === number - 1) ?? (await this.stored.numbered(brandId, number - 1));
    const kit = await this.kits.lastReady({ brandId, versionId: id });
    return {
      id,
      number,
      origin,
      author: await this.nameOf(version.authorId),
      cycle: revisionStatus.cycle,
      // An update carries the review's state along, but nobody wrote anything for it.
      comments: origin === 'submit' || origin === 'publish' ? revisionStatus.comments : '',
      created_at: version.createdAt.toISOString(),
      changes: previous ? describeChanges(previous, version) : [],
      overrides: version.overrides,
      download: kit && `/v1/kits/${kit.id}/files/bundle`,
    };
  }

  private async nameOf(id: string): Promise<string> {
    return (await this.database.repository(UserRow).findOneByOrFail({ id })).name;
  }
}
