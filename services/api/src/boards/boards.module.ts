import { Module } from '@nestjs/common';
import { BrandsModule } from '../brands/brands.module';
import { WritingModule } from '../writing/writing.module';
import { BoardEdits } from './board-edits';
import { BoardHistory } from './board-history';
import { BoardPhotos } from './board-photos';
import { BoardsController } from './boards.controller';
import { BoardsService } from './boards.service';
import { Designer } from './designer';
import { Drafts } from './drafts';
import { Drawings } from './drawings';
import { FontFiles } from './font-files';
import { Pexels } from './pexels';
import { Siblings } from './siblings';

@Module({
  imports: [BrandsModule, WritingModule],
  controllers: [BoardsController],
  providers: [
    BoardEdits,
    BoardHistory,
    BoardPhotos,
    BoardsService,
    Designer,
    Drafts,
    Drawings,
    FontFiles,
    Pexels,
    Siblings,
  ],
  exports: [BoardHistory, BoardPhotos, Designer, Drawings],
})
export class BoardsModule {}
