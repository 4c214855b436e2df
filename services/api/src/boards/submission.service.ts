import { messagingOf, Versions } from '@brandwright/brands';
import { listPassages, type Brand, type ParsedOf } from '@brandwright/contracts';
import { BoardRow, BrandRow, BrandVersionRow, Database } from '@brandwright/database';
import { findPrintProblems, findProblems, scriptProblem } from '@brandwright/questionnaire';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { alreadySubmitted, AnswersService } from '../brands/answers.service';
import { BrandsService } from '../brands/brands.service';
import { ReviewMail } from '../brands/review-mail';
import { invalid } from '../http/api-error';
import { BoardHistory } from './board-history';

type Submission = ParsedOf<'POST /v1/brands/:brandId/submit', 'body'>;

/** The copy may quote an answer, or have been edited, in a script that no font has. */
function requirePrintableCopy(board: BoardRow): void {
  for (const { label, text } of listPassages(messagingOf(board))) {
    const problem = scriptProblem(text);
    if (problem) throw invalid(label, problem);
  }
}

@Injectable()
export class SubmissionService {
  constructor(
    private readonly database: Database,
    private readonly brands: BrandsService,
    private readonly answers: AnswersService,
    private readonly versions: Versions,
    private readonly history: BoardHistory,
    private readonly mail: ReviewMail,
    private readonly audit: AuditLog,
  ) {}

  async submit(caller: Caller, brandId: string, body: Submission): Promise<Brand> {
    await this.database.transaction(async () => {
      const brand = await this.versions.lockBrand(brandId);
      const board = await this.findBoard(brand, body);
      if (brand.status !== 'incomplete') return this.requireRepeat(board);

      if (body.survey_answers) await this.answers.save(caller, brandId, { survey_answers: body.survey_answers });
      const answers = JSON.parse(body.survey_answers || brand.answers);
      const [problem] = [...findProblems(answers), ...findPrintProblems(board.styleguide, answers)];
      if (problem) throw invalid(`survey_answers.${problem.slide}`, problem.message);
      requirePrintableCopy(board);

      const { styleguide, passages } = board;
      const comments = body.styleboard?.revision_status?.comments ?? '';
      const now = new Date();
      await this.database.repository(BrandRow).update(brandId, { submittedAt: now, queuedAt: now });
      // It may be an older board than the one on offer, and it is the experts' first draft.
      await this.history.offer(brand, board);
      await this.versions.add(
        {
          brandId,
          boardId: board.id,
          authorId: caller.id,
          styleguide,
          passages,
          revisionStatus: { cycle: 1, type: 'user', comments },
          feedback: body.styleboard?.feedback ?? {},
        },
        'pending',
      );
      await this.mail.submitted(caller, brandId, comments);
      await this.audit.record(caller, 'brand.submit', brand.orgId, `Submitted ${styleguide.about.firm_name}`);
    });
    return this.brands.get(brandId);
  }

  private async findBoard(brand: BrandRow, { board_id: id, attribute }: Submission): Promise<BoardRow> {
    const board = id
      ? await this.database.repository(BoardRow).findOneBy({ id, brandId: brand.id })
      : (await this.brands.offeredBoards(brand)).find((offered) => offered.attribute === attribute);
    if (!board) throw invalid('board_id', "must name one of this brand's boards");
    return board;
  }

  /** The second half of a double click gets the first one's answer. */
  private async requireRepeat(board: BoardRow): Promise<void> {
    if (!(await this.database.repository(BrandVersionRow).existsBy({ brandId: board.brandId, boardId: board.id }))) {
      throw alreadySubmitted();
    }
  }
}
