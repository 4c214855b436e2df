import { Module } from '@nestjs/common';
import { WritingModule } from '../writing/writing.module';
import { FactsController } from './facts.controller';

@Module({ imports: [WritingModule], controllers: [FactsController] })
export class FactsModule {}
