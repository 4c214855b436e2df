import { StartupError } from '@brandwright/config';
import { AccountLinkRow, AuditEventRow, OrgRow, SessionRow, UserRow } from '@brandwright/database';
import type { Platform } from '@brandwright/runtime';
import { newToken } from '../http/tokens';
import { hashPassword } from './passwords';

/** Makes the provider's firm and its first superuser, when there is none. */
export async function ensureSuperuser({ config, database }: Platform): Promise<void> {
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD, PROVIDER_NAME: name } = config.settings;
  const password = ADMIN_PASSWORD ?? randomPassword();
  const created = await database.transaction(async () => {
    await database.lock('first-superuser');
    if (await database.repository(UserRow).existsBy({ role: 'superuser' })) return false;
    const provider = await database.repository(OrgRow).save({ type: 'parent', name, isProvider: true });
    const passwordHash = await hashPassword(password);
    await database
      .repository(UserRow)
      .insert({ orgId: provider.id, name: 'Administrator', email, role: 'superuser', status: 'active', passwordHash });
    return true;
  });
  if (created) announce('First sign-in', email, ADMIN_PASSWORD ? undefined : password);
}

/** Gives the superuser with the address ADMIN_EMAIL, or else the first one, a new password. */
export async function resetSuperuser({ config, database }: Platform): Promise<void> {
  const { ADMIN_EMAIL, ADMIN_PASSWORD } = config.settings;
  const superusers = await database
    .repository(UserRow)
    .find({ where: { role: 'superuser' }, order: { createdAt: 'ASC' } });
  const user = superusers.find(({ email }) => email === ADMIN_EMAIL) ?? superusers[0];
  if (!user) throw new StartupError('This installation has no superuser yet. `npm start` creates one.');

  const password = ADMIN_PASSWORD ?? randomPassword();
  const passwordHash = await hashPassword(password);
  await database.transaction(async () => {
    await database.repository(UserRow).update(user.id, { passwordHash, status: 'active' });
    await database.repository(SessionRow).delete({ userId: user.id });
    await database.repository(AccountLinkRow).delete({ userId: user.id });
    // Failed attempts may have locked the address out.
    await database.query("delete from rate_limits where key like 'sign-in%'");
    await database
      .repository(AuditEventRow)
      .insert({ action: 'user.recover', actor: 'Command line', summary: `Reset the password of ${user.email}` });
  });
  announce('New sign-in', user.email, ADMIN_PASSWORD ? undefined : password);
}

const randomPassword = (): string => newToken().replaceAll(/[-_]/g, '').slice(0, 20);

// Standard output rather than the log, which must hold no secret.
function announce(title: string, email: string, password: string | undefined): void {
  const shown = password ? `${password}  (shown only this once)` : 'as set in ADMIN_PASSWORD';
  console.log(`\n${title}\n  Email:    ${email}\n  Password: ${shown}\n`);
}
