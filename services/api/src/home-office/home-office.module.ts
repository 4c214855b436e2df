import { Module } from '@nestjs/common';
import { ClientsService } from './clients.service';
import { HomeOfficeController } from './home-office.controller';
import { ImportService } from './import.service';
import { RulesService } from './rules.service';
import { TableReader } from './table-reader';

@Module({ controllers: [HomeOfficeController], providers: [ClientsService, ImportService, RulesService, TableReader] })
export class HomeOfficeModule {}
