import {
  BRAND_ACTS,
  BRAND_STATUSES,
  can,
  type Ability,
  type Actor,
  type BrandAct,
  type BrandStatus,
  type BrandVersion,
} from '@brandwright/contracts';
import { Refusal } from '@brandwright/runtime';

/** What a user may do, and what jobs do. */
export type Act = BrandAct | 'placeModelCopy' | 'update';

export type Part = 'answers' | 'boards' | 'version' | 'kit' | 'changeRequest' | 'provider';
export type Sequel = 'joinQueue' | 'confirmSubmission' | 'callExperts' | 'announceDelivery';

export interface Transition {
  by: Ability | 'system';
  /** The status stays unless this names another. */
  to?: BrandStatus;
  /** All that the act may write. A kit follows every version. */
  writes: Part[];
  /** How the history names its version, if not as an update. */
  origin?: BrandVersion['origin'];
  follows?: Sequel[];
}

type Row = Partial<Record<Act, Transition>>;

const ALWAYS: Row = { chooseProvider: { by: 'changeBrands', writes: ['provider'] } };

const ONCE_SUBMITTED: Row = {
  ...ALWAYS,
  viewKit: { by: 'view', writes: [] },
  editBoard: { by: 'expert', writes: ['boards'] },
  changeDetails: { by: 'changeBrands', writes: ['version', 'boards'], origin: 'details' },
  changeFiles: { by: 'changeBrands', writes: ['kit'] },
  update: { by: 'system', writes: ['version', 'boards'] },
};

/** A brand's life. Nothing else compares a status. */
const TRANSITIONS: Record<BrandStatus, Row> = {
  incomplete: {
    ...ALWAYS,
    answer: { by: 'changeBrands', writes: ['answers'] },
    changeDetails: { by: 'changeBrands', writes: ['answers'] },
    design: { by: 'changeBrands', writes: ['boards'] },
    editBoard: { by: 'changeBrands', writes: ['boards'] },
    placeModelCopy: { by: 'system', writes: ['boards'] },
    submit: {
      by: 'changeBrands',
      to: 'pending',
      writes: ['answers', 'boards', 'version'],
      origin: 'submit',
      follows: ['joinQueue', 'confirmSubmission', 'callExperts'],
    },
  },
  pending: {
    ...ONCE_SUBMITTED,
    publish: { by: 'expert', to: 'complete', writes: ['version'], origin: 'publish', follows: ['announceDelivery'] },
  },
  complete: {
    ...ONCE_SUBMITTED,
    requestChanges: {
      by: 'changeBrands',
      to: 'pending',
      writes: ['changeRequest'],
      follows: ['joinQueue', 'callExperts'],
    },
  },
};

type Standing = { status: BrandStatus; orgId: string };

/** Whether the brand is open to an act, and if `by` is given, to theirs. */
export function allows(brand: Standing, act: Act, by?: Actor | 'system'): boolean {
  const transition = TRANSITIONS[brand.status][act];
  if (!transition || !by) return transition !== undefined;
  return by === 'system' || transition.by === 'system' ? by === transition.by : can(by, transition.by, brand.orgId);
}

export function actsOf(brand: Standing, actor: Actor): BrandAct[] {
  return BRAND_ACTS.filter((act) => allows(brand, act, actor));
}

/** For a query that must pick the brands that are open to an act. */
export function statusesOpenTo(act: Act): BrandStatus[] {
  return BRAND_STATUSES.filter((status) => TRANSITIONS[status][act]);
}

/** The writer's own check. Call it before slow work too, which would otherwise be done in vain. */
export function requireAct(brand: Standing, act: Act, by: Actor | 'system'): Transition {
  const transition = TRANSITIONS[brand.status][act];
  if (transition && allows(brand, act, by)) return transition;
  const isEverAllowed = BRAND_STATUSES.some((status) => allows({ ...brand, status }, act, by));
  throw isEverAllowed ? refusalOf(brand, act) : new Refusal('forbidden', 'Your role does not allow this.', 403);
}

export function notSubmitted(): Refusal {
  return new Refusal('not_submitted', 'This brand has not been submitted yet.');
}

/** Why an act is not open now. */
export function refusalOf({ status }: Pick<Standing, 'status'>, act: Act): Refusal {
  if (act === 'requestChanges') {
    return new Refusal('not_delivered', 'Changes can be requested once the experts have delivered this brand.');
  }
  if (status === 'incomplete') return notSubmitted();
  return act === 'publish'
    ? new Refusal('delivered', 'This brand has been delivered. Request changes to open it again.')
    : new Refusal('submitted', 'This brand has been submitted, so its answers and boards can no longer change.');
}
