import { Module } from '@nestjs/common';
import { Proofreader } from './proofreader';
import { SpellingController } from './spelling.controller';

@Module({ controllers: [SpellingController], providers: [Proofreader] })
export class SpellingModule {}
