import type { Niche } from './niche';

export const PERFORMANCE: readonly Niche[] = [
  {
    key: 'artists',
    called: {
      'creative professionals': 'creative professionals|creatives',
      artists: '(?:working |visual )?(?<!(?:tattoo|theat(?:er|re)) )artists',
      writers: 'writers|authors',
      actors: 'actors',
      performers: 'performers',
      'entertainment professionals': 'entertainment(?: industry)? professionals',
      'content creators': 'content creators',
    },
    signs:
      /\b(?:royalt(?:y|ies)|residuals|galler(?:y|ies)|studios?|sag|advances|creative|day job|irregular income|art (?:sales|fairs?|school)|artist residenc(?:y|ies)|book deals?|literary agents?|auditions?|manuscripts?|patreon|brand deals?|mfa)(?!\w)/i,
    taglines: `
      Planning for a creative life
      For making art and making a living
      Between one project and the next
      Uneven income, steady habits
      !Make room for the work you want to do
      A long view of a creative career`,
    headlines: `
      t:Financial guidance for $who, through a life of creative work
      t:Sound advice for $who, in full years and lean ones
      m:Financial planning for $who, from one project to the next
      m:Helping $who plan for an income that varies
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, in support of the work`,
    situations: `
      Creative work rarely pays on a regular schedule.
      In a creative career, one good year may have to carry the next two.
      Learning a craft takes years, and the money side is seldom part of the training.
      Most financial advice assumes a steady paycheck and a retirement party.
      Money has a large say in which projects a person can afford to take.
      Creative income can come from many places, each with its own paperwork.
      !You chose this work because it matters to you, and it still has to support you.
      !You would rather be making something than sorting out your finances.`,
    questions: `
      How do I budget when my income keeps changing?
      How much should I set aside for taxes?
      What should I do with a big check?
      Can I afford to say no to a project?
      How do I save for retirement with no plan at work?
      How long could I go between jobs?`,
    hopes: `
      creative people can afford to keep doing their work
      a gap between projects is not a crisis
      people in the arts choose their projects for the work itself`,
  },
  {
    key: 'musicians',
    called: {
      musicians: '(?:working |professional )?(?<!(?:pit|broadway) )musicians',
      songwriters: 'song ?writers',
      'music professionals': 'music(?: industry| business)? professionals',
      'touring musicians': 'touring musicians',
      'recording artists': 'recording artists',
    },
    signs:
      /\b(?:gigs?|tour(?:s|ing)?|royalt(?:y|ies)|catalogs?|sync|publishing|session (?:work|players?)|music|ascap|bmi|sesac|soundexchange|afm|record (?:deals?|labels?)|merch|sidem[ae]n|streaming income)(?!\w)/i,
    taglines: `
      Planning for a life in music
      For the road and the months at home
      Beyond the next gig
      Uneven income, steady rhythm
      !For the music you still want to make
      A long view of a career in music`,
    headlines: `
      t:Financial guidance for $who, through a life in music
      t:Sound advice for $who, in full years and lean ones
      m:Financial planning for $who, beyond the next gig
      m:Helping $who plan for an income that varies
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, in support of the music`,
    situations: `
      In music, the money comes from many places and seldom on schedule.
      A busy year in music says little about the next one.
      Few jobs in music come with a retirement plan attached.
      Years of learning music leave little time for learning about money.
      Most financial advice assumes a regular paycheck, which music rarely provides.
      In music, the check can arrive long after the work is done.
      !You got into this for the music, and it still has to pay the bills.
      !You know what steady practice can do, and good habits matter with money too.`,
    questions: `
      How do I budget when every month is different?
      How much should I set aside for taxes?
      What should I do with a big check?
      Can I afford to turn down work?
      What happens if I can’t work for a while?
      How do I save for retirement with no plan at work?`,
    hopes: `
      money is never the reason that someone gives up music
      a quiet month is not a crisis for people in music
      people in music choose their work because they want to do it`,
  },
  {
    key: 'athletes',
    called: {
      athletes: 'athletes',
      'professional athletes': 'pro(?:fessional)? athletes',
      'college athletes': '(?:college|collegiate) athletes',
      'student-athletes': 'student[- ]athletes',
      'retired athletes': '(?:retired|former) (?:pro(?:fessional)? )?athletes',
    },
    signs:
      /\b(?:nil|signing bonus(?:es)?|endorsements?|off-?season|draft(?:ed)?|rookies?|nfl|nba|mlb|nhl|ncaa|playing (?:days|career)|jock tax(?:es)?|free agency|name,? image,? and likeness|game checks?|minor leagues?|training camp|wnba|pga)(?!\w)/i,
    taglines: `
      For the playing years and all the rest
      Planning beyond the final season
      A short career, a long life
      Money takes practice too
      !Know your own numbers
      For life in sports and after`,
    headlines: `
      t:Financial guidance for $who, during the playing years and after
      t:Sound advice for $who, in season and out
      m:Financial planning for $who, beyond the final season
      m:Helping $who plan for life after the game
      p:Thoughtful advice for $who, at every age
      p:Financial advice for $who, in sports and beyond`,
    situations: `
      An athletic career is short, and the life after it is long.
      In sports, money can arrive well before anyone has explained how to handle it.
      One injury can change an athlete’s income overnight.
      When an athlete starts earning, a lot of people have ideas for the money.
      Training and travel leave little time to learn about taxes and saving.
      The number on a contract is not the number that reaches the bank.
      !You have worked for years on your sport, and money is another skill you can learn.
      !Your playing years are a small part of your life, and the rest needs a plan too.`,
    questions: `
      How much of this money is mine after taxes?
      How much can I afford to spend?
      How do I help my family and still save?
      What happens if I get hurt?
      What will I live on after sports?
      How do I tell a good offer from a bad one?`,
    hopes: `
      athletes understand their own money
      athletes leave their sport ready for what comes next
      the playing years give athletes a good start on all the rest`,
  },
];
