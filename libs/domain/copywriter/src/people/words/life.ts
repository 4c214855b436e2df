import { anyOf, entries, finder } from './lists';

export const FEMALE_KIN = anyOf(
  'wife mother mom daughter sister grandmother grandma aunt niece granddaughter stepdaughter fiancée',
);
export const MALE_KIN = anyOf(
  'husband father dad son brother grandfather grandpa uncle nephew grandson stepson fiancé',
);
export const SPOUSE = anyOf('wife husband spouse partner fiancée?');
export const KIN = String.raw`(?:${FEMALE_KIN}|${MALE_KIN}|spouse|parent|cousin|grandparent|sibling)(?:-in-law)?`;
export const OFFSPRING =
  anyOf(`kids? kiddos children child sons? daughters? boys? girls? twins triplets teenagers? teens toddlers?
  baby grandbaby newborn grandkids? grandchildren grandchild grandsons? granddaughters? grandbabies stepkids stepchildren stepsons?
  stepdaughters? great-grandchildren nieces nephews`);
export const PET = `${anyOf(`dog cat puppy puppies pup kitten horse mutt rescue labrador lab retriever golden beagle greyhound corgi
  poodle doodle goldendoodle labradoodle terrier dachshund shepherd collie spaniel hound bulldog pug boxer husky huskies
  aussie Aussie Yorkie sheltie chihuahua pit_bull mastiff schnauzer pointer setter heeler Dane parrot tortoise rabbit chicken hen goat alpaca donkey`)}s?`;

export const LANGUAGE =
  anyOf(`English Spanish French German Italian Portuguese Mandarin Cantonese Chinese Japanese Korean
  Vietnamese Tagalog Hindi Urdu Punjabi Gujarati Tamil Telugu Bengali Marathi Malayalam Kannada Arabic Farsi Persian Hebrew Russian
  Ukrainian Polish Greek Turkish Dutch Swedish Norwegian Danish Finnish Hmong Somali Amharic Swahili Yoruba Igbo Thai Lao
  Khmer Armenian Romanian Hungarian Czech Serbian Croatian Bosnian Albanian Navajo Haitian_Creole Creole ASL Nepali Yiddish
  American_Sign_Language sign_language Taiwanese Indonesian Twi Hawaiian Samoan`);

/** By its postal letters, a state's name. */
export const STATES: ReadonlyMap<string, string> = new Map(
  entries(`AL=Alabama AK=Alaska AZ=Arizona AR=Arkansas CA=California CO=Colorado CT=Connecticut DE=Delaware FL=Florida GA=Georgia
    HI=Hawaii ID=Idaho IL=Illinois IN=Indiana IA=Iowa KS=Kansas KY=Kentucky LA=Louisiana ME=Maine MD=Maryland MA=Massachusetts
    MI=Michigan MN=Minnesota MS=Mississippi MO=Missouri MT=Montana NE=Nebraska NV=Nevada NH=New_Hampshire NJ=New_Jersey
    NM=New_Mexico NY=New_York NC=North_Carolina ND=North_Dakota OH=Ohio OK=Oklahoma OR=Oregon PA=Pennsylvania RI=Rhode_Island
    SC=South_Carolina SD=South_Dakota TN=Tennessee TX=Texas UT=Utah VT=Vermont VA=Virginia WA=Washington WV=West_Virginia
    WI=Wisconsin WY=Wyoming`).map((entry) => [entry.slice(0, 2), entry.slice(3)]),
);
export const STATE = `(?:${[...STATES.values()].join('|')})`;

export const COUNTRY =
  anyOf(`Mexico Canada Cuba Brazil Colombia Venezuela Peru Argentina Haiti Jamaica Guatemala El_Salvador Honduras England
  Ireland Scotland France Germany Italy Spain Poland Russia Ukraine Greece Turkey Israel Lebanon Iran Egypt Nigeria Ghana Kenya Ethiopia
  Somalia India Pakistan Bangladesh China Taiwan Japan Korea South_Korea Vietnam Laos Australia Bosnia Romania Bulgaria Puerto_Rico`);

/** After a home town, these begin the next thought: a school or a job. */
export const RUNS_PAST_PLACE =
  / as an? | at \p{Lu}|\bin \p{Lu}\S+ (?!and |with |near |for |in |on |until |before |since |from |after |to )\p{Ll}/u;

export const TEAM =
  anyOf(`Yankees Mets Red_Sox White_Sox Cubs Cardinals Braves Dodgers Astros Phillies Brewers Reds Orioles Mariners Padres
  Royals Packers Bears Vikings Steelers Eagles Cowboys Chiefs Broncos Seahawks Patriots Bengals Browns Ravens Saints 49ers Titans Colts
  Celtics Lakers Warriors Knicks Spurs Bruins Red_Wings Buckeyes Hawkeyes Huskers Badgers Gators Longhorns Sooners Razorbacks Jayhawks`);

