import type { Answers } from '@brandwright/questionnaire';
import isEqual from 'fast-deep-equal';
import { FIRST_SLIDE } from '../slide/landmarks';
import type { AnswerBackend, Choice, Conflict, Draft, LatestProgress, Save, SaveFailure } from './answer-backend';
import { acknowledged, cleanDraft, isEmpty, missedRestart } from './draft';
import { loadMerging, NO_MERGING, type Merging } from './load-merging';

export const SAVE_DELAY_MILLISECONDS = 600;
/** Someone who never pauses, as when dictating, is still saved this often. */
export const LONGEST_DELAY_MILLISECONDS = 5000;
export const RETRY_DELAY_MILLISECONDS = 4000;

export interface AnswerState extends Draft {
  /** Whether any answer here is not on the server. */
  unsaved: boolean;
  /** Whether there is something to send. An answer in conflict is not sent. */
  saving: boolean;
  failure: SaveFailure | null;
  /** A restart from another tab or by a colleague, until it has been read about. */
  restartElsewhere: LatestProgress['restart'];
  /** Counts the times that a restart has sent this tab back to the first slide. */
  round: number;
}

/** Holds a brand's answers and keeps them saved. It is made from loaded answers, so it cannot overwrite any unseen. */
export class AnswerStore {
  private state: AnswerState;
  /** Loaded before there can be a conflict. */
  private merging: Merging | null;
  private inFlight: Promise<boolean> | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private waitingSince: number | null = null;
  private readonly listeners = new Set<() => void>();
  private readonly backend: AnswerBackend;

  constructor(draft: Draft, backend: AnswerBackend, merging: Merging | null = null) {
    this.backend = backend;
    this.merging = merging;
    this.state = { ...draft, unsaved: false, saving: false, failure: null, restartElsewhere: null, round: 0 };
    this.setState({});
  }

  /** Takes over what earlier tabs have left on the device. If that cannot be merged, it rejects and leaves them there. */
  static async open(latest: LatestProgress, backend: AnswerBackend): Promise<AnswerStore> {
    const left = backend.drafts.adopt();
    const merging = left.length > 0 ? await loadMerging() : null;
    if (left.length > 0 && !merging) throw new Error(NO_MERGING.message);
    const store = new AnswerStore(merging?.adoptDrafts(left, latest) ?? cleanDraft(latest), backend, merging);
    store.setState({ restartElsewhere: missedRestart(latest) });
    return store;
  }

  readonly getState = (): AnswerState => this.state;

  /** Retries go on only while someone listens. After that, the draft on the device carries the text. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Work that takes a while, as dictation and uploads do, names its `round`, so that it does not outlive a restart. */
  readonly update = (change: (answers: Answers) => Answers, round: number = this.state.round): void => {
    if (round !== this.state.round) return;
    this.setState({ answers: change(this.state.answers) });
    this.waitingSince ??= Date.now();
    this.saveAfter(Math.min(SAVE_DELAY_MILLISECONDS, this.waitingSince + LONGEST_DELAY_MILLISECONDS - Date.now()));
  };

  /** The save follows the next paint, so that the new slide does not wait for it. */
  readonly goTo = (slide: string): void => {
    this.setState({ slide });
    this.saveAfter(SAVE_DELAY_MILLISECONDS / 10);
  };

  restart(): void {
    const { restarts, round, failure, saved } = this.state;
    // A change that the server refuses would stand in the restart's way for good.
    const { answers, slide } =
      failure?.temporary === false ? saved : (this.merging?.keepAllVersions(this.state) ?? this.state);
    const erased = isEmpty(answers) ? [] : [{ answers, slide, erasedAt: new Date().toISOString() }];
    const afresh = { answers: {}, slide: FIRST_SLIDE, conflicts: [], restartElsewhere: null };
    this.setState({ ...afresh, restarts: [...restarts, ...erased], round: round + 1 });
    void this.flush();
  }

  readonly dismissRestart = (): void => this.setState({ restartElsewhere: null });

