import { Controller } from '@nestjs/common';
import { Endpoint, type Input, type PublicInput, type Reply } from '../access/endpoint';
import { CONTRIBUTOR, isExpert, SIGNED_IN } from '../access/policy';
import { sendFile } from '../http/send-file';
import { BoardEdits } from './board-edits';
import { BoardsService } from './boards.service';
import { Drawings } from './drawings';
import { FontFiles } from './font-files';

@Controller()
export class BoardsController {
  constructor(
    private readonly boards: BoardsService,
    private readonly edits: BoardEdits,
    private readonly drawings: Drawings,
    private readonly fonts: FontFiles,
  ) {}

  @Endpoint('POST /v1/brands/:brandId/boards', CONTRIBUTOR)
  design({ caller, params, body }: Input<'POST /v1/brands/:brandId/boards'>): Reply<'POST /v1/brands/:brandId/boards'> {
    return this.boards.design(caller, params.brandId, body.seed ?? undefined);
  }

  @Endpoint('POST /v1/brands/:brandId/boards/previous', CONTRIBUTOR)
  goBack({
    caller,
    params,
  }: Input<'POST /v1/brands/:brandId/boards/previous'>): Reply<'POST /v1/brands/:brandId/boards/previous'> {
    return this.boards.goBack(caller, params.brandId);
  }

  @Endpoint('GET /v1/brands/:brandId/boards', SIGNED_IN)
  current({ caller, scope, params }: Input<'GET /v1/brands/:brandId/boards'>): Reply<'GET /v1/brands/:brandId/boards'> {
    return this.boards.current(params.brandId, isExpert(caller, scope));
  }

  @Endpoint('POST /v1/boards/:boardId/change', CONTRIBUTOR)
  change({
    caller,
    scope,
    params,
    body,
  }: Input<'POST /v1/boards/:boardId/change'>): Reply<'POST /v1/boards/:boardId/change'> {
    return this.edits.change(caller, scope, params.boardId, body);
  }

  @Endpoint('POST /v1/boards/:boardId/undo', CONTRIBUTOR)
  undo({ caller, scope, params }: Input<'POST /v1/boards/:boardId/undo'>): Reply<'POST /v1/boards/:boardId/undo'> {
    return this.edits.undo(caller, scope, params.boardId);
  }

  @Endpoint('GET /v1/brands/:brandId/drawings/:file', SIGNED_IN)
  async drawing({ params, response }: Input<'GET /v1/brands/:brandId/drawings/:file'>): Promise<void> {
    const { content, contentType } = await this.drawings.read(params.brandId, params.file);
    await sendFile(response, content, { contentType });
  }

  @Endpoint('GET /v1/fonts/:file', 'public')
  async font({ params, response }: PublicInput<'GET /v1/fonts/:file'>): Promise<void> {
    await sendFile(response, await this.fonts.read(params.file), { contentType: 'font/ttf', public: true });
  }
}
