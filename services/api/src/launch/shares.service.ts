import { Brands, Kits } from '@brandwright/brands';
import { Config } from '@brandwright/config';
import { idSchema, type OutgoingKitSummary, type ParsedOf, type ShareLink } from '@brandwright/contracts';
import { Database, ShareLinkRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { conflict, invalid, notFound } from '../http/api-error';
import { hashToken, newToken } from '../http/tokens';
import { OutgoingKits } from './outgoing-kits';

type NewLink = ParsedOf<'POST /v1/brands/:brandId/shares', 'body'>;

const LINKS_PER_BRAND = 50;
const DAY_MILLISECONDS = 86_400_000;

/** The firm's side of its read-only links for printers, web designers and other vendors. */
@Injectable()
export class SharesService {
  constructor(
    private readonly database: Database,
    private readonly brands: Brands,
    private readonly config: Config,
    private readonly kits: Kits,
    private readonly outgoing: OutgoingKits,
    private readonly audit: AuditLog,
  ) {}

  expiryOf({ termStartsAt }: ShareLinkRow): Date {
    return new Date(termStartsAt.getTime() + this.config.settings.SHARE_DAYS * DAY_MILLISECONDS);
  }

  async list(brandId: string): Promise<ShareLink[]> {
    const links = await this.database
      .repository(ShareLinkRow)
      .find({ where: { brandId }, order: { createdAt: 'DESC' } });
    return links.map((link) => this.toShareLink(link));
  }

  /** The files to choose from include the newest kit's, which a link moves on to once that is approved. */
  async describeOutgoing(brandId: string): Promise<OutgoingKitSummary> {
    const { kit, version, standing, isDraft } = await this.outgoing.choose(brandId);
    const newest = await this.kits.lastReady({ brandId });
    const own = [...(kit?.files ?? []), ...(newest?.files ?? [])].filter(({ origin }) => origin !== 'generated');
    return {
      version: version.number,
      standing,
      is_draft: isDraft,
      is_newest: kit?.id === newest?.id,
      own_files: [...new Map(own.map(({ id, label, path }) => [id, { id, label, path }])).values()],
    };
  }

  create(caller: Caller, brandId: string, { label, own_files }: NewLink): Promise<ShareLink & { url: string }> {
    return this.database.transaction(async () => {
      const brand = await this.brands.lock(brandId);
      const ownFiles = [...new Set(own_files)];
      const offered = (await this.describeOutgoing(brandId)).own_files.map(({ id }) => id);
      if (ownFiles.some((id) => !offered.includes(id))) {
        throw invalid('own_files', 'must be files that the firm replaced or added');
      }
      if ((await this.list(brandId)).filter(({ is_expired }) => !is_expired).length >= LINKS_PER_BRAND) {
        throw conflict('too_many_links', `A brand can have ${LINKS_PER_BRAND} links at a time. Revoke one first.`);
      }
      const token = newToken();
      const link = await this.database
        .repository(ShareLinkRow)
        .save({ brandId, label, ownFiles, tokenHash: hashToken(token), openedAt: null, termStartsAt: new Date() });
      const extra = ownFiles.length > 0 ? `, with ${ownFiles.length} of its own files` : '';
      await this.audit.record(caller, 'share.create', brand.orgId, `Shared ${brand.name} with ${label}${extra}`);
      return { ...this.toShareLink(link), url: `${this.config.publicUrl}/share/${token}` };
    });
  }

  revoke(caller: Caller, brandId: string, id: string): Promise<void> {
    return this.database.transaction(async () => {
      const brand = await this.brands.lock(brandId);
      const links = this.database.repository(ShareLinkRow);
      if (!idSchema.safeParse(id).success) throw notFound();
      const link = await links.findOneBy({ id, brandId });
      // Revoking twice is no error.
      if (!link) return;
      await links.delete(id);
      await this.audit.record(caller, 'share.revoke', brand.orgId, `Stopped sharing ${brand.name} with ${link.label}`);
    });
  }

  private toShareLink(link: ShareLinkRow): ShareLink {
    const expiresAt = this.expiryOf(link);
    return {
      id: link.id,
      label: link.label,
      own_files: link.ownFiles,
      created_at: link.createdAt.toISOString(),
      opened_at: link.openedAt?.toISOString() ?? null,
      expires_at: expiresAt.toISOString(),
      is_expired: expiresAt <= new Date(),
    };
  }
}
