import type { CallDefinition, Page } from '@brandwright/contracts';
import { Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import type { Request, Response } from 'express';
import { map, type Observable } from 'rxjs';
import { notFound } from '../http/api-error';
import { readBytes, readJson, validate } from '../http/read-input';
import { endpointOf } from './endpoint';
import { refuseHigherGrant } from './policy';

/** Validates a request by its contract on the way in, and lets only declared fields out. */
@Injectable()
export class ContractInterceptor implements NestInterceptor {
  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    if (context.getType() !== 'http') return next.handle();
    const request = context.switchToHttp().getRequest<Request>();
    const response = context.switchToHttp().getResponse<Response>();
    const { definition, policy } = endpointOf(context.getHandler());
    const { caller, scope, deployer } = response.locals;

    // No name of ours holds a control character, and PostgreSQL refuses to even look for some.
    if (Object.values(request.params).some((value) => /\p{Cc}/u.test(String(value)))) throw notFound();
    const sent = definition.body && (await readJson(request, response));
    if (policy !== 'public' && 'grantsRole' in policy) refuseHigherGrant(caller, sent);

    response.locals.input = {
      params: request.params,
      query: definition.query && validate(definition.query, request.query, 'query'),
      body: definition.body && validate(definition.body, sent, 'body'),
      readBytes: () => readBytes(definition, request, response),
      request,
      response,
      caller,
      scope,
      deployer,
    };
    return next.handle().pipe(map((result) => envelope(definition, result)));
  }
}

function envelope({ reply, response: schema }: CallDefinition, result: unknown): unknown {
  if (reply === 'file') return undefined;
  if (!schema) return { status: 'ok', data: null };
  if (reply === 'flat') return { status: 'ok', ...(schema.parse(result) as object) };
  if (reply === 'page') {
    const { data, next_cursor } = result as Page<unknown>;
    return { status: 'ok', data: data.map((item) => schema.parse(item)), next_cursor };
  }
  return { status: 'ok', data: schema.parse(result) };
}
