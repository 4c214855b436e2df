import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type Reply } from '../access/endpoint';
import { CONTRIBUTOR } from '../access/policy';
import { CopyEdits } from './copy-edits';

@Controller()
export class CopyEditsController {
  constructor(private readonly edits: CopyEdits) {}

  @Endpoint('POST /v1/boards/:boardId/copy', CONTRIBUTOR)
  edit({ caller, params, body }: Input<'POST /v1/boards/:boardId/copy'>): Reply<'POST /v1/boards/:boardId/copy'> {
    return this.edits.edit(caller, params.boardId, body, body.text);
  }

  @Endpoint('POST /v1/boards/:boardId/copy/rewrite', CONTRIBUTOR)
  rewrite({
    caller,
    params,
    body,
  }: Input<'POST /v1/boards/:boardId/copy/rewrite'>): Reply<'POST /v1/boards/:boardId/copy/rewrite'> {
    return this.edits.rewrite(caller, params.boardId, body, body.instruction);
  }

  @Endpoint('POST /v1/boards/:boardId/copy/choose', CONTRIBUTOR)
  choose({
    caller,
    params,
    body,
  }: Input<'POST /v1/boards/:boardId/copy/choose'>): Reply<'POST /v1/boards/:boardId/copy/choose'> {
    return this.edits.choose(caller, params.boardId, body, body.wording);
  }
}
