import { sweptDaily } from '@brandwright/runtime';
import { Global, Module } from '@nestjs/common';
import { SessionGatekeeper } from '../access/gatekeepers';
import { ownedResource } from '../access/scopes';
import { AccountLinks } from './account-links';
import { CredentialsService } from './credentials.service';
import { ImpersonationService } from './impersonation.service';
import { Members } from './members';
import { PasswordCheck } from './password-check';
import { Sessions } from './sessions';
import { SessionsController } from './sessions.controller';
import { SignInController } from './sign-in.controller';
import { TeamService } from './team.service';
import { UserEditor } from './user-editor';
import { UsersController } from './users.controller';

/** Sign-in, sessions, invites and users. */
@Global()
@Module({
  controllers: [SessionsController, SignInController, UsersController],
  providers: [
    AccountLinks,
    CredentialsService,
    ImpersonationService,
    Members,
    PasswordCheck,
    Sessions,
    sweptDaily(Sessions),
    TeamService,
    UserEditor,
    { provide: SessionGatekeeper, useExisting: Sessions },
    ownedResource('userId', 'select id as key, org_id, role from users where id = any($1)'),
  ],
  exports: [AccountLinks, Members, Sessions, SessionGatekeeper],
})
export class IdentityModule {}
