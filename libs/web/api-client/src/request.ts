import type { CallName, ResultOf } from '@brandwright/contracts';
import { refresh } from './cache';
import { ApiError, call, type CallArguments } from './call';

/**
 * Makes a call, and returns its data or throws an `ApiError`. After a change, every screen that is shown is refreshed.
 * So it is after a conflict, which means that a screen was out of date.
 */
export async function request<Name extends CallName>(
  name: Name,
  ...rest: CallArguments<Name>
): Promise<ResultOf<Name>> {
  const result = await call(name, ...rest);
  const isChange = !name.startsWith('GET ') && !rest[0]?.quiet;
  if (isChange && (result.status === 'ok' || result.httpStatus === 409)) void refresh();
  if (result.status === 'error') throw new ApiError(result);
  return result.data;
}
