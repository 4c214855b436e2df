import type { Ability, Org } from '@brandwright/contracts';
import { BuildingsIcon } from '@phosphor-icons/react/Buildings';
import { CreditCardIcon } from '@phosphor-icons/react/CreditCard';
import type { Icon } from '@phosphor-icons/react/lib';
import { TreeStructureIcon } from '@phosphor-icons/react/TreeStructure';
import { UserCircleIcon } from '@phosphor-icons/react/UserCircle';
import { UsersThreeIcon } from '@phosphor-icons/react/UsersThree';
import type { ComponentType } from 'react';
import { AccountPage } from '../account/account-page';
import { BillingPage } from '../billing/billing-page';
import { ClientsPage } from '../clients/clients-page';
import { FirmPage } from '../firm/firm-page';
import { TeamPage } from '../team/team-page';

export interface SettingsPage {
  /** Under `/settings`. */
  path: string;
  title: string;
  description: string;
  icon: Icon;
  ability: Ability;
  /** For a table with many columns. */
  isWide?: boolean;
  Content: ComponentType<{ firm: Org }>;
}

/** The routes and the side navigation are both made from this list. */
export const SETTINGS_PAGES: SettingsPage[] = [
  {
    path: 'account',
    title: 'Your Account',
    description: 'How your colleagues see you, and how you sign in.',
    icon: UserCircleIcon,
    ability: 'view',
    Content: AccountPage,
  },
  {
    path: 'firm',
    title: 'Firm Details',
    description: "Your firm's name here, and a copy of all that is kept about it.",
    icon: BuildingsIcon,
    ability: 'manageFirm',
    Content: FirmPage,
  },
  {
    path: 'team',
    title: 'Team Members',
    description: 'Who can sign in, and what each of them may do.',
    icon: UsersThreeIcon,
    ability: 'manageFirm',
    Content: TeamPage,
  },
  {
    path: 'billing',
    title: 'Billing & Plan',
    description: 'What your plan includes, and what it costs.',
    icon: CreditCardIcon,
    ability: 'manageFirm',
    Content: BillingPage,
  },
  {
    path: 'clients',
    title: 'Clients',
    description: 'The firms under yours, and the rules for their brands.',
    icon: TreeStructureIcon,
    ability: 'haveClients',
    isWide: true,
    Content: ClientsPage,
  },
];
