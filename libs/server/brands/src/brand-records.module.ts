import { Global, Module } from '@nestjs/common';
import { Boards } from './boards';
import { BrandWriter } from './brand-writer';
import { Brands } from './brands';
import { Briefs } from './briefs';
import { HomeOfficeRules } from './home-office-rules';
import { Kits } from './kits/kits';
import { OwnFiles } from './kits/own-files';
import { Renderings } from './kits/renderings';
import { ReviewMail } from './review-mail';
import { Versions } from './versions';

const shared = [Boards, Brands, BrandWriter, Briefs, HomeOfficeRules, Kits, OwnFiles, Renderings, Versions];

/** The ways to read and change a brand that the api and the worker share. */
@Global()
@Module({ providers: [...shared, ReviewMail], exports: shared })
export class BrandRecordsModule {}
