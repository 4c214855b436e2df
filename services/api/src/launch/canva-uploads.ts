import { CanvaConnections, canvaLogos } from '@brandwright/canva';
import type { CanvaUpload } from '@brandwright/contracts';
import { CanvaUploadRow, Database, storedFiles } from '@brandwright/database';
import { Jobs, UPLOAD_TO_CANVA } from '@brandwright/jobs';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { CurrentBrand } from '../brands/current-brand';
import { conflict } from '../http/api-error';
import { RateLimits, type RateLimit } from '../http/rate-limits';
import { OutgoingKits } from './outgoing-kits';

const UPLOADS: RateLimit = { name: 'canva-upload', count: 60, minutes: 60, what: 'uploads to Canva' };

function toCanvaUpload({ state, files, message }: CanvaUploadRow): CanvaUpload {
  return { state, uploaded: files.filter(({ done }) => done).length, total: files.length, message };
}

@Injectable()
export class CanvaUploads {
  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly connections: CanvaConnections,
    private readonly current: CurrentBrand,
    private readonly outgoing: OutgoingKits,
    private readonly limits: RateLimits,
    private readonly audit: AuditLog,
  ) {}

  async last(caller: Caller, brandId: string): Promise<CanvaUpload | null> {
    const upload = await this.newest({ userId: caller.id, brandId });
    return upload && toCanvaUpload(upload);
  }

  /** One at a time for a user, because a refresh token works once and two jobs would both spend it. */
  async start(caller: Caller, brandId: string): Promise<CanvaUpload> {
    if (!(await this.connections.read(caller.id))) throw conflict('not_connected', 'Connect your Canva account first.');
    return this.database.transaction(async () => {
      await this.database.lock(`canva:${caller.id}`);
      const last = await this.newest({ userId: caller.id });
      if (last?.state === 'running') {
        if (last.brandId === brandId) return toCanvaUpload(last);
        throw conflict('canva_busy', 'Another brand is on its way to your Canva account. Try again in a minute.');
      }
      await this.limits.spend(UPLOADS, caller.id);
      const { brand, version, kit, standing, mark } = await this.outgoing.choose(brandId);
      if (standing === 'returned') {
        throw conflict('kit_returned', 'Your compliance officer returned this kit, so its logos cannot be sent.');
      }
      // With nothing approved, the newest logos are worth waiting for.
      const { files: all } = kit && !mark ? kit : await this.current.readyKit(brand);
      const name = [mark, version.styleguide.nameParts.core].filter(Boolean).join(' ');
      // What a failed upload did deliver is not sent again.
      const delivered = last?.state === 'failed' ? last.files.filter(({ done }) => done) : [];
      const files = canvaLogos(storedFiles(all), name).map(
        (file) => delivered.find((each) => each.key === file.key && each.name === file.name) ?? file,
      );
      const upload = await this.database
        .repository(CanvaUploadRow)
        .save({ brandId, userId: caller.id, files, message: null });
      await this.jobs.enqueue(UPLOAD_TO_CANVA, { uploadId: upload.id });
      await this.audit.record(caller, 'canva.upload', brand.orgId, `Sent the logos of ${brand.name} to Canva`);
      return toCanvaUpload(upload);
    });
  }

  private newest(where: { userId: string; brandId?: string }): Promise<CanvaUploadRow | null> {
    return this.database.repository(CanvaUploadRow).findOne({ where, order: { createdAt: 'DESC' } });
  }
}