/** Pastimes as they are named after "enjoys". */
export const PASTIME = anyOf(`archery art astronomy backpacking badminton baking ballet barbecue BBQ baseball basketball
  beekeeping biking birding birdwatching bird_watching board_games boating bonsai books bouldering bourbon bowling boxing
  bread brewing bridge calligraphy camping canoeing cards cars ceramics chess climbing coffee concerts cooking crafts cribbage
  cricket crochet crocheting CrossFit crosswords crossword_puzzles curling cycling dance dancing disc_golf diving drawing
  drums fencing films? fishing fly-fishing football gaming gardening genealogy golf golfing grilling guitar hiking history hockey
  homebrewing horses horseback_riding hunting improv jazz jiu-jitsu jogging judo karaoke karate kayaking knitting lacrosse
  lifting mahjong marathons martial_arts meditation motorcycles movies music mysteries national_parks needlepoint novels opera
  outdoors paddleboarding painting photography piano pickleball Pilates podcasts poetry poker pottery powerlifting puzzles
  quilting racquetball reading road_trips rodeo rowing rugby running sailing science_fiction scrapbooking scuba sewing singing
  skating skiing snowboarding snowshoeing soccer softball sourdough sports squash surfing swimming synths taekwondo tennis theater travel
  traveling triathlons trivia ukulele ultramarathons video_games vinyl violin volleyball walking watercolors? weightlifting wine
  woodworking woodturning wrestling writing yoga banjo cello records antiques sudoku Lego anime Peloton model_trains jiu_jitsu racing thrifting woodcarving TV podcasts hockey cross_country track astrophotography cornhole darts pool rafting spin`);

/** Words that may stand before a pastime, and make one pastime with it. */
export const PASTIME_KIND =
  anyOf(`fly bass ice trail distance mountain road gravel rock cross-country downhill water sea half
  live country classical bluegrass classic vintage old ballroom salsa swing line square bread vegetable landscape wildlife
  nature film college fantasy community musical Civil_War military American dove duck deer elk turkey quail pheasant trout bow scuba hot craft jigsaw mystery
  historical open-water amateur competitive barrel home oil watercolor beach pickup adult backcountry saltwater Italian red jazz blues reality`);

/** Dishes that the dictionary lacks. */
export const FOODS =
  'kolaches jollof pierogi pierogies pho kimchi lumpia biryani mole pupusas lefse paella babka jambalaya';

export const LEISURE =
  finder(`${PASTIME.slice(3, -1).replaceAll(' ', '_').replaceAll('|', ' ')} marathon triathlon 5K 10K Ironman
  band choir chorus orchestra bee hive garden tomato tomatoes dahlia rose orchid pepper brisket rib pie cake cookie beer
  cow cattle sheep goat chicken boat canoe sloop truck car tractor motorcycle bike furniture quilt tuba trumpet trombone
  fiddle mandolin accordion bagpipe saxophone organ bass clarinet flute harp harmonica league weekend garage trail lake
  river mountain cabin dog cat race sound ultra derby salsa pasta pizza tamale gumbo sauce jam soap jewelry salsa racing candle ${FOODS}`);

/** What one is by pastime, or for good once one has been it. */
export const ENTHUSIAST =
  anyOf(`fan astronomer woodcarver carver historian genealogist brewer winemaker musician boater paddler curler weightlifter supporter (?:purple|brown|blue)_belt golfer runner marathoner ultrarunner triathlete cyclist hiker skier swimmer reader gardener
  baker cook quilter knitter woodworker birder birdwatcher beekeeper angler fisherman fisherwoman hunter sailor climber traveler
  photographer painter potter pianist bagpiper fiddler weaver guitarist organist violinist cellist singer homebrewer kayaker rower surfer camper
  outdoorsman buff enthusiast collector lover player powerlifter bowler dancer rider snowboarder biker diver holder
  Eagle_Scout black_belt private_pilot master_gardener`);

export const COMMUNITY_POST =
  anyOf(`volunteer deacon elder usher lector member mentor Rotarian scoutmaster leader treasurer
  secretary president chair trustee coach referee umpire tutor Big_Brother Big_Sister teacher director organist firefighter EMT drummer pianist guitarist cantor docent Eucharistic_minister`);

export const COMMUNITY =
  finder(`volunteer\\w* church parish synagogue temple mosque Rotary Rotarian Kiwanis Lions_Club chamber PTA PTO
  Little_League Scout scoutmaster troop food_bank pantry shelter Habitat United_Way Red_Cross Meals_on_Wheels Special_Olympics
  Junior_Achievement Junior_League Big_Brother Big_Sister YMCA library hospice youth peewee T-ball Sunday_school deacon school_board
  Humane_Society Toastmasters Knights_of_Columbus American_Legion VFW 4-H FFA CASA booster soup_kitchen
  community_foundation charity nonprofit_board animal_rescue HOA Eucharistic docent worship city_council (?:planning|zoning|parks)_commission`);