  settle(conflict: Conflict, choice: Choice): void {
    this.setState({ ...this.merging?.settle(this.state, conflict, choice) });
    void this.flush();
  }

  /** Goes back to the saved answers, which is the way out when the server refuses a change. */
  discard(): void {
    this.setState({ ...cleanDraft(this.state.saved), failure: null });
  }

  /** Takes in what has been saved elsewhere, so that a tab that is returned to does not edit old text. */
  readonly refresh = async (): Promise<void> => {
    const latest = await this.backend.load();
    this.merging ??= await loadMerging();
    if (!latest || latest.revision <= this.state.saved.revision || this.inFlight) return;
    if (this.takeIn(latest) && this.canSave()) void this.flush();
  };

  /** Saves now, and resolves to whether everything has been saved. */
  readonly flush = (): Promise<boolean> => {
    clearTimeout(this.timer);
    this.waitingSince = null;
    this.inFlight ??= this.saveAll()
      .finally(() => (this.inFlight = null))
      .then((isSaved) => {
        // A change can land between the loop's last look and this callback.
        if (this.canSave() && !this.state.failure) void this.flush();
        return isSaved;
      });
    return this.inFlight;
  };

  /** Text typed during a save waits for its own pause, or a fast typist would keep a request in flight throughout. */
  private canSave(): boolean {
    return this.state.saving && this.waitingSince === null;
  }

  /** A restart is two saves: the last keystroke, since the server keeps what it erases, and then empty answers. */
  private nextSave(draft: Draft): Save | null {
    const { sent, saved, slide, restarts, conflicts } = draft;
    const [erased] = restarts;
    const save = { tab: this.backend.drafts.tab, isRestart: false };
    if (sent) return sent;
    if (erased && isEqual(erased.answers, saved.answers) && erased.slide === saved.slide) {
      return { ...save, answers: {}, slide: FIRST_SLIDE, isRestart: true };
    }
    if (erased) return { ...save, answers: erased.answers, slide: erased.slide };
    const answers = conflicts.length > 0 && this.merging ? this.merging.agreedAnswers(draft) : draft.answers;
    return slide === saved.slide && isEqual(answers, saved.answers) ? null : { ...save, answers, slide };
  }

  private async saveAll(): Promise<boolean> {
    for (let sent; this.canSave() && (sent = this.nextSave(this.state));) {
      this.setState({ sent });
      const result = await this.backend.save(sent, this.state.saved.revision);
      if (result.outcome === 'failed') return this.fail(result);
      if (result.outcome === 'saved') this.setState({ ...acknowledged(this.state, result.revision), failure: null });
      else {
        this.merging ??= await loadMerging();
        if (!this.takeIn(result.latest)) return this.fail(NO_MERGING);
      }
    }
    return !this.state.unsaved;
  }

  private fail(failure: SaveFailure): false {
    this.setState({ failure, ...(!failure.temporary && { sent: null }) });
    if (failure.temporary && this.listeners.size > 0) this.saveAfter(RETRY_DELAY_MILLISECONDS);
    return false;
  }

  private takeIn(latest: LatestProgress): boolean {
    if (!this.merging) return false;
    const { draft, restart, isSentBack } = this.merging.catchUp(this.state, latest);
    const round = this.state.round + Number(isSentBack);
    this.setState({ ...draft, failure: null, round, restartElsewhere: restart ?? this.state.restartElsewhere });
    return true;
  }

  private saveAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.flush, milliseconds);
  }

  private setState(changes: Partial<AnswerState>): void {
    const next = { ...this.state, ...changes };
    const { answers, slide, saved, sent, restarts, conflicts } = next;
    const saving = this.nextSave(next) !== null;
    this.state = {
      ...next,
      saving,
      failure: saving ? next.failure : null,
      unsaved: saving || !isEqual(answers, saved.answers),
    };
    const isWorthKeeping = saving || conflicts.length > 0;
    this.backend.drafts.write(isWorthKeeping ? { answers, slide, saved, sent, restarts, conflicts } : null);
    this.listeners.forEach((listener) => listener());
  }
}
