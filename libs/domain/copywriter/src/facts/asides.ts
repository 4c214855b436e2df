/** What people type among their answers that is not for their readers. Each is tested on mended text. */

const anyOf = (...sources: string[]): RegExp => new RegExp(String.raw`\b(?:${sources.join('|')})`, 'i');

const DO_NOT = String.raw`(?:don’t|do not|never|shouldn’t|should not|can’t|cannot|must not|mustn’t|not to|rather not|no need to|let’s not)`;
const TELL =
  'put|use|include|mention|print|publish|write|say|share|post|name|list|quote|repeat|add|show|identify|advertise|describe|discuss|dwell on|go into|bring up';
const THAT = String.raw`(?:that|this|it|any of (?:that|this|it)|those|these|him|her|them|(?:his|her|their) \w+|the (?:name|number|figure|amount|part|last|group|company|firm|story|day|night|details?|reason))`;

/** Says that nearby words must not be published. */
export const PRIVATE_MARK = anyOf(
  String.raw`${DO_NOT} (?:\w+ly )?(?:${TELL}) ${THAT}\b`,
  String.raw`(?<!\b(?:we|I|they|who|you) )${DO_NOT} (?:\w+ly )?(?:mention|print|publish|include|name|quote|identify|advertise)\b`,
  String.raw`(?:shouldn’t|should not|can’t|cannot|not (?:allowed|supposed) to) (?:say|tell you)\b(?! (?:no|yes|enough))`,
  String.raw`(?:leave|keep|take|cut|edit) (?:all )?(?:that|this|it|those|him|her|them|(?:the|that|this|his|her|my) (?:\w+ ){0,2}\w+) (?:out|off|private|quiet|vague|between)\b(?! of (?:probate|the (?:market|estate|plan)))`,
  String.raw`(?:doesn’t|does not|don’t|do not|wouldn’t) want to be (?:on|in|named|mentioned|listed)`,
  String.raw`none of (?:this|that) (?:is for|goes|should|can go)`,
  String.raw`leave (?:out|off)\b|(?:skip|scratch|strike|delete|omit|ignore|cut) (?:that|this)\b`,
  String.raw`off[- ]the[- ]record|(?:just )?between (?:you and me|us(?=[,.:)]|$| (?:I|he|she|the|it|my)\b))|in confidence|just between`,
  String.raw`not (?:for|on|in) (?:the )?(?:public(?:ation)?|print(?:ing)?|web ?site|site|bio|copy|brochure|marketing|attribution|sharing)\b|not (?:yet )?(?:public|announced)`,
  String.raw`confidential\b|NDA\b|internal (?:only|use)|(?:just )?(?:FYI|for (?:your )?(?:background|context|eyes|information))\b|(?:that’s|it’s|that is|this is|keep it) (?:\w+ )?(?:private|personal)\b|\(private\)|private:`,
  String.raw`(?:must|should|is|are) not (?:to )?(?:be )?(?:identified|named|mentioned|published|printed|used|appear|shared|go (?:in|on))`,
  String.raw`(?:rather|prefer) (?:\w+ ){1,4}(?:not|didn’t) (?:appear|be|go|mention|say|use|print|publish)`,
  // However it is worded, a no that names the place of publication.
  String.raw`(?:not|never|\w+n’t|nothing|keep|leave) (?:[\w’-]+ ){0,6}(?:(?:on|in|off|out of|for|into) (?:the|our|my|his|her|a) (?:\w+ )?(?:web ?site|site|bios?|web|internet|brochure|marketing)|(?:want|put|go|need)\w* (?:\w+ )?(?:on|in) (?:there|here)|published|made public)\b`,
  String.raw`(?:I|we|s?he)(?:’d| would)? (?:much )?(?:prefers?|rather) (?:that )?(?:you |we |it |this )?not (?:to )?(?:have|share|discuss|talk|get into|go into|see)\b`,
  String.raw`(?:cut|drop|omit|remove|skip|lose|strike|delete|nix) the (?:[\w-]+ ){1,3}(?:bit|part|line|sentence|thing|story|reference|mention)\b|(?:please|pls|plz) (?:omit|remove|delete|cut|skip)\b`,
  String.raw`(?:thing|part|bit|story|that|this) (?:stays|should stay|has to stay) (?:out|off|private|between)\b|stays? (?:off|out of) (?:the|our|my) (?:web ?site|site|bios?|internet)`,
  String.raw`(?<=^|[([]|(?:[,;-]|please|maybe|so) )(?:don’t|do not) (?:use|list|write|say|put|share)\b`,
  String.raw`(?:nobody|no one) needs to know|(?:doesn’t|does not|don’t|do not) (?:need to (?:go|be) (?:in|on)|want (?:that|this|it) (?:in|on|out|mentioned|known|public))`,
);

