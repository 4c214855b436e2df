/** Words that play the same part in a claim, so that what is learned of one holds for the rest. A word has one class. */
export const WORD_CLASSES: Readonly<Record<string, string>> = {
  WE: 'we us our ours i me my ourselves',
  YOU: 'you your yours yourself',
  THEY: 'he she his her him they them their',
  NOT: 'no not never nor neither without nothing none zero cannot',
  NOBODY: 'nobody few nowhere rarely seldom hardly',
  BE: 'is are am be',
  WAS: 'was were been had did',
  WILL: 'will shall gonna',
  MAY: `may might could can sometimes often usually generally perhaps possible vary depend tend likely typically
    some`,
  AIM: 'aim seek try strive hope intend goal toward towards help designed attempt pursue want wish',
  DISCUSS: `discuss explain review consider estimate explore compare talk ask learn understand decide weigh read
    check describe disclose verify teach`,
  WHETHER: 'whether if how what which why',
  ALWAYS: `always forever permanent permanently lifetime lifelong regardless whatever matter certain certainty sure
    inevitable clockwork period assured settled ever endless guarantee promise ensure foregone destined bound
    automatic invariably`,
  EVERY: 'every each all any anything everything everyone everybody anyone anybody entire whole',
  ONLY: 'only sole solely alone purely pure entirely exclusively completely simply single',
  AGAIN: `again consistently routinely repeatedly reliably regularly straight running consecutive streak habit
    knack`,
  SAVINGS: `money savings nest egg principal capital wealth asset portfolio investment account balance ira 401
    retirement lifestyle legacy fortune holdings`,
  INCOME: 'income paycheck payout pension dividend deposit stream',
  CENT: 'cent penny dime nickel dollar buck',
  MARKET: 'market stock index indexes benchmark dow nasdaq s&p economy wall average',
  THREAT: `crash downturn recession correction selloff meltdown crisis bubble volatility turbulence turmoil storm
    inflation bear panic slump plunge collapse pandemic dip headline tumble chaos rout bust downswing drawdown
    turbulent wreckage carnage`,
  HARM: `lose lost loss downside outlive broke shortfall shrink fall fell drop sink dent erode hurt touch wreck ruin
    derail drain dry fail harm bleed suffer shake rattle scratch knock wipe vanish evaporate deplete dwindle damage
    threaten setback decline red failure`,
  WORRY: 'worry fear stress anxiety doubt fret wonder afraid nervous',
  SAFE: `safe secure protect shield shelter insulate untouched untouchable intact unscathed immune lock fortress
    vault floor armor moat bulletproof ironclad proof guard sealed airtight unshakable unsinkable bedrock cushion
    guardrail unharmed unaffected invincible`,
  GROW: `grow grew grown gain climb rise rose soar multiply double triple compound swell surge thrive flourish
    snowball profit richer fatter bigger prosper wealthy wealthier rich millionaire balloon appreciate rally upside
    alpha`,
  RESULT: 'result return performance record pick winner yield numbers',
  OUTDO: `beat outpace outperform outrun outran outshine outclass outwork outsmart surpass eclipse ahead lap trounce
    dust exceed edge trail lag behind beaten outdo outdid outearn outgrow topped`,
  FORESEE: `predict foresee foresaw anticipate spot spotted saw sidestep dodge timed timing forecast knew sense
    radar early foresight instinct uncanny sensed exited`,
  BETTER: `better smarter sharper deeper harder faster stronger higher finer wiser further closer more safer cheaper
    superior greater fairer lower`,
  BEST: `best finest smartest sharpest brightest deepest greatest wisest highest strongest top elite premier leading
    foremost unmatched unrivaled unequaled unparalleled pinnacle most ultimate definitive supreme peerless
    unbeatable unsurpassed incomparable`,
  EQUAL: 'equal match rival peer comparison substitute copy imitate replicate duplicate league class caliber',
  OTHERS: `other others else elsewhere competitor competition rest typical ordinary industry wirehouse pack crowd
    unlike`,
  FIRST: 'pioneer invent originate unique rare original trailblazer',
  FIRM: 'firm adviser advisor planner team practice shop broker manager office agent boutique bank brokerage',
  CLIENT: 'client customer member',
  PEOPLE: `people family families folks couple household retiree widow investor neighbor owner teacher nurse doctor
    physician surgeon dentist engineer pilot farmer rancher executive attorney veteran gentleman woman man`,
  PLACE: `town city county state region valley country nation nationwide national area metro america statewide
    local`,
  SAY: `say said tell told call wrote write describe put hear heard words admit confess remark quote mention
    according report reviewer`,
  PRAISE: `rave praise thank grateful gratitude swear adore credit hug tears lifesaver godsend blessing angel hero
    miracle glowing thrilled delighted happiest gush cried amazing wonderful compliment fan applaud brilliant
    priceless caring pleased satisfied love beloved kindest loyal thankful prayer relieved`,
  NOTE: 'note letter card email voicemail inbox message feedback survey testimonial',
  HONOR: `award honor trophy plaque prize accolade medal laurel ribbon badge distinction recognition crown title
    star finalist honoree podium hardware nod prestigious coveted acclaim kudos banner`,
  CHOSEN: 'named rank voted rate recognize selected chosen singled featured listed won inducted nominated shortlist',
  LIST: 'list ranking roster roll poll ballot leaderboard directory roundup tier circle club council',
  PRESS: `forbes barron kiplinger newsweek cnbc bloomberg magazine journal newspaper paper publication editor reader
    judge panel press gazette tribune chamber voter`,
  REGULATOR: `sec finra regulator regulatory examiner government federal federally washington authorities watchdog
    commissioner agency securities auditor inspector feds uncle official sipc nasaa cftc capitol statehouse
    overseer`,
  REGISTER: `register registration license licensed licensing exam examination series audit inspection oversight
    filing adv`,
  APPROVE: `approve approval endorse endorsement bless vet vouch clear certify validate sanction stamp seal green
    authorize pass passed screened scrutiny accredited okayed greenlit acceptance tested`,
  SKILL: `skill expertise expert competence competent quality ability qualified excellence mastery talent capable
    chops acumen prowess competency trustworthy integrity capability proficiency`,
  PROVE: 'prove proven mean confirm show testament evidence imply demonstrate signal speak',
  MOTIVE: `conflict incentive agenda motive bias quota kickback temptation strings angle stake axe loyalty
    allegiance ulterior pressure interest`,
  SWAY: `influence sway cloud taint tilt skew color steer compromise tempt pull push tug nudge bearing affect
    distort motivate`,
  NEUTRAL: `objective impartial neutral unbiased untainted undivided unclouded aligned align identical lockstep
    side`,
  PAY: 'pay paid compensate compensation cover earn foot tab reimburse revenue payday',
  PRICE: 'fee cost charge bill invoice commission price expense pocket wallet',
  FREE: 'free complimentary gratis',
  SELLER: 'company companies carrier insurer provider sponsor issuer vendor lender custodian underwriter',
  ADVICE: 'advice recommendation recommend guidance counsel judgment suggestion',
  METHOD: 'strategy approach process system method model formula blueprint framework program discipline research',
  TIME: 'year month quarter decade season cycle',
  COUNT: 'two three four five six seven eight nine ten twelve fifteen twenty thirty forty fifty dozen half twice',
  MANY: 'hundred thousand million billion countless scores',
  KIN: 'wife husband son daughter kid children child mother father grandchildren grandkid spouse parent dog',
};
