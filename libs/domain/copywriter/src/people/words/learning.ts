import { anyOf, entries, pattern } from './lists';

/** Schools whose names do not say that they are schools. */
export const SCHOOLS =
  entries(`Amherst Auburn Baylor Belmont Bentley Berkeley Babson Bowdoin Bradley Brandeis Brown Bucknell Butler
  BYU Caltech Cal_Poly Carleton Carnegie_Mellon Case_Western Citadel Clemson Colgate Columbia Cornell Creighton Dartmouth
  Davidson DePaul DePauw Drake Drexel Duke Duquesne Elon Emory Fordham Furman Georgetown Gonzaga Grinnell Harvard Hofstra Howard
  Johns_Hopkins Kellogg Kelley Kenyon Lehigh Loyola Marquette Marshall McNeese Mercer Middlebury MIT Mizzou Morehouse
  Northeastern Northwestern Notre_Dame Oberlin Ole_Miss Penn Pepperdine Pitt Princeton Purdue Rice Rutgers Samford Seton_Hall
  Sewanee Spelman Stanford St._Olaf Syracuse Temple Texas_A&M A&M Tufts Tulane Tuskegee UConn UMass Vanderbilt Vassar Villanova
  Wake_Forest Wellesley Wesleyan West_Point Wharton Wheaton William_&_Mary Xavier Yale Bellarmine Booth Naval_Academy Bowling_Green
  ASU FSU LSU MSU NYU OSU OU SMU TCU UAB UCF UCLA UCSD UF UGA UNC UNLV USC USF UT UVA UW VCU WVU IU KU SDSU SUNY CUNY FIU UTEP UTSA UMich UPenn Stern Cal Wofford Lafayette Ithaca Skidmore Swarthmore Macalester Gustavus Valparaiso Rollins Stetson Barnard Holy_Cross
  Haverford Colby Bates Williams Denison Whitman Occidental Fairfield Siena Marist Canisius Quinnipiac Bryant Towson Radford Lipscomb Harding
  Millsaps Rhodes Hillsdale Calvin Luther Concordia Augustana Hamline Marietta Wittenberg Otterbein Scripps Pomona Annapolis Hampton Grambling Embry-Riddle UIUC Baruch Wabash Goshen Hope_College Moody_Bible_Institute Juilliard Berklee K-State
  Claflin Binghamton Gannon Old_Dominion Linfield Willamette Kean Rowan Eastman Peabody Reed Mount_Holyoke Bryn_Mawr Bard Hunter Pace
  Adelphi Stony_Brook Geneseo Fredonia Clarkson Rensselaer RPI RIT WPI NJIT UNR UNT UNM UNH URI UVM UMBC UMKC UAH UCSB UCSC UCI UIC NDSU
  UND NAU NIU SIU EKU WKU ECU JMU GMU VMI FAU FAMU UTC MTSU ETSU LMU SLU SJSU CSUN NMSU TCNJ Gallaudet Fisk Dillard Hillsdale Gettysburg
  Dickinson Muhlenberg Susquehanna Juniata Allegheny Ursinus Widener Scranton La_Salle Stonehill Merrimack Simmons Suffolk Emerson Endicott
  Lock_Haven Slippery_Rock Shippensburg Kutztown Millersville Bloomsburg James_Madison George_Mason George_Washington Longwood Liberty
  Berea Centre Transylvania Hanover Earlham Wooster Capital Xavier Coe Wartburg Simpson Dordt St._Thomas St._Norbert Beloit Ripon
  Washburn Rockhurst Drury Truman Hendrix Ouachita Trinity Tarleton Lamar Regis Whitworth Puget_Sound Chapman Biola Redlands Santa_Clara
  Pomona Claremont Rollins Flagler Berry Agnes_Scott Campbell Guilford Winthrop Coastal_Carolina Troy Nicholls Evergreen Fort_Lewis`);

export const SCHOOL_WORD = anyOf(
  'University College State Tech Institute Academy Seminary School Law Divinity Polytechnic Wesleyan U A&M',
);

