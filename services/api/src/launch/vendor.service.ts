import { posix } from 'node:path';
import { MANIFEST_ID } from '@brandwright/brand-kit/plan';
import type { SharedBrand } from '@brandwright/contracts';
import { Database, ShareLinkRow, storedFiles } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { linkBrand } from '../compliance/link-brand';
import { LinkedBrands } from '../compliance/linked-brands';
import { ApiError, notFound } from '../http/api-error';
import { sendFile } from '../http/send-file';
import { hashToken } from '../http/tokens';
import { KitDownloads } from '../kits/kit-downloads';
import { OutgoingKits, type OutgoingKit } from './outgoing-kits';
import { SharesService } from './shares.service';
import { vendorFiles, warningFile } from './vendor-files';

/** What a printer or web designer can do with a link, and no account. */
@Injectable()
export class VendorService {
  constructor(
    private readonly database: Database,
    private readonly downloads: KitDownloads,
    private readonly shares: SharesService,
    private readonly outgoing: OutgoingKits,
    private readonly linked: LinkedBrands,
  ) {}

  async view(token: string): Promise<SharedBrand> {
    const link = await this.open(token);
    await this.database.repository(ShareLinkRow).update(link.id, { openedAt: new Date() });
    const outgoing = await this.outgoing.choose(link.brandId);
    const { brand, version, kit, standing, isDraft, mark } = outgoing;
    const { files, withheld } = vendorFiles(outgoing, link.ownFiles);
    return {
      ...linkBrand(`/v1/share/${token}`, version, files),
      version: version.number,
      standing,
      is_draft: isDraft,
      is_updating: mark !== null && kit?.versionId !== brand.versionId,
      // A replacement bears the generated file's label, which gives nothing away.
      withheld: withheld.filter(({ origin }) => origin === 'replaced').map(({ label }) => label),
      expires_at: this.shares.expiryOf(link).toISOString(),
    };
  }

  async sendPicture(response: Response, token: string, name: string): Promise<void> {
    const { version } = await this.downloadable(await this.open(token));
    await this.linked.sendPicture(response, version, name);
  }

  async sendFile(response: Response, token: string, assetId: string): Promise<void> {
    const link = await this.open(token);
    const outgoing = await this.downloadable(link);
    const { files, manifest } = vendorFiles(outgoing, link.ownFiles);
    const file = files.find(({ id }) => id === assetId);
    if (!file) throw notFound();
    const name = [outgoing.mark, posix.basename(file.path)].filter(Boolean).join('-');

    if (file.type === 'bundle') {
      // The kit's own bundle holds the packet and all of the firm's own files.
      const texts = { ...warningFile(outgoing), ...(manifest && { 'manifest.json': manifest }) };
      const stored = storedFiles(files).filter((each) => !(each.path in texts));
      return this.downloads.sendZip(response, name, texts, stored);
    }
    const content = (file.id === MANIFEST_ID && manifest) || (await this.downloads.toEntry(file).open());
    await sendFile(response, content, {
      contentType: file.contentType,
      size: file.size,
      attachment: name,
      changes: true,
    });
  }

  private async downloadable({ brandId }: ShareLinkRow): Promise<OutgoingKit> {
    const outgoing = await this.outgoing.choose(brandId);
    if (outgoing.standing !== 'returned') return outgoing;
    throw notFound('This kit was returned by the firm’s compliance officer, so its files are not available.');
  }

  private async open(token: string): Promise<ShareLinkRow> {
    const link = await this.database.repository(ShareLinkRow).findOneBy({ tokenHash: hashToken(token) });
    if (!link) throw notFound('This link has been revoked, or was not copied whole. Ask the firm for a new one.');
    if (this.shares.expiryOf(link) > new Date()) return link;
    throw new ApiError(410, 'expired', 'This link has expired. Ask the firm for a new one.');
  }
}