/** Speaks to whoever will write the copy. */
export const INSTRUCTION = anyOf(
  String.raw`(?<!\b(?:we|I|they|to|you|and we|can) )(?:keep|use|put|say|mention|include|emphasize|highlight|add|write|print) (?:that|this)\b`,
  String.raw`(?<!\b(?:we|I|they|to|you) )(?:put|work) (?:it|that|this) in\b|make (?:it|that|this|me|us|him|her) sound|you can (?:use|say|fix|word|clean|cut|print|put) (?:that|this|it)\b`,
  String.raw`(?:can|could|should) (?:we|I|you) (?:even )?(?:say|use|mention|hint|put|print)|(?:fine|OK|okay|happy|free) to (?:use|say|mention|print|share)`,
  String.raw`(?:check|ask|run it by|clear it with) (?:with )?compliance|compliance (?:says|said|will|won’t|hates|might|may|made)|if (?:that’s|it’s) allowed`,
  String.raw`see (?:above|below|exhibit|appendix|section|item|attached|chart|page|previous|our)|(?:as|like) I (?:said|mentioned)|same as above|not sure|no idea|I don’t know|dunno|TBD|TODO|N/A\b`,
  String.raw`new (?:paragraph|line)\b|is (?:it|this) (?:recording|on|working)|(?:hang|hold) on\b(?! ?to\b)|where was I|sorry\b|please\b|pls\b|plz\b|characters?\b(?= |$)(?<=(?:\d|more|enough) characters?)`,
  String.raw`notes? (?:for|to|from) |(?:the|your) (?:copy)?writer\b|our (?:last|old|current|previous) (?:web ?)?site|ignore (?:all|any|the|previous)|instructions?\b|questionnaire|this (?:form|question|box)\b|^(?:response|answer|question|note|Q|A): |(?:our|the|my) (?:logo|tagline|copy|branding)\b`,
);

/** Jokes, swearing, remarks against oneself and digs at others. */
export const JOKE = anyOf(
  String.raw`lol\b|lmao|haha|jk\b|kidding|joking|no joke|long story|don’t ask|ask me (?:about|how|why)|true story|go figure|I swear|believe it or not|oh my|imo\b|tbh\b|btw\b|idk\b`,
  String.raw`(?:terrible|bad|awful|horrible|lousy|hopeless|useless|not (?:great|good|the best)|no good|suck) (?:at|with)\b|sucks?\b|sucked`,
  String.raw`crap\w*|damn\w*|hell\b|shit\w*|\w*fuck\w*|ass(?:es)?\b|BS\b|piss\w*|screw(?:ed|ing|s)?\b|garbage|dumb\w*|stupid\w*|idiot\w*|clueless|crooks?\b|sleaz\w+|jerks?\b|bastard\w*|freak\w*`,
  String.raw`down the (?:street|road|hall)|across (?:town|the street)|the (?:other )?guys? (?:in|at|down|across)\b`,
);

/** Matters that are published only on the firm's own yes, where they are told of oneself or one's family. */
export const SENSITIVE = anyOf(
  String.raw`divorc\w+|separated|ex-(?:wife|husband|partner)|my ex\b|affair\b|custody|girlfriend|boyfriend|estranged|miscarri\w+|pregnan\w+|IVF\b`,
  String.raw`cancer|chemo\w*|tumor|diagnos\w+|dementia|Alzheimer\w*|depress\w+|anxiety|panic attack|breakdown|rehab\b|sober|alcohol\w*|drinking|addict\w*|overdose|suicid\w+|therapy\b|surgery|heart attack|stroke\b`,
  String.raw`illness|disease|disorder|syndrome|injur(?:y|ed)|\w{3,}(?:itis|osis|emia|tonia|plegia)\b|(?:ha(?:s|ve|d)|with) MS\b(?! in| degree| from)`,
  String.raw`bankrupt\w*|foreclos\w+|fired\b|let go\b|laid off|arrest\w*|DUI\b|jail|prison|felony|lawsuit|sued\b|arbitration|complaint|non-?compete|U4\b|U5\b`,
);

/** Tells of one particular client, or passes on what clients say. */
export const ONE_CLIENT = anyOf(
  String.raw`(?:one|a|this|another) (?:\w+ )?(?:client|couple|lady|gal|guy|fella|fellow|gentleman|woman|man|widow) (?:of (?:ours|mine)|who|told|said|came|called|named|last|once|had|was|in|from|brought|cried)\b`,
  String.raw`(?:we|I) (?:once )?(?:had|have|helped|got) (?:a|an|one|this) (?:\w+ ){0,3}(?:client|couple|lady|gal|guy|fella|fellow|gentleman|woman|man|widow)\b|one (?:client|couple|family|of (?:our|my) clients)\b`,
  String.raw`(?<!\b(?:nobody|no one|never|ever|could|would|to|can|dad|father|mom|mother|boss|manager) )(?:told|tells?|thank(?:ed|s)?|texted|wrote|writes?) (?:to )?(?:me|us)\b|(?:clients|they|people|many) (?:\w+ )?(?:say|said|call (?:me|us) (?:their|the|a))\b|what they say|as a client`,
);

/** What comes along when a page is pasted. */
export const FURNITURE =
  /\bpage \d|\d of \d+$|©|all rights reserved|click here|(?:read|learn) more(?:\W*$| about us| at )|site ?map|>>|\bhome >| \| |^\*|\*$|^(?:table|figure|section|item) \d|\brev\. ?\d|\bwww\.|https?:|\(\d+ comments\)|[<{}\\]|\bolder posts\b|^\d+\.\d+ describe/i;
