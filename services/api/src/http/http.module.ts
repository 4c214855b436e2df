import { Global, Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { ErrorFilter } from './error.filter';
import { RateLimits } from './rate-limits';

@Global()
@Module({ providers: [RateLimits, { provide: APP_FILTER, useClass: ErrorFilter }], exports: [RateLimits] })
export class HttpModule {}
