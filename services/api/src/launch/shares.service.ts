import { Versions } from '@brandwright/brands';
import { Config } from '@brandwright/config';
import { idSchema, type ResultOf, type ShareLink } from '@brandwright/contracts';
import { Database, ShareLinkRow, type StoredKitFile } from '@brandwright/database';
import { Storage } from '@brandwright/storage';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import type { Caller } from '../access/caller';
import { AuditLog } from '../accounts/audit-log';
import { hashToken, newToken } from '../accounts/secrets';
import { PACKET_ID } from '../approvals/approval-records';
import { CurrentBrand, notSubmitted } from '../brands/current-brand';
import { conflict, notFound } from '../http/api-error';
import { linkBrand } from '../approvals/link-brand';
import { LinkedBrands } from '../approvals/linked-brands';
import { sendArchive } from '../approvals/send-archive';

const LINKS_PER_BRAND = 50;

function toShareLink({ id, label, createdAt, openedAt }: ShareLinkRow): ShareLink {
  return { id, label, created_at: createdAt.toISOString(), opened_at: openedAt?.toISOString() ?? null };
}

/** The packet's findings are between a firm and its compliance officer. */
const forVendors = (files: StoredKitFile[] = []): StoredKitFile[] => files.filter(({ id }) => id !== PACKET_ID);

/** Read-only links for printers, web designers and other vendors. A link follows the brand from version to version. */
@Injectable()
export class SharesService {
  constructor(
    private readonly database: Database,
    private readonly config: Config,
    private readonly storage: Storage,
    private readonly versions: Versions,
    private readonly current: CurrentBrand,
    private readonly linked: LinkedBrands,
    private readonly audit: AuditLog,
  ) {}

  async list(brandId: string): Promise<ShareLink[]> {
    const links = await this.database
      .repository(ShareLinkRow)
      .find({ where: { brandId }, order: { createdAt: 'DESC' } });
    return links.map(toShareLink);
  }

  create(caller: Caller, brandId: string, label: string): Promise<ShareLink & { url: string }> {
    return this.database.transaction(async () => {
      const brand = await this.versions.lockBrand(brandId);
      if (!brand.versionId) throw notSubmitted();
      const links = this.database.repository(ShareLinkRow);
      if ((await links.countBy({ brandId })) >= LINKS_PER_BRAND) {
        throw conflict('too_many_links', `A brand can have ${LINKS_PER_BRAND} links at a time. Revoke one first.`);
      }
      const token = newToken();
      const link = await links.save({ brandId, label, tokenHash: hashToken(token), openedAt: null });
      await this.audit.record(caller, 'share.create', brand.orgId, `Shared ${brand.name} with ${label}`);
      return { ...toShareLink(link), url: `${this.config.publicUrl}/share/${token}` };
    });
  }

  revoke(caller: Caller, brandId: string, id: string): Promise<void> {
    return this.database.transaction(async () => {
      const brand = await this.versions.lockBrand(brandId);
      const links = this.database.repository(ShareLinkRow);
      if (!idSchema.safeParse(id).success) throw notFound();
      const link = await links.findOneBy({ id, brandId });
      // Revoking twice is no error.
      if (!link) return;
      await links.delete(id);
      await this.audit.record(caller, 'share.revoke', brand.orgId, `Stopped sharing ${brand.name} with ${link.label}`);
    });
  }

  async view(token: string): Promise<ResultOf<'GET /v1/share/:token'>> {
    const { id, brandId } = await this.open(token);
    await this.database.repository(ShareLinkRow).update(id, { openedAt: new Date() });
    const { version } = await this.current.version(brandId);
    const kit = await this.current.lastFinishedKit({ brandId });
    return {
      ...linkBrand(`/v1/share/${token}`, version, forVendors(kit?.files)),
      is_draft: version.revisionStatus.type === 'user',
      is_updating: kit?.versionId !== version.id,
    };
  }

  async sendPicture(response: Response, token: string, name: string): Promise<void> {
    const { version } = await this.current.version((await this.open(token)).brandId);
    await this.linked.sendPicture(response, version, name);
  }

  async sendFile(response: Response, token: string, assetId: string): Promise<void> {
    const { brandId } = await this.open(token);
    const files = forVendors((await this.current.lastFinishedKit({ brandId }))?.files);
    const bundle = files.find(({ type }) => type === 'bundle');
    if (assetId !== bundle?.id) return this.linked.sendFile(response, files, assetId);
    // The stored bundle holds the packet.
    await sendArchive(response, this.storage, { name: bundle.path, files: files.filter((file) => file !== bundle) });
  }

  private async open(token: string): Promise<ShareLinkRow> {
    const link = await this.database.repository(ShareLinkRow).findOneBy({ tokenHash: hashToken(token) });
    if (!link) throw notFound('This link has been revoked, or was not copied whole. Ask the firm for a new one.');
    return link;
  }
}
