import { sweptDaily } from '@brandwright/runtime';
import { Module } from '@nestjs/common';
import { KitAlerts } from './kit-alerts';
import { KitRenderer } from './kit-renderer';
import { KitSources } from './kit-sources';
import { KitStore } from './kit-store';
import { KitWorkshop } from './kit-workshop';
import { RenderKitJob } from './render-kit.job';
import { ScratchSweep } from './scratch-folders';

@Module({
  providers: [
    KitAlerts,
    KitRenderer,
    KitSources,
    KitStore,
    KitWorkshop,
    RenderKitJob,
    ScratchSweep,
    sweptDaily(ScratchSweep),
  ],
})
export class KitsModule {}
