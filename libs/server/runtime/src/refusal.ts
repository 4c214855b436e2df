/** A shared library's no, in words meant for the user. The api answers with it. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly httpStatus: 403 | 404 | 409 = 409,
  ) {
    super(message);
  }
}

export function isRefusal(error: unknown, code: string): boolean {
  return error instanceof Refusal && error.code === code;
}
