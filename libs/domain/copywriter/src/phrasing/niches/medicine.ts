import type { Niche } from './niche';

export const MEDICINE: readonly Niche[] = [
  {
    key: 'physicians',
    called: {
      physicians: 'physicians|mds',
      doctors: '(?:medical )?doctors',
      surgeons: 'surgeons',
      anesthesiologists: 'anesthesiologists',
      radiologists: 'radiologists',
      pediatricians: 'pediatricians',
      psychiatrists: 'psychiatrists',
      cardiologists: 'cardiologists',
      hospitalists: 'hospitalists',
      'emergency physicians': '(?:emergency(?: room| medicine)?|er|em) (?:physicians|doctors|docs)',
      'medical residents': 'medical residents',
      'residents and fellows': 'residents (?:and|&) fellows',
      'physician families': 'physician (?:families|households)',
    },
    signs:
      /\b(?:(?<!(?:state|florida|tax) )residency|attendings?|fellowship|med(?:ical)? school|on call|malpractice|locums?|rvus?|pslf|patients?|chief residents?|moonlighting|call schedules?|tail coverage|own[- ]occupation|white coat|match day|physician (?:loans?|mortgages?|contracts?)|board[- ]certified)(?!\w)/i,
    taglines: `
      Planning for a life in medicine
      Financial care for a medical career
      For the life outside of medicine
      Long training, then a long view
      !Time for your own financial checkup
      A plan for the hours after the last patient`,
    headlines: `
      t:Financial guidance for $who, through a life in medicine
      t:Sound advice for $who, in practice and at home
      m:Financial planning for $who, on call and off
      m:Helping $who plan for life outside of medicine
      p:Thoughtful advice for $who, in practice and beyond
      p:Financial advice for $who, with work and life in view`,
    situations: `
      Medical training takes years, and very little of it is about money.
      A career in medicine starts paying well relatively late and leaves little time to catch up.
      After a full day of patients and charts, personal finances are easy to put off.
      In medicine, the decisions about money tend to arrive faster than the time to make them.
      Years of training mean that most doctors start saving later than their friends did.
      A medical career brings contracts, insurance and tax questions that no rotation covers.
      !You spend your days on other people’s health, and your own finances have to wait.
      !You trained for years to practice medicine, and the money questions came without a textbook.`,
    questions: `
      Am I saving enough after a late start?
      What would happen if I couldn’t practice?
      When could I afford to take less call?
      Should I pay down debt or invest?
      What would a new contract mean for my finances?
      How long do I need to keep up this pace?`,
    hopes: `
      doctors feel as sure of their finances as they do of their training
      doctors practice for as long as they want to, at a pace they choose
      a life in medicine leaves room for the rest of life`,
  },
  {
    key: 'dentists',
    called: {
      dentists: 'dentists',
      orthodontists: 'orthodontists',
      'oral surgeons': 'oral surgeons',
      periodontists: 'periodontists',
      endodontists: 'endodontists',
      'dental specialists': 'dental specialists',
      'dental practice owners': 'dental practice owners',
      'dental professionals': 'dental professionals',
    },
    signs:
      /\b(?:dental|dds|dmd|dsos?|chairside|hygienists?|associateships?|buy-?ins?|operator(?:y|ies)|dentistry|hygiene (?:departments?|schedules?|production)|orthodontics?|endodontics?|periodontics?|production and collections|cerec|cbct|invisalign|ppo write-?offs?)(?!\w)/i,
    taglines: `
      Planning for life beyond the chair
      Preventive care for money matters
      For the practice and the life around it
      A long view of a life in dentistry
      !A checkup for your own finances
      For the days away from the chair`,
    headlines: `
      t:Financial guidance for $who, in practice and at home
      t:Sound advice for $who, from first patient to last
      m:Financial planning for $who, beyond the chair
      m:Helping $who plan for life outside the practice
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, in the practice and beyond it`,
    situations: `
      Dental school teaches a great deal about teeth and very little about money.
      In dentistry, decisions about the practice and decisions about home are hard to separate.
      A full schedule of patients leaves few hours for a dentist’s own finances.
      Whether to own a practice, and for how long, shapes much of a dentist’s financial life.
      Dentistry is physical work, and the income depends on being able to do it.
      Dentists know better than most what happens when a small problem is left to wait.
      !You spend the day at the chair, and the money questions wait until evening.
      !You tell patients not to put things off, and the same goes for money.`,
    questions: `
      When could I drop to fewer clinical days?
      What happens if my hands or my back give out?
      Does owning a practice make sense for me?
      Should I pay down debt or invest?
      Am I saving enough outside the practice?
      What will I live on when I stop seeing patients?`,
    hopes: `
      dentists choose for themselves when to step away from the chair
      dentists understand their finances as well as they understand their craft
      a good practice supports a good life for the dentist who works in it`,
  },
  {
    key: 'nurses',
    called: {
      nurses: 'nurses|rns|registered nurses',
      'nurse practitioners': 'nurse practitioners|nps',
      'nurse anesthetists': 'nurse anesthetists|crnas',
      'travel nurses': 'travel(?:ing)? nurses',
      'nurse midwives': 'nurse[- ]midwives',
    },
    signs:
      /\b(?:night shifts?|shift differentials?|403\(?b\)?|bedside|per diem|prn|icu|break room|twelves|nursing|charge nurses?|bsn|aprns?|nclex|med[- ]surg|float pool|travel contracts?|clinical ladder|three 12s)(?!\w)/i,
    taglines: `
      Care for the people who give it
      Planning for life off the clock
      For every shift and the years after
      A plan for life beyond the bedside
      !Your turn to be looked after
      Money advice for a life in nursing`,
    headlines: `
      t:Financial guidance for $who, at work and at home
      t:Sound advice for $who, through a life of caring for others
      m:Financial planning for $who, on shift and off
      m:A financial plan for $who, day shift or night
      p:Thoughtful advice for $who, at the bedside and beyond
      p:Financial advice for $who, with work and life in view`,
    situations: `
      After a long shift, few people want to read a benefits packet.
      Nurses look after everyone else first, and their own finances often wait.
      Overtime and shift differentials can make one paycheck look nothing like the next.
      Nursing is hard on the body, so it helps to know when cutting back will be affordable.
      Nursing school covers a great deal, but retirement plans are not on the syllabus.
      In nursing, there is nearly always another shift to pick up and seldom an hour to plan.
      !You spend your shifts caring for other people, and your own plans get what time is left.
      !You can read a chart at a glance, but a retirement statement can feel like another language.`,
    questions: `
      When can I afford to cut back my hours?
      Am I making good use of my retirement plan at work?
      Do I really need to pick up that extra shift?
      Should I pay off loans or save first?
      What if I can’t do this work until I’m 65?
      What would changing jobs do to my benefits?`,
    hopes: `
      nurses pick up extra shifts only when they want to
      nurses are as well looked after as their patients
      every nurse understands the retirement plan that comes with the job`,
  },
  {
    key: 'veterinarians',
    called: {
      veterinarians: 'veterinarians|dvms',
      'veterinary practice owners': 'vet(?:erinary)? (?:practice|clinic) owners',
      'veterinary professionals': 'veterinary professionals',
      'veterinary specialists': 'veterinary specialists',
    },
    signs:
      /\b(?:veterinary|vet school|dvm|animal hospitals?|prosal|relief (?:work|shifts?)|large animal|small animal|vet (?:techs?|clinics?|practices?)|avma|equine practice|mixed[- ]animal|companion animals?|farm calls?|spays?|banfield|vca|navle)(?!\w)/i,
    taglines: `
      Planning for a life spent caring for animals
      For the people who look after the animals
      A plan for life outside the clinic
      Financial care for a veterinary career
      !A wellness visit for your finances
      For the hours after the last appointment`,
    headlines: `
      t:Financial guidance for $who, in the clinic and at home
      t:Sound advice for $who, through a life of caring for animals
      m:Financial planning for $who, on call and off
      m:Helping $who plan for life outside the clinic
      p:Thoughtful advice for $who, in practice and beyond
      p:Financial advice for $who, with work and life in view`,
    situations: `
      Few people go into veterinary medicine for the money, but the money still needs looking after.
      Veterinary school covers many species and very little personal finance.
      A day of back-to-back appointments leaves little energy for financial decisions.
      Associate, owner or relief vet: each path comes with its own money questions.
      Veterinary training is expensive, and its cost can shape choices for years.
      Caring for animals and their owners takes a lot out of a person by closing time.
      !You look after patients who can’t say where it hurts, and your own finances wait their turn.
      !You chose this work for the animals, and the money questions came along with it.`,
    questions: `
      How do I balance debt with saving?
      Does owning a practice make sense for me?
      Could I afford to work four days a week?
      What happens if I’m hurt and can’t practice?
      Am I saving enough for later?
      What would a new contract mean for my finances?`,
    hopes: `
      veterinarians can afford to stay in the work they love
      veterinarians take as good care of themselves as they do of their patients
      money is one less weight on the people who care for animals`,
  },
  {
    key: 'pharmacists',
    called: {
      pharmacists: 'pharmacists|pharmds',
      'pharmacy owners': 'pharmacy owners',
      'independent pharmacists': 'independent pharmacists',
      'hospital pharmacists': 'hospital pharmacists',
    },
    signs:
      /\b(?:pharmacy|pharmacies|pharmd|pbms?|prescriptions?|dispensing|dir fees?|340b|compounding (?:labs?|pharmac\w+)|scripts (?:a|per) day|rph|ncpa|walgreens|cvs|formular(?:y|ies)|drugstores?|behind the counter)(?!\w)/i,
    taglines: `
      Planning for a life in pharmacy
      For the life beyond the counter
      Careful plans for careful people
      A long view of a career in pharmacy
      !A second check for your own finances
      For people who read the fine print`,
    headlines: `
      t:Financial guidance for $who, through a life in pharmacy
      t:Careful advice for $who, down to the details
      m:Financial planning for $who, beyond the counter
      m:Helping $who plan for life outside the pharmacy
      p:Thoughtful advice for $who, at work and beyond
      p:Financial advice for $who, with work and life in view`,
    situations: `
      Pharmacists check everything twice at work and seldom have time to do the same for their finances.
      Pharmacy school leaves little room for a course in personal finance.
      Pharmacy keeps changing, and so do the money questions that come with a career in it.
      Financial decisions, like medications, can interact in ways that are easy to miss.
      A long day of getting every detail right leaves little energy for paperwork at home.
      A pharmacist’s income has many jobs to do, from this month’s bills to retirement.
      !You answer other people’s questions all day, and your own have to wait.
      !You know how much clear directions matter, and money rarely comes with any.`,
    questions: `
      Could I afford to cut back my hours?
      Should I pay down debt or invest?
      What would a move to another setting mean for my finances?
      Am I saving enough for retirement?
      What happens if my job changes?
      How do my savings, insurance and taxes fit together?`,
    hopes: `
      pharmacists have real choices about where and how long they work
      pharmacists are as sure of their finances as they are of their work
      every pharmacist has a plan for life beyond the counter`,
  },
];
