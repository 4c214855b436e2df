import type { Niche } from './niche';

export const EDUCATION: readonly Niche[] = [
  {
    key: 'teachers',
    called: {
      educators: 'educators',
      teachers: '(?:school ?)?teachers',
      'public school teachers': 'public school teachers',
      'retired teachers': 'retired teachers',
      'school employees': 'school (?:district )?(?:employees|staff)',
      'school administrators': 'school administrators',
      'school principals': 'school principals',
    },
    signs:
      /\b(?:403\(?b\)?|classrooms?|school districts?|trs|strs|calstrs|psers|salary schedule|school year|k-12|teaching|steps? and lanes?|summers off|teachers['’]? (?:unions?|pensions?|retirement)|superintendents?|paraprofessionals?|paras|principals|school (?:nurses?|staff|payroll|counselors?|psychologists?|librarians?|boards?)|(?:in|for) the schools|the district|last bell|ieps?|lesson plans?|nystrs|mtrs|ten[- ]month pay)(?!\w)/i,
    taglines: `
      Planning for life after the last bell
      For the school year and the years after
      A lesson plan for money
      For people who spend their days teaching
      !Your turn to ask the questions
      A long view of a life in education`,
    headlines: `
      t:Financial guidance for $who, in the school years and after
      t:Sound advice for $who, through a life in education
      m:Financial planning for $who, one school year at a time
      m:A financial plan for $who, from first bell to last
      p:Thoughtful advice for $who, in school and beyond
      p:Financial advice for $who, with work and life in view`,
    situations: `
      Educators explain things all day, yet their own benefits often go unexplained.
      During the school year, there is hardly a free period for personal finances.
      A career in education comes with retirement rules all its own.
      Few people go into education for the money, which makes careful planning all the more important.
      In education, years of service can matter as much to retirement as dollars saved.
      Choosing a retirement account from a list of vendors is homework that nobody enjoys.
      !You plan every week of the school year, and your own future deserves the same attention.
      !You spend your days preparing students for their futures, and yours needs some time too.`,
    questions: `
      When can I afford to retire?
      How does my retirement plan really work?
      What am I paying for my 403(b)?
      What happens to my benefits if I change schools?
      How much should I be saving on my own?
      How will I pay for health insurance when I retire?`,
    hopes: `
      every educator understands the benefits that come with the job
      educators can afford to stay in the work they love
      people who spend their lives in schools retire on their own terms`,
  },
  {
    key: 'professors',
    called: {
      academics: 'academics',
      professors: '(?:college |university )?professors',
      'university faculty': '(?:university|college) faculty',
      'faculty members': 'faculty members|faculty',
      'university employees': 'university (?:employees|staff)',
      'faculty and staff': 'faculty (?:and|&) staff',
    },
    signs:
      /\b(?:tiaa|tenure[d]?|sabbaticals?|campus|emerit(?:us|a|i)|403\(?b\)?|summer salary|higher ed(?:ucation)?|universit(?:y|ies)|tenure[- ]track|postdocs?|adjuncts?|provosts?|deans|academia|academic year|nine[- ]month (?:salary|contracts?)|phased retirement)(?!\w)/i,
    taglines: `
      Planning for a life in higher education
      For life on campus and after it
      A long view of an academic life
      Money questions deserve careful study
      For people who ask good questions
      A plan that looks past the semester`,
    headlines: `
      t:Financial guidance for $who, on campus and beyond
      t:Sound advice for $who, through a life in higher education
      m:Financial planning for $who, semester after semester
      m:Financial advice for $who, with questions welcome
      p:Thoughtful advice for $who, with work and life in view
      p:Financial advice for $who, with time for careful thought`,
    situations: `
      University benefits can take as much study as any course on campus.
      A career in higher education can leave retirement accounts at every institution along the way.
      The academic calendar leaves few quiet weeks for personal finances.
      Knowing one field deeply leaves little time to study retirement plans.
      On campus, deciding when to retire is rarely about money alone.
      Academic careers keep their own timetable, and standard financial advice doesn’t always fit it.
      !You are used to asking for the evidence, and money should be no exception.
      !You meant to look at your retirement plan after the semester, and then another one began.`,
    questions: `
      How do my university retirement plans fit together?
      What should I do with accounts from earlier institutions?
      Could I afford to retire in stages?
      What would a year away do to my finances?
      How do I turn my accounts into income?
      Am I saving enough to stop when I choose?`,
    hopes: `
      people in higher education retire when they are ready
      campus benefits are understood by the people who earn them
      academics can give their attention to their work, with their finances in order`,
  },
];