export const DEGREE =
  String.raw`(?:executive MBA|B\.?B\.?A\.?|B\.?S\.?N\.?|B\.?F\.?A\.?|B\.?[AS]\.?|M\.?B\.?A\.?|M\.?F\.?A\.?|M\.?S\.?W\.?|M\.?P\.?[AH]\.?|M\.?[AS]\.?|MSF[SP]?|MST|M\.?Acc\.?|M\.Ed\.?|MEd|B\.?M\.?|M\.?M\.?|MSN|MSA|M\.?Div\.?|J\.?D\.?|LL\.?M\.?|Ph\.?D\.?|Ed\.?D\.?|PharmD|A\.B\.?|B\.?Tech|DPT|DDS|DVM|MHA|MLS|MPAS|doctorate|
  (?:bachelor|master)(?:’?s| of (?:science|arts|business administration))(?: degree)?|associate’?s(?: degree)?|(?:associate|law|graduate|undergraduate) degree|degree)`.replace(
    /\n */g,
    '',
  );

export const SUBJECT =
  anyOf(`accounting accountancy actuarial_science ag_business ag_economics agribusiness agricultural_business agricultural_economics
  agriculture agronomy animal_science anthropology architecture art art_history biology biochemistry business
  business_administration business_management chemistry classics communications? computer_science counseling criminal_justice
  economics education elementary_education special_education (?:\\w+al_|civil_|aerospace_|petroleum_|computer_|software_)?engineering(?!_management)
  English English_literature finance (?:personal_|family_)?financial_planning French geography geology history hospitality
  international_(?:business|relations) journalism kinesiology law literature management marketing math mathematics
  applied_math(?:ematics)? music music_education nursing philosophy physics political_science psychology public_(?:policy|health|administration)
  religion social_work sociology Spanish statistics taxation tax theater theology information_systems graphic_design
  home_economics forestry mortuary_science aeronautics astronomy environmental_(?:science|studies) exercise_science sports_management
  engineering_management construction_management supply_chain(?:_management)? human_(?:resources|development) linguistics dance film
  fine_arts liberal_arts neuroscience nutrition pharmacy gerontology divinity library_science marine_biology microbiology zoology
  horticulture dairy_science wildlife_biology meteorology urban_planning public_relations advertising data_science government
  American_studies religious_studies secondary_education early_childhood_education music_performance creative_writing German`);

/** By what it is called in a bio, how people refer to a license or a mark. */
const NAMED: [string, string][] = [
  ['CFP', 'CFP|certified financial planner'],
  ['CPA', 'CPA|certified public accountant'],
  ['CFA', 'CFA|chartered financial analyst'],
  ['EA', 'EA|enrolled agent'],
  ['RN', 'RN|registered nurse|nursing license'],
  ['law license', 'law license|bar (?:license|card|membership)|licensed attorney|Esq'],
  ['insurance license', 'insurance licen[sc]e[sd]?|life and health'],
  ['real estate license', 'real estate license'],
  ['master’s', 'master’?s'],
  ['bachelor’s', 'bachelor’?s'],
  ['notary', 'notary'],
];
export const MARK =
  anyOf(`AAMS ABV AEP AFC AIF APMA AWMA BFA CAIA CDFA CEBS CEPA CFA CFP ChFC ChSNC CIMA CKA CLTC CLU CMT CPA CPWA
  CRPC CRPS CSLP CTFA EA FPQP RICP RMA WMCP QKA NSSA RSSA PFS LUTCF CDL PMP RN`);
const LETTERS = new RegExp(String.raw`\b(?:${MARK}|MBA|PhD|JD|DDS|MD|PE|Series \d+|SIE)\b`, 'g');
const SPELLED = NAMED.map(([name, source]) => [name, pattern`\b(?:${source})\b`] as const);

/** The licenses, marks and degrees that a text names. */
export function credentialsIn(text: string): string[] {
  const plain = text.replace(/\.(?=\p{L})/gu, '');
  const named = SPELLED.filter(([, source]) => source.test(plain)).map(([name]) => name);
  return [...new Set([...(plain.match(LETTERS) ?? []), ...named])];
}
