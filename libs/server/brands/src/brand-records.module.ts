import { Global, Module } from '@nestjs/common';
import { Briefs } from './briefs';
import { HomeOfficeRules } from './home-office-rules';
import { OwnFiles } from './own-files';
import { Versions } from './versions';

const providers = [Briefs, HomeOfficeRules, OwnFiles, Versions];

/** The ways to read and change a brand that the api and the worker share. */
@Global()
@Module({ providers, exports: providers })
export class BrandRecordsModule {}
