import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { Sessions } from './sessions';

const IN_PERSON = { ability: 'view', inPerson: true } as const;

@Controller()
export class SessionsController {
  constructor(private readonly sessions: Sessions) {}

  @Endpoint('GET /auth/sessions', IN_PERSON)
  listSessions({ caller }: Input<'GET /auth/sessions'>): Reply<'GET /auth/sessions'> {
    return this.sessions.list(caller);
  }

  @Endpoint('POST /auth/sessions/end', IN_PERSON)
  endSessions({ caller, body: { session_id: id } }: Input<'POST /auth/sessions/end'>): Promise<void> {
    return id ? this.sessions.endOne(caller.id, id) : this.sessions.endAll(caller.id, caller.sessionId);
  }
}
