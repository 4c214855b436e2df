import type { z } from 'zod';
import type { Page, PathParameters } from './call';
import { accountCalls } from './calls/account';
import { answerCalls } from './calls/answers';
import { approvalCalls } from './calls/approvals';
import { assetCalls } from './calls/assets';
import { auditCalls } from './calls/audit';
import { authCalls } from './calls/auth';
import { billingCalls } from './calls/billing';
import { boardCalls } from './calls/boards';
import { brandCalls } from './calls/brands';
import { checkCalls } from './calls/check';
import { designCalls } from './calls/design';
import { detailCalls } from './calls/details';
import { dictationCalls } from './calls/dictation';
import { factCalls } from './calls/facts';
import { homeOfficeCalls } from './calls/home-office';
import { launchCalls } from './calls/launch';
import { mailCalls } from './calls/mail';
import { orgCalls } from './calls/orgs';
import { prefillCalls } from './calls/prefill';
import { ratingCalls } from './calls/rating';
import { remoteCalls } from './calls/remotes';
import { spellingCalls } from './calls/spelling';
import { studioCalls } from './calls/studio';
import { systemCalls } from './calls/system';
import { uploadCalls } from './calls/uploads';
import { userCalls } from './calls/users';
import { workshopCalls } from './calls/workshop';
import { writingCalls } from './calls/writing';

/** Every call of the API. The browser imports only its types, so that zod stays out of the bundles. */
export const CALLS = {
  ...systemCalls,
  ...authCalls,
  ...userCalls,
  ...orgCalls,
  ...brandCalls,
  ...answerCalls,
  ...prefillCalls,
  ...boardCalls,
  ...workshopCalls,
  ...detailCalls,
  ...uploadCalls,
  ...assetCalls,
  ...remoteCalls,
  ...designCalls,
  ...ratingCalls,
  ...spellingCalls,
  ...factCalls,
  ...checkCalls,
  ...dictationCalls,
  ...writingCalls,
  ...studioCalls,
  ...approvalCalls,
  ...launchCalls,
  ...homeOfficeCalls,
  ...auditCalls,
  ...billingCalls,
  ...accountCalls,
  ...mailCalls,
};

type Calls = typeof CALLS;
export type CallName = keyof Calls;

export type ParamsOf<Name extends CallName> = PathParameters<Name>;

/** A body or query as the client writes it. */
export type SentOf<Name extends CallName, Part extends 'body' | 'query'> =
  Calls[Name] extends Record<Part, infer Schema> ? z.input<Schema> : undefined;

/** A body or query as the handler gets it. */
export type ParsedOf<Name extends CallName, Part extends 'body' | 'query'> =
  Calls[Name] extends Record<Part, infer Schema> ? z.output<Schema> : undefined;

/** What a call answers: its `data`, or for a list its page. */
export type ResultOf<Name extends CallName> = Calls[Name] extends { response: infer Schema }
  ? Calls[Name] extends { reply: 'page' }
    ? Page<z.output<Schema>>
    : z.output<Schema>
  : null;
