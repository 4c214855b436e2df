import { Global, Module } from '@nestjs/common';
import { APP_GUARD, APP_INTERCEPTOR, DiscoveryModule } from '@nestjs/core';
import { AccessGuard } from './access.guard';
import { ContractInterceptor } from './contract.interceptor';
import { RouteCheck } from './route-check';
import { Scopes } from './scopes';

/** What every request passes through: who may make it, and then the contract. */
@Global()
@Module({
  imports: [DiscoveryModule],
  providers: [
    Scopes,
    RouteCheck,
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_INTERCEPTOR, useClass: ContractInterceptor },
  ],
  exports: [Scopes],
})
export class AccessModule {}
