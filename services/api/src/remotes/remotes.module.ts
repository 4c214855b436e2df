import { Global, Module, type MiddlewareConsumer, type NestModule } from '@nestjs/common';
import { DeployGatekeeper } from '../access/gatekeepers';
import { DeployTokens } from './deploy-tokens';
import { Deployers } from './deployers';
import { Failures } from './failures';
import { Fit } from './fit';
import { LiveReleases } from './live-releases';
import { Misfits } from './misfits';
import { Pointers } from './pointers';
import { Registry } from './registry';
import { ReleaseFiles } from './release-files';
import { ReleaseHistory } from './release-history';
import { Releases } from './releases';
import { Remotes } from './remotes';
import { RemotesController } from './remotes.controller';
import { ServerBuilds } from './server-builds';
import { ShellController } from './shell.controller';
import { WebAppMiddleware } from './web-app.middleware';

@Global()
@Module({
  controllers: [RemotesController, ShellController],
  providers: [
    DeployTokens,
    Failures,
    Fit,
    LiveReleases,
    Misfits,
    Pointers,
    Registry,
    ReleaseFiles,
    ReleaseHistory,
    Releases,
    Remotes,
    ServerBuilds,
    { provide: DeployGatekeeper, useClass: Deployers },
  ],
  exports: [DeployGatekeeper],
})
export class RemotesModule implements NestModule {
  configure(consumer: MiddlewareConsumer): void {
    consumer.apply(WebAppMiddleware).forRoutes('{*path}');
  }
}
