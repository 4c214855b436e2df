import {
  Boards,
  BrandWriter,
  Briefs,
  messagingOf,
  Versions,
  type BrandWrite,
  type StoredBoard,
  type StoredBrand,
} from '@brandwright/brands';
import { listPassages, printedDetails, type Brand, type ParsedOf } from '@brandwright/contracts';
import { findPrintProblems, findProblems, scriptProblem } from '@brandwright/questionnaire';
import { isRefusal } from '@brandwright/runtime';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { AnswersService } from '../brands/answers.service';
import { BrandsService } from '../brands/brands.service';
import { invalid } from '../http/api-error';
import { parseAnswers } from '../questionnaire/parse-answers';
import { BoardHistory } from './board-history';

type Submission = ParsedOf<'POST /v1/brands/:brandId/submit', 'body'>;

/** The copy may quote an answer, or have been edited, in a script that no font has. */
function requirePrintableCopy(board: StoredBoard): void {
  for (const { label, text } of listPassages(messagingOf(board))) {
    const problem = scriptProblem(text);
    if (problem) throw invalid(label, problem);
  }
}

@Injectable()
export class SubmissionService {
  constructor(
    private readonly writer: BrandWriter,
    private readonly boards: Boards,
    private readonly versions: Versions,
    private readonly briefs: Briefs,
    private readonly brands: BrandsService,
    private readonly answers: AnswersService,
    private readonly history: BoardHistory,
    private readonly audit: AuditLog,
  ) {}

  async submit(caller: Caller, brandId: string, body: Submission): Promise<Brand> {
    try {
      await this.writer.write(brandId, { act: 'submit', by: caller }, (change) => this.store(caller, change, body));
    } catch (error) {
      if (!isRefusal(error, 'submitted') || !(await this.isRepeat(brandId, body))) throw error;
    }
    return this.brands.get(caller, brandId);
  }

  private async store(caller: Caller, change: BrandWrite, body: Submission): Promise<void> {
    const board = await this.findBoard(change.brand, body);
    if (body.survey_answers) await this.answers.replace(caller, change, parseAnswers(body.survey_answers));
    const answers = JSON.parse(change.brand.answers);
    const [problem] = [...findProblems(answers), ...findPrintProblems(board.styleguide, answers)];
    if (problem) throw invalid(`survey_answers.${problem.slide}`, problem.message);
    requirePrintableCopy(board);

    const { id: boardId, brandId, recipe, styleguide, passages } = board;
    const answered = await this.briefs.facts(change.brand);
    // It may be an older board than the one on offer, and it is the experts' first draft.
    await this.history.offer(change, board);
    await change.addVersion({
      brandId,
      boardId,
      authorId: caller.id,
      facts: { ...answered, ...printedDetails(styleguide), disclosure: answered.disclosure },
      recipe,
      styleguide,
      passages,
      revisionStatus: { cycle: 1, type: 'user', comments: body.styleboard?.revision_status?.comments ?? '' },
      feedback: body.styleboard?.feedback ?? {},
      overrides: [],
    });
    await this.audit.record(caller, 'brand.submit', change.brand.orgId, `Submitted ${change.brand.name}`);
  }

  private async findBoard(brand: StoredBrand, { board_id: id, attribute }: Submission): Promise<StoredBoard> {
    const board = id
      ? await this.boards.find(id)
      : (await this.boards.offered(brand)).find((offered) => offered.attribute === attribute);
    if (board?.brandId !== brand.id) throw invalid('board_id', "must name one of this brand's boards");
    return board;
  }

  /** The second half of a double click gets the first one's answer. */
  private async isRepeat(brandId: string, { board_id: id, attribute }: Submission): Promise<boolean> {
    const first = await this.versions.numbered(brandId, 1);
    return id ? first?.boardId === id : first?.styleguide.attribute === attribute;
  }
}
