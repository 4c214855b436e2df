import { Platform1798000000000 } from './1798000000000-platform';
import { Boards1798000000001 } from './1798000000001-boards';
import { Questionnaire1798000000002 } from './1798000000002-questionnaire';
import { Writing1798000000003 } from './1798000000003-writing';
import { Kits1798000000004 } from './1798000000004-kits';
import { Studio1798000000005 } from './1798000000005-studio';
import { Office1798000000006 } from './1798000000006-office';
import { Releases1798000000007 } from './1798000000007-releases';
import { Passages1798000000008 } from './1798000000008-passages';
import { Installation1798000000009 } from './1798000000009-installation';
import { MissingFiles1798000000010 } from './1798000000010-missing-files';
import { SignOff1798000000011 } from './1798000000011-sign-off';
import { MailLinks1798000000012 } from './1798000000012-mail-links';
import { DeclaredRemotes1798000000013 } from './1798000000013-declared-remotes';
import { Restarts1798000000014 } from './1798000000014-restarts';
import { WholeVersions1798000000015 } from './1798000000015-whole-versions';
import { Renderings1798000000016 } from './1798000000016-renderings';
import { SettingsOffers1798000000017 } from './1798000000017-settings-offers';
import { Choices1798000000018 } from './1798000000018-choices';
import { OwnProgress1798000000019 } from './1798000000019-own-progress';
import { FavoriteLogos1798000000021 } from './1798000000021-favorite-logos';
import { PlainSearch1798000000022 } from './1798000000022-plain-search';
import { NameParts1798000000024 } from './1798000000024-name-parts';

export const MIGRATIONS = [
  Platform1798000000000,
  Boards1798000000001,
  Questionnaire1798000000002,
  Writing1798000000003,
  Kits1798000000004,
  Studio1798000000005,
  Office1798000000006,
  Releases1798000000007,
  Passages1798000000008,
  Installation1798000000009,
  MissingFiles1798000000010,
  SignOff1798000000011,
  MailLinks1798000000012,
  DeclaredRemotes1798000000013,
  Restarts1798000000014,
  WholeVersions1798000000015,
  Renderings1798000000016,
  SettingsOffers1798000000017,
  Choices1798000000018,
  OwnProgress1798000000019,
  FavoriteLogos1798000000021,
  PlainSearch1798000000022,
  NameParts1798000000024,
];
