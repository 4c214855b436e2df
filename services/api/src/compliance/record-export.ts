import { Brands } from '@brandwright/brands';
import { storedFiles, type ApprovalRequestRow } from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { KitDownloads } from '../kits/kit-downloads';
import { ApprovalRecords } from './approval-records';
import { toRecordText } from './record-text';

/** An approval record with its files, as one archive that can be checked without this product. */
@Injectable()
export class RecordExport {
  constructor(
    private readonly brands: Brands,
    private readonly downloads: KitDownloads,
    private readonly records: ApprovalRecords,
    private readonly audit: AuditLog,
  ) {}

  async send(response: Response, request: ApprovalRequestRow, who: Caller | string): Promise<void> {
    const approval = await this.records.describe(request);
    const { orgId } = await this.brands.get(request.brandId);
    const summary = `Exported the record of version ${approval.version} of ${approval.firm_name}`;
    await this.audit.record(who, 'compliance.export', orgId, summary);

    const files = storedFiles(request.files).map((file) => ({ ...file, path: `files/${file.path}` }));
    // Whether a kit is the current one changes with time, and so is no part of a record.
    const { is_current, ...record } = approval;
    const { findings } = request;
    const hashes = files.map(({ path, size, sha256 }) => ({ path, size, sha256 }));
    const name = `compliance-record-${approval.created_at.slice(0, 10)}-${approval.id.slice(0, 8)}.zip`;
    const texts = {
      'record.txt': toRecordText(approval, findings, files.length),
      'record.json': `${JSON.stringify({ ...record, findings, files: hashes }, null, 2)}\n`,
      SHA256SUMS: files.map(({ sha256, path }) => `${sha256}  ${path}\n`).join(''),
    };
    await this.downloads.sendZip(response, name, texts, files);
  }
}
