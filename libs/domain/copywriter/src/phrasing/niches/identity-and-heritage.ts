import type { Niche } from './niche';

export const IDENTITY_AND_HERITAGE: readonly Niche[] = [
  {
    key: 'deaf',
    called: {
      'Deaf and hard-of-hearing people':
        'deaf(?: (?:and|&|or) |/)(?:hard[- ]of[- ]hearing|hoh) (?:people|individuals|adults|clients|folks|community)',
      'Deaf people': 'deaf (?:people|individuals|adults|clients|folks)|the deaf community',
      'Deaf and hard-of-hearing families': 'deaf (?:and|&|or) hard[- ]of[- ]hearing (?:families|households)',
      'Deaf families': 'deaf (?:families|households|couples)',
      'Deaf professionals': 'deaf (?:(?:and|&) hard[- ]of[- ]hearing )?professionals',
      'people with hearing loss':
        '(?:people|adults|individuals) with hearing loss|hard[- ]of[- ]hearing (?:people|adults|clients)',
    },
    signs:
      /\b(?:deaf(?:ness|blind)?|hard[- ]of[- ]hearing|asl|sign language|codas?|gallaudet|ntid|video ?phones?|vrs|vri|(?:video )?relay (?:services?|calls?)|captioning|live captions|cochlear|hearing (?:aids?|loss)|lip-?read(?:s|ing)?|late-deafened|interpreters?|signers|hearing (?:people|world|advis[eo]rs?|parents)|tty|audiolog(?:y|ists?))(?!\w)/i,
    taglines: `
      Money, made clear
      Every question deserves a full answer
      Understanding comes first
      Clear information, informed decisions
      For the whole conversation about money
      !Your money, your decisions`,
    headlines: `
      t:Financial guidance for $who, with understanding first
      t:Sound advice for $who, today and in the years ahead
      m:Financial planning for $who, with room for every question
      m:A financial plan for $who, built around their own goals
      p:Thoughtful advice for $who, with the whole picture in view
      p:Financial advice for $who, at every stage of life`,
    situations: `
      Too much of the financial world still assumes a phone call.
      Everyone deserves the full explanation before making a financial decision.
      Getting clear information about money shouldn’t take extra work.
      A great deal of financial information is shared in talk that isn’t captioned or signed.
      People differ in how they prefer to communicate, and in what they want from their money.
      Money is personal, and people should be able to discuss it on their own terms.
      !You should be at the center of every conversation about your money.
      !You deserve the whole answer, with time for the next question.`,
    questions: `
      Am I saving enough for retirement?
      What do my workplace benefits include?
      What are all of my options?
      Which goal should come first?
      What am I paying, and what is it for?
      Would my family be provided for?`,
    hopes: `
      Deaf and hard-of-hearing people have full access to financial information
      communication is never the hard part of a financial decision
      nobody is left out of a conversation about their own money`,
  },
  {
    key: 'tribal-citizens',
    called: {
      'tribal citizens': 'tribal citizens|citizens of tribal nations',
      'tribal members': '(?:enrolled )?tribal members|enrolled members',
      'Native families': '(?:native(?: american)?|american indian|indigenous) families',
      'tribal families': 'tribal families',
      'Native Americans': 'native americans|american indians|native (?:american )?(?:people|individuals)',
      'Native professionals': '(?:native(?: american)?|indigenous) professionals',
      'Alaska Native people': 'alaska natives|alaska native (?:people|shareholders)',
    },
    signs:
      /\b(?:tribal|tribes|per[- ]cap(?:ita)? (?:payments?|distributions?|checks?|income)|minors['’]? trusts?|(?:trust|allotted|restricted) lands?|iim accounts?|individual indian money|indian (?:country|health service)|ihs|bia|(?:on|off)[- ](?:the )?(?:reservation|rez)|general welfare (?:exclusion|payments?|benefits?)|section 184|ancsa|native (?:corporations?|communit(?:y|ies)|nations?|owned)|seven(?:th)? generations?|igra|cobell|navajo|cherokee nation|choctaw|chickasaw|lakota|ojibwe)(?!\w)/i,
    taglines: `
      For family, community and the years ahead
      Planning with generations in mind
      For this generation and those to come
      A plan that starts with what matters
      For today’s needs and tomorrow’s
      !Your priorities come first`,
    headlines: `
      t:Financial guidance for $who, with generations in mind
      t:Sound advice for $who, today and in the years ahead
      m:Financial planning for $who, built around their own priorities
      m:A financial plan for $who, with room for family and community
      p:Thoughtful advice for $who, with the whole family in mind
      p:Financial advice for $who, at every stage of life`,
    situations: `
      Most financial advice is written without tribal citizens in mind.
      Programs and benefits differ from one tribal nation to the next.
      Tribal, federal and state rules can all bear on one household’s finances.
      How income is taxed can depend on where it comes from and where a person lives.
      For many people, providing for family reaches well beyond one household.
      Each family has its own idea of what wealth is for.
      !You know what matters to your family and community, and a plan should start there.
      !Your plan should reflect your own nation’s rules and your own goals.`,
    questions: `
      Which tax rules apply to my income?
      How do any tribal benefits fit with my savings?
      How do I help family and still save?
      Am I saving enough for retirement?
      How do I prepare the next generation?
      What can I pass on, and how?`,
    hopes: `
      tribal citizens get advice that fits their lives
      each generation is ready for what it receives
      Native families plan for the future on their own terms`,
  },
  {
    key: 'latter-day-saints',
    called: {
      'Latter-day Saint families': '(?:latter[- ]day saint|lds|mormon) (?:families|households)',
      'Latter-day Saints': 'latter[- ]day saints|mormons|lds (?:church )?(?:members|clients|people)',
      'Latter-day Saint couples': '(?:latter[- ]day saint|lds|mormon) couples',
      'Latter-day Saint professionals': '(?:latter[- ]day saint|lds|mormon) professionals',
      'Latter-day Saint business owners': '(?:latter[- ]day saint|lds|mormon) business owners',
    },
    signs:
      /\b(?:lds|latter[- ]day|mormon|fast offerings?|tithing(?: settlement| declaration)?|(?:senior|couples?|full-time) missions?|serv(?:e|es|ed|ing) (?:a )?missions?|mission (?:funds?|calls?|presidents?|savings)|(?:returned|senior) missionar(?:y|ies)|(?:their|my|our|the) ward|bishopric|stake (?:presidents?|presidency|centers?)|relief society|elders quorum|temple (?:recommends?|work|workers?)|church callings?|provident living|self-reliance|food storage|byu|general conference|family home evening|deseret)(?!\w)/i,
    taglines: `
      For faith, family and the years ahead
      Planning with first things first
      For a life of family and service
      Prepared to give and to serve
      A plan with room for giving
      !A plan that starts with what you believe`,
    headlines: `
      t:Financial guidance for $who, with faith and family in mind
      t:Sound advice for $who, today and in the years ahead
      m:Financial planning for $who, with first things first
      m:A financial plan for $who, with room to give and to serve
      p:Thoughtful advice for $who, with generations in mind
      p:Financial advice for $who, through a life of family and service`,
    situations: `
      For many Latter-day Saints, tithing is the first line of the budget.
      Missions, education and retirement can all call on the same savings.
      Work, family and a calling leave few hours for financial planning.
      Self-reliance is a simple principle with many practical details.
      Serving later in life is easier to consider when it has been planned for.
      Most financial advice treats giving as whatever is left over.
      !You know what comes first in your life, and your plan should reflect it.
      !You want to provide for your family and be free to serve.`,
    questions: `
      How do I balance giving with saving?
      How much should I set aside for missions?
      Could I afford to serve in retirement?
      Should I pay down debt or invest?
      How much should I keep in reserve?
      How do I teach the next generation about money?`,
    hopes: `
      families are financially ready when a chance to serve comes
      giving and saving both have a place in the plan
      parents pass on their values along with their savings`,
  },
  {
    key: 'inherited-land',
    called: {
      'families with inherited land':
        '(?:families|people) (?:with|who(?: have)? inherited|who share) (?:inherited |family )?land(?! (?:and|in) )|families with inherited property|family land ?owners',
      'heirs’ property owners':
        "heirs?['’]? property (?:owners|families)|(?:families|people) with heirs?['’]? property|owners of heirs?['’]? property",
      'families with a shared cabin':
        'families (?:with|who share|sharing|who own) (?:a )?(?:shared |family )?(?:cabins?|cottages?|lake (?:houses?|homes?))',
      'families with a shared camp': 'families (?:with|who share|sharing|who own) (?:a )?(?:shared |family )?camps?',
      'families with shared property': 'families (?:with shared|who share|sharing) property',
    },
    signs:
      /\b(?:heirs?['’]? property|(?:family|inherited|ancestral) land|family (?:cabins?|camps?|cottages?|compounds?)|(?:cabin|cottage) (?:trusts?|llcs?|succession)|home ?place|partition (?:sales?|actions?|suits?)|tenan(?:ts|cy)[- ]in[- ]common|undivided interests?|fractional interests?|(?:clear|clouded|tangled|quiet) title|co-?heirs|co-?owners|heirship|tax sales?|land loss|forced sales?|uphpa|keep(?:ing)? (?:the|their) (?:land|cabin|camp|cottage)|buy(?:ing)? out (?:a |their )?(?:siblings?|cousins?)|use (?:schedules?|agreements?))(?!\w)/i,
    taglines: `
      For the place the family shares
      Planning for the land and the family
      For what was handed down
      One place, many generations
      For a place with a history
      !A plan for the place you come back to`,
    headlines: `
      t:Financial guidance for $who, from one generation to the next
      t:Sound advice for $who, with the long term in mind
      m:Financial planning for $who, with the place and the people in mind
      m:A financial plan for $who, with everyone at the table
      p:Thoughtful advice for $who, with the whole family in mind
      p:Financial advice for $who, on what to keep and how to share it`,
    situations: `
      With each generation, a family place can have more owners and fewer agreements.
      Taxes and upkeep come due whether or not anyone has agreed who pays.
      Relatives can love the same place and want different things for it.
      What a family understands about ownership is not always what the deed says.
      Inherited property can be worth a great deal and bring in very little.
      A decision about family land is seldom only about money.
      !You want to do right by those who came before you and those who come next.
      !Your family’s place has a history, and its future deserves a conversation.`,
    questions: `
      Can I afford to keep my share?
      What is a fair way to divide the costs?
      What happens if a relative wants to sell?
      Whose names are on the title?
      How do I pass my share on?
      How do I start the conversation with my family?`,
    hopes: `
      families decide together what becomes of their land
      a shared place keeps relatives close
      the next generation inherits a plan along with the property`,
  },
];
