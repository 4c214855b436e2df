import {
  Boards,
  Brands,
  BrandWriter,
  Briefs,
  messagingOf,
  requireAct,
  Versions,
  type BrandWrite,
  type StoredBoard,
  type StoredBrand,
} from '@brandwright/brands';
import { listPassages, type Brand, type ParsedOf } from '@brandwright/contracts';
import { findPrintProblems, findProblems, scriptProblem, type Answers } from '@brandwright/questionnaire';
import { isRefusal } from '@brandwright/runtime';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller';
import { AuditLog } from '../audit/audit-log';
import { AnswersService } from '../brands/answers.service';
import { BrandsService } from '../brands/brands.service';
import { invalid } from '../http/api-error';
import { parseAnswers } from '../questionnaire/parse-answers';
import { BoardHistory, untilStored } from './board-history';
import type { Draft } from './drafts';
import { changedDecisions } from './merging';
import { SubmittedBoard } from './submitted-board';

type Submission = ParsedOf<'POST /v1/brands/:brandId/submit', 'body'>;

function requireNone([problem]: { slide: string; message: string }[]): void {
  if (problem) throw invalid(`survey_answers.${problem.slide}`, problem.message);
}

/** The copy may quote an answer, or have been edited, in a script that no font has. */
function requirePrintableCopy(board: Draft): void {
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
    private readonly brands: Brands,
    private readonly view: BrandsService,
    private readonly chosen: SubmittedBoard,
    private readonly answers: AnswersService,
    private readonly history: BoardHistory,
    private readonly audit: AuditLog,
  ) {}

  async submit(caller: Caller, brandId: string, body: Submission): Promise<Brand> {
    try {
      await untilStored(() => this.attempt(caller, brandId, body));
    } catch (error) {
      if (!isRefusal(error, 'submitted') || !(await this.isRepeat(brandId, body))) throw error;
    }
    return this.view.get(caller, brandId);
  }

  /** Null if the answers or the board changed while it was being brought up to date. */
  private async attempt(caller: Caller, brandId: string, body: Submission): Promise<true | null> {
    const brand = await this.brands.get(brandId);
    requireAct(brand, 'submit', caller);
    const opened = await this.history.open(brand, await this.findBoard(brand, body));
    const sent = body.survey_answers ? parseAnswers(body.survey_answers) : null;
    const answers: Answers = sent ?? JSON.parse(brand.answers);
    requireNone(findProblems(answers));
    const chosen = await this.chosen.of({ ...opened, brand: { ...brand, answers: JSON.stringify(answers) } });
    requireNone(findPrintProblems(chosen.boards.styleguide, answers));
    requirePrintableCopy(chosen.boards);

    return this.writer.write(brandId, { act: 'submit', by: caller }, async (change) => {
      const { revision, boardIds } = change.brand;
      if (revision !== brand.revision || !boardIds.includes(opened.offered.id)) return null;
      if (sent) await this.answers.replace(caller, change, sent);
      // It is the experts' first draft.
      await this.store(caller, change, await this.history.put(change, opened.offered, chosen), body);
      return true;
    });
  }

  private async store(caller: Caller, change: BrandWrite, board: StoredBoard, body: Submission): Promise<void> {
    const { id: boardId, brandId, recipe, styleguide, passages } = board;
    const answered = await this.briefs.facts(change.brand);
    await change.addVersion({
      brandId,
      boardId,
      authorId: caller.id,
      // An id makes no board stale, so the people are known by those that their bios have.
      facts: { ...answered, people: styleguide.people },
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

  /** The second half of a double click gets the first one's answer. A colleague with other comments must not. */
  private async isRepeat(brandId: string, { board_id: id, attribute, styleboard }: Submission): Promise<boolean> {
    const [first, named] = [await this.versions.numbered(brandId, 1), id && (await this.boards.find(id))];
    if (!first) return false;
    const isSameLook = id
      ? named && named.brandId === brandId && changedDecisions(named, first).length === 0
      : first.styleguide.attribute === attribute;
    const said = Object.entries({ ...styleboard?.feedback, comments: styleboard?.revision_status?.comments });
    const heard: Record<string, string> = { ...first.feedback, comments: first.revisionStatus.comments };
    return Boolean(isSameLook) && said.every(([key, text]) => !text || heard[key] === text);
  }
}
