import { Config } from '@brandwright/config';
import { Database, RemoteMoveRow, RemoteRow, UserRow } from '@brandwright/database';
import { Mailer, type Message } from '@brandwright/mail';
import { Injectable } from '@nestjs/common';
import type { Deployer } from '../access/caller';
import { AuditLog, describePerson } from '../audit/audit-log';
import { notFound } from '../http/api-error';
import { SHELL } from './build';

/** Who acts when nobody does. */
export const THE_SERVER = 'The server';

export const describeDeployer = (who: Deployer): string => (typeof who === 'string' ? who : describePerson(who));

interface Move {
  who: Deployer;
  action: 'add' | 'promote' | 'trial' | 'rollback' | 'set-aside' | 'retire';
  summary: string;
}

/** The remotes' rows, and the record of each change to one. */
@Injectable()
export class Remotes {
  constructor(
    private readonly database: Database,
    private readonly audit: AuditLog,
    private readonly mailer: Mailer,
    private readonly config: Config,
  ) {}

  /** One lock for all of them, or two could take the same address at once. */
  change<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.database.transaction(async () => {
      await this.database.lock('remotes');
      return work();
    });
  }

  /** Those in use. */
  async list(): Promise<RemoteRow[]> {
    const rows = await this.database.repository(RemoteRow).find({ where: { retired: false }, order: { name: 'ASC' } });
    return rows.filter(({ name }) => name !== SHELL);
  }

  /** Also finds the shell's row, and a retired remote's. */
  findAny(name: string): Promise<RemoteRow | null> {
    return this.database.repository(RemoteRow).findOneBy({ name });
  }

  async find(name: string): Promise<RemoteRow> {
    const remote = (await this.list()).find((candidate) => candidate.name === name);
    if (!remote) throw notFound(`There is no remote ${name}. A superuser adds one on the Releases page.`);
    return remote;
  }

  async save(remote: RemoteRow, move?: Move): Promise<void> {
    await this.database.repository(RemoteRow).upsert(remote, ['name']);
    if (!move) return;
    const { who, action, summary } = move;
    await this.database.repository(RemoteMoveRow).insert({ name: remote.name, summary, actor: describeDeployer(who) });
    await this.audit.record(who, `remote.${action}`, null, summary);
  }

  async tellSuperusers(write: (site: string) => Message): Promise<void> {
    const message = write(this.config.publicUrl);
    const superusers = await this.database.repository(UserRow).findBy({ role: 'superuser', status: 'active' });
    await this.mailer.sendAll(superusers.map(({ email }) => ({ recipient: email, message })));
  }
}
