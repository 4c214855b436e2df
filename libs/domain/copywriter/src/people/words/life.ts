import { anyOf, finder } from './lists';

export const FEMALE_KIN = anyOf('wife mother mom daughter sister grandmother grandma aunt niece granddaughter stepdaughter fiancée');
export const MALE_KIN = anyOf('husband father dad son brother grandfather grandpa uncle nephew grandson stepson fiancé');
export const SPOUSE = anyOf('wife husband spouse partner fiancée?');
export const KIN = String.raw`(?:${FEMALE_KIN}|${MALE_KIN}|spouse|parent|cousin|grandparent|sibling)(?:-in-law)?`;
export const OFFSPRING = anyOf(`kids? kiddos children child sons? daughters? boys? girls? twins triplets teenagers? teens toddlers?
  baby newborn grandkids? grandchildren grandchild grandsons? granddaughters? grandbabies stepkids stepchildren stepsons?
  stepdaughters? great-grandchildren nieces nephews`);
export const PET = `${anyOf(`dog cat puppy puppies pup kitten horse mutt rescue labrador lab retriever golden beagle greyhound corgi
  poodle doodle goldendoodle labradoodle terrier dachshund shepherd collie spaniel hound bulldog pug boxer husky huskies
  chihuahua pit_bull mastiff schnauzer pointer setter heeler Dane parrot tortoise rabbit chicken hen goat alpaca donkey`)}s?`;

export const LANGUAGE = anyOf(`English Spanish French German Italian Portuguese Mandarin Cantonese Chinese Japanese Korean
  Vietnamese Tagalog Hindi Urdu Punjabi Gujarati Tamil Telugu Bengali Marathi Malayalam Kannada Arabic Farsi Persian Hebrew Russian
  Ukrainian Polish Greek Turkish Dutch Swedish Norwegian Danish Finnish Hmong Somali Amharic Swahili Yoruba Igbo Thai Lao
  Khmer Armenian Romanian Hungarian Czech Serbian Croatian Bosnian Albanian Navajo Haitian_Creole Creole ASL Nepali Yiddish
  American_Sign_Language sign_language Taiwanese Indonesian Twi Hawaiian Samoan`);

export const STATE = anyOf(`Alabama Alaska Arizona Arkansas California Colorado Connecticut Delaware Florida Georgia Hawaii Idaho
  Illinois Indiana Iowa Kansas Kentucky Louisiana Maine Maryland Massachusetts Michigan Minnesota Mississippi Missouri
  Montana Nebraska Nevada New_Hampshire New_Jersey New_Mexico New_York North_Carolina North_Dakota Ohio Oklahoma Oregon
  Pennsylvania Rhode_Island South_Carolina South_Dakota Tennessee Texas Utah Vermont Virginia Washington West_Virginia
  Wisconsin Wyoming`);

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
  woodworking woodturning wrestling writing yoga banjo cello records antiques sudoku Lego anime Peloton`);

/** Words that may stand before a pastime, and make one pastime with it. */
export const PASTIME_KIND = anyOf(`fly bass ice trail distance mountain road gravel rock cross-country downhill water sea half
  live country classical bluegrass classic vintage old ballroom salsa swing line square bread vegetable landscape wildlife
  nature film college fantasy community musical Civil_War military American duck deer bow scuba hot craft jigsaw mystery
  historical open-water amateur competitive barrel home oil watercolor beach pickup adult backcountry saltwater Italian red`);

/** Dishes that the dictionary lacks. */
export const FOODS = 'kolaches jollof pierogi pierogies pho kimchi lumpia biryani mole pupusas lefse paella babka';

export const LEISURE = finder(`${PASTIME.slice(3, -1).replaceAll(' ', '_').replaceAll('|', ' ')} marathon triathlon 5K 10K Ironman
  band choir chorus orchestra bee hive garden tomato tomatoes dahlia rose orchid pepper brisket rib pie cake cookie beer
  cow cattle sheep goat chicken boat canoe sloop truck car tractor motorcycle bike furniture quilt tuba trumpet trombone
  fiddle mandolin accordion bagpipe saxophone organ bass clarinet flute harp harmonica league weekend garage trail lake
  river mountain cabin dog cat race sound ultra derby salsa pasta pizza tamale gumbo sauce jam soap jewelry candle ${FOODS}`);

/** What one is by pastime, or for good once one has been it. */
export const ENTHUSIAST = anyOf(`fan golfer runner marathoner ultrarunner triathlete cyclist hiker skier swimmer reader gardener
  baker cook quilter knitter woodworker birder birdwatcher beekeeper angler fisherman fisherwoman hunter sailor climber traveler
  photographer painter potter pianist guitarist organist violinist cellist singer homebrewer kayaker rower surfer camper
  outdoorsman buff enthusiast collector lover player powerlifter bowler dancer rider snowboarder biker diver holder
  Eagle_Scout black_belt private_pilot master_gardener`);

export const COMMUNITY_POST = anyOf(`volunteer deacon elder usher lector member mentor Rotarian scoutmaster leader treasurer
  secretary president chair trustee coach referee umpire tutor Big_Brother Big_Sister teacher director organist firefighter EMT`);

export const COMMUNITY = finder(`volunteer\\w* church parish synagogue temple mosque Rotary Rotarian Kiwanis Lions_Club chamber PTA PTO
  Little_League Scout scoutmaster troop food_bank pantry shelter Habitat United_Way Red_Cross Meals_on_Wheels Special_Olympics
  Junior_Achievement Junior_League Big_Brother Big_Sister YMCA library hospice youth peewee T-ball Sunday_school deacon school_board
  Humane_Society Toastmasters Knights_of_Columbus American_Legion VFW 4-H FFA CASA booster soup_kitchen
  community_foundation charity nonprofit_board animal_rescue HOA city_council`);
