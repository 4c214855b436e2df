import { Module } from '@nestjs/common';
import { KitAlerts } from './kit-alerts';
import { KitPacker } from './kit-packer';
import { KitRenderer } from './kit-renderer';
import { KitSources } from './kit-sources';
import { KitStore } from './kit-store';
import { RenderKitJob } from './render-kit.job';

@Module({ providers: [KitAlerts, KitPacker, KitRenderer, KitSources, KitStore, RenderKitJob] })
export class KitsModule {}
