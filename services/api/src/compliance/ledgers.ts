import { isDeepStrictEqual } from 'node:util';
import { messagingOf, Versions } from '@brandwright/brands';
import {
  ApprovalOutcomeRow,
  ApprovalRequestRow,
  Database,
  MailMessageRow,
  ReturnLiftRow,
  SelfApprovalRow,
} from '@brandwright/database';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { Ledger, type Entry } from './ledger';

const BULKY = ['files', 'findings'];

@Injectable()
export class Ledgers {
  constructor(
    private readonly database: Database,
    private readonly versions: Versions,
  ) {}

  /** `versionId` is the version whose standing may be asked for, beside those that were sent. */
  async read(brandId: string, versionId?: string | null): Promise<Ledger> {
    const entries = await this.entries(brandId);
    const hasReturn = entries.some(({ outcome }) => outcome?.decision === 'returned');
    const ids = new Set([...entries.map(({ request }) => request.versionId), ...(versionId ? [versionId] : [])]);
    const versions = hasReturn && ids.size > 1 ? await this.versions.some([...ids], 'styleguide', 'passages') : [];
    const contents = new Map(versions.map((each) => [each.id, [each.styleguide, messagingOf(each).copy]]));
    return new Ledger(
      entries,
      (id, otherId) =>
        id === otherId || (contents.has(id) && isDeepStrictEqual(contents.get(id), contents.get(otherId))),
    );
  }

  private async entries(brandId: string): Promise<Entry[]> {
    const repository = this.database.repository(ApprovalRequestRow);
    const columns = repository.metadata.columns.map(({ propertyName }) => propertyName);
    const requests = await repository.find({
      select: Object.fromEntries(columns.map((name) => [name, !BULKY.includes(name)])),
      where: { brandId },
      order: { createdAt: 'DESC' },
    });
    if (requests.length === 0) return [];
    const where = { requestId: In(requests.map(({ id }) => id)) };
    const outcomes = await this.database.repository(ApprovalOutcomeRow).findBy(where);
    const lifts = await this.database.repository(ReturnLiftRow).findBy(where);
    const selfApprovals = await this.database.repository(SelfApprovalRow).findBy(where);
    const mails = await this.database.repository(MailMessageRow).find({
      select: { linkHash: true, delivery: true, shownAt: true },
      where: { linkHash: In(requests.map(({ tokenHash }) => tokenHash)) },
    });
    return requests.map((request) => {
      const mail = mails.find(({ linkHash }) => linkHash === request.tokenHash);
      const isOwn = ({ requestId }: { requestId: string }): boolean => requestId === request.id;
      return {
        request,
        outcome: outcomes.find(isOwn),
        lift: lifts.find(isOwn),
        isSelfApproved: selfApprovals.some(isOwn),
        // Only mail that was sent, and so lost its text, before links had hashes cannot be found.
        delivery: mail?.delivery ?? 'sent',
        viaOutbox: request.viaOutbox || Boolean(mail?.shownAt),
      };
    });
  }
}
