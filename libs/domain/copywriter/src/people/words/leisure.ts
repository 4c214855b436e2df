import { anyOf, finder } from './lists';

export const TEAM =
  anyOf(`Yankees Mets Red_Sox White_Sox Cubs Cardinals Braves Dodgers Astros Phillies Brewers Reds Orioles Mariners Padres
  Royals Packers Bears Vikings Steelers Eagles Cowboys Chiefs Broncos Seahawks Patriots Bengals Browns Ravens Saints 49ers Titans Colts
  Celtics Lakers Warriors Knicks Spurs Bruins Red_Wings Buckeyes Hawkeyes Huskers Badgers Gators Longhorns Sooners Razorbacks Jayhawks
  Jets Bills Giants Dolphins Lions Falcons Panthers Buccaneers Bucs Raiders Chargers Rams Texans Jaguars Commanders Tigers Pirates Guardians
  Nationals Rockies Diamondbacks Blue_Jays Cavs Cavaliers Bulls Bucks Pistons Pacers Sixers Suns Mavericks Nuggets Blazers Timberwolves Blackhawks
  Penguins Flyers Sabres Canucks Sounders Timbers Arsenal Wolverines Spartans Hoosiers Hokies Tar_Heels Vols Aggies Cyclones Wildcats`);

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
  woodworking woodturning wrestling writing yoga banjo cello records antiques sudoku Lego anime Peloton model_trains jiu_jitsu racing thrifting woodcarving TV podcasts hockey cross_country track astrophotography cornhole darts pool rafting spin
  beadwork standup garba bhangra bocce padel handball roller_derby foraging canning fly_tying bowhunting birdhouses embroidery cross-stitch weaving beading origami sketching
  sculpting glassblowing blacksmithing leatherwork metalworking whittling geocaching orienteering snowmobiling snorkeling skateboarding
  rollerblading waterskiing windsurfing kitesurfing mountaineering caving crabbing clamming shooting trapshooting skeet dressage roping
  motocross autocross biathlon barre Zumba tai_chi kickboxing aikido muay_thai krav_maga BJJ salsa tango flamenco bachata hula polka clogging tap
  euchre pinochle canasta dominoes backgammon Scrabble mah-jongg bingo billiards ping-pong table_tennis kickball dodgeball frisbee
  ultimate_frisbee water_polo polo horseshoes shuffleboard croquet ham_radio model_railroading comics comic_books sci-fi true_crime
  thrillers biographies documentaries musicals stand-up stand-up_comedy houseplants orchids roses dahlias succulents aquariums
  RVing overlanding off-roading antiquing stargazing winemaking cheesemaking tea whiskey beer espresso fiddle mandolin viola saxophone
  trumpet bagpipes 5Ks 10Ks ultras ultrarunning Dungeons_and_Dragons D&D K-dramas NASCAR Formula_1 metal_detecting rockhounding
  smoking_brisket smoking_meats? smoking_ribs`);

/** Words that may stand before a pastime, and make one pastime with it. */
export const PASTIME_KIND =
  anyOf(`fly bass ice trail distance mountain road gravel rock cross-country downhill water sea half
  live country classical bluegrass classic vintage old ballroom salsa swing line square bread vegetable landscape wildlife
  nature film college fantasy community musical Civil_War military American dove duck deer elk turkey quail pheasant trout bow scuba hot craft jigsaw mystery
  historical open-water amateur competitive barrel home oil watercolor beach pickup adult backcountry saltwater Italian red jazz blues reality
  surf platform table sand indoor outdoor wheelchair long-distance endurance whitewater Nordic alpine telemark folk contra swing
  tap cake flower container native-plant drone street bird goose grouse upland big-game catfish walleye acoustic electric choral chamber
  world local family women’s men’s coed recreational senior masters strategy tabletop spy romance crime horror foreign dirt-track`);

/** Dishes that the dictionary lacks. */
export const FOODS =
  'kolaches jollof pierogi pierogies pho kimchi lumpia biryani mole pupusas lefse paella babka jambalaya';

export const LEISURE =
  finder(`${PASTIME.slice(3, -1).replaceAll(' ', '_').replaceAll('|', ' ')} marathon triathlon 5K 10K Ironman
  band choir chorus orchestra bee hive garden tomato tomatoes dahlia rose orchid pepper brisket rib pie cake cookie beer
  cow cattle sheep goat chicken boat canoe sloop truck car tractor motorcycle bike furniture quilt tuba trumpet trombone
  fiddle mandolin accordion bagpipe saxophone organ bass clarinet flute harp harmonica league weekend garage trail lake
  river mountain cabin dog cat race sound ultra derby salsa pasta pizza tamale gumbo sauce jam soap jewelry salsa racing candle fig okra camellia dogwood peony herb vegetable plant tree orchard grape apple berry berries
  chile garlic pumpkin honey syrup cider sausage pickle mule pony ponies llama duck deer elk turkey quail pheasant chukar grouse trout walleye salmon
  sauna treehouse kayak sailboat camper stamp coin record clock radio train railroad layout chorale quartet ensemble symphony barbershop
  alto soprano tenor baritone steel_guitar pedal_steel dulcimer handbell oboe horn drum fair beach park 14er fourteener peak ${FOODS}`);

/** What one is by pastime, or for good once one has been it. */
export const ENTHUSIAST =
  anyOf(`fan astronomer woodcarver carver historian genealogist brewer winemaker musician boater paddler curler weightlifter supporter (?:purple|brown|blue)_belt golfer runner marathoner ultrarunner triathlete cyclist hiker skier swimmer reader gardener
  baker cook quilter knitter woodworker birder birdwatcher beekeeper angler fisherman fisherwoman hunter sailor climber traveler
  photographer painter potter pianist bagpiper fiddler weaver guitarist organist violinist cellist singer homebrewer kayaker rower surfer camper
  outdoorsman buff enthusiast collector lover player powerlifter bowler dancer rider snowboarder biker diver holder
  racer boulderer birdwatcher forager skater backpacker camper archer bowhunter angler equestrian horsewoman horseman
  crocheter crafter sewist knitter griller pitmaster gamer puzzler yogi lifter fencer boxer wicketkeeper goalie goalkeeper poet
  banjoist flutist trumpeter saxophonist bassist harpist woodturner blacksmith aficionado hobbyist flyfisher CrossFitter finisher
  Eagle_Scout black_belt private_pilot master_gardener`);
