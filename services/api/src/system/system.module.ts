import { sweptDaily } from '@brandwright/runtime';
import { Module } from '@nestjs/common';
import { PartialFileSweep } from './partial-file-sweep';
import { SystemController } from './system.controller';

@Module({ controllers: [SystemController], providers: [PartialFileSweep, sweptDaily(PartialFileSweep)] })
export class SystemModule {}
