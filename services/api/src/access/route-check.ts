import { CALLS } from '@brandwright/contracts';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DiscoveryService, MetadataScanner } from '@nestjs/core';
import { ENDPOINT } from './endpoint';
import { findRouteFaults, type FoundRoute } from './route-faults';
import { Scopes } from './scopes';

/** Deny by default: the service refuses to start while a route has no policy. */
@Injectable()
export class RouteCheck implements OnModuleInit {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
    private readonly scopes: Scopes,
  ) {}

  onModuleInit(): void {
    const routes = this.discovery.getControllers().flatMap(({ instance }): FoundRoute[] =>
      this.scanner
        .getAllMethodNames(Object.getPrototypeOf(instance))
        .filter((method) => Reflect.hasMetadata('path', instance[method]))
        .map((method) => ({
          handler: `${instance.constructor.name}.${method}`,
          endpoint: Reflect.getMetadata(ENDPOINT, instance[method]),
        })),
    );
    const faults = findRouteFaults(routes, Object.keys(CALLS), (parameter) => this.scopes.knows(parameter));
    if (faults.length > 0) throw new Error(faults.join('\n'));
  }
}
