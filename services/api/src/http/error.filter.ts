import type { Failure } from '@brandwright/contracts';
import { isOutage } from '@brandwright/database';
import { LOGGER, Refusal, type Logger } from '@brandwright/runtime';
import { Catch, HttpException, Inject, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Request, Response } from 'express';
import { ApiError, notFound } from './api-error';

@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(@Inject(LOGGER) private readonly logger: Logger) {}

  catch(thrown: unknown, host: ArgumentsHost): void {
    const request = host.switchToHttp().getRequest<Request>();
    const response = host.switchToHttp().getResponse<Response>();
    const error = toApiError(thrown);
    if (error.httpStatus >= 500)
      this.logger.error(
        { err: thrown, requestId: response.getHeader('X-Request-Id'), route: request.route?.path },
        'A request failed',
      );
    if (response.headersSent) return void response.destroy();
    const failure: Failure = { status: 'error', code: error.code, message: error.message };
    response.status(error.httpStatus).set(error.headers).json(failure);
  }
}

function toApiError(thrown: unknown): ApiError {
  if (thrown instanceof ApiError) return thrown;
  if (thrown instanceof Refusal) return new ApiError(thrown.httpStatus, thrown.code, thrown.message);
  if (thrown instanceof HttpException && thrown.getStatus() < 500) {
    return thrown.getStatus() === 404 ? notFound() : new ApiError(thrown.getStatus(), 'invalid', thrown.message);
  }
  if (isOutage(thrown)) {
    return new ApiError(503, 'unavailable', 'We are briefly unavailable. Please try again in a moment.', {
      'Retry-After': '2',
    });
  }
  return new ApiError(500, 'internal', 'Something went wrong on our side. Please try again.');
}
