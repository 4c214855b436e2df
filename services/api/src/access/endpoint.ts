import {
  CALLS,
  type CallDefinition,
  type CallName,
  type ParamsOf,
  type ParsedOf,
  type ResultOf,
} from '@brandwright/contracts';
import { createParamDecorator, Get, HttpCode, Post, Put, Res, SetMetadata } from '@nestjs/common';
import type { Request, Response } from 'express';
import type { Caller, Deployer } from './caller';
import type { DeployPolicy, Policy } from './policy';
import type { Scope } from './scope';

export const ENDPOINT = 'endpoint';

export interface EndpointMetadata {
  name: CallName;
  definition: CallDefinition;
  policy: Policy;
}

/** What the handler of a public call is given. */
export interface PublicInput<Name extends CallName> {
  params: ParamsOf<Name>;
  query: ParsedOf<Name, 'query'>;
  body: ParsedOf<Name, 'body'>;
  /** Reads a `rawBody`, so that a handler can refuse before any of it is held in memory. */
  readBytes(): Promise<Buffer>;
  request: Request;
  response: Response;
}

/** What the handler of any other call is given. `scope` is the firm that the path names, or else the caller's. */
export interface Input<Name extends CallName> extends PublicInput<Name> {
  caller: Caller;
  scope: Scope;
}

export interface DeployInput<Name extends CallName> extends PublicInput<Name> {
  deployer: Deployer;
}

/** What a handler returns. One that answers with a file writes the response itself. */
export type Reply<Name extends CallName> = Promise<ResultOf<Name> extends null ? unknown : ResultOf<Name>>;

type Handler<Name extends CallName, Access extends Policy> = (
  input: Access extends 'public' ? PublicInput<Name> : Access extends DeployPolicy ? DeployInput<Name> : Input<Name>,
) => Reply<Name> | Awaited<Reply<Name>>;

const ROUTES = { GET: Get, POST: Post, PUT: Put };

const injectInput = createParamDecorator(
  (_data, context) => context.switchToHttp().getResponse<Response>().locals.input,
);

/** Binds a method to one call of the contract, under an access policy. The method's types must fit the call. */
export function Endpoint<Name extends CallName, const Access extends Policy>(
  name: Name,
  policy: Access,
): <Method extends Handler<Name, Access>>(
  target: object,
  key: string,
  descriptor: TypedPropertyDescriptor<Method>,
) => void {
  const [method, path] = name.split(' ') as [keyof typeof ROUTES, string];
  const metadata: EndpointMetadata = { name, definition: CALLS[name], policy };
  return (target, key, descriptor) => {
    injectInput()(target, key, 0);
    // Asking for the response tells Nest that the handler writes it.
    if (metadata.definition.reply === 'file') Res()(target, key, 1);
    for (const decorate of [ROUTES[method](path), HttpCode(200), SetMetadata(ENDPOINT, metadata)]) {
      decorate(target, key, descriptor);
    }
  };
}

export function endpointOf(handler: object): EndpointMetadata {
  return Reflect.getMetadata(ENDPOINT, handler);
}
