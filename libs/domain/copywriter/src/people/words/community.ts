import { anyOf, finder } from './lists';

/** Offices that are held beside one’s work. */
export const COMMUNITY_POST =
  anyOf(`volunteer deacon elder usher lector member mentor Rotarian scoutmaster leader treasurer
  secretary president chair trustee coach referee umpire tutor Big_Brother Big_Sister teacher director organist firefighter EMT drummer pianist guitarist cantor docent Eucharistic_minister
  deaconess catechist greeter acolyte accompanist warden vestryman sacristan gabbai moderator commodore cubmaster den_mother chaperone
  organizer captain scorekeeper timer announcer judge fireman commissioner councilman councilwoman alderman selectman trustee co-chair
  chairman chairwoman historian parliamentarian advocate driver reader puppy_raiser foster_parent patroller`);

/** Places and causes to which people give their time. */
export const COMMUNITY =
  finder(`volunteer\\w* church parish synagogue temple mosque Rotary Rotarian Kiwanis Lions_Club chamber PTA PTO
  Little_League Scout scoutmaster troop food_bank pantry shelter Habitat United_Way Red_Cross Meals_on_Wheels Special_Olympics
  Junior_Achievement Junior_League Big_Brother Big_Sister YMCA library hospice youth peewee T-ball Sunday_school deacon school_board
  Humane_Society Toastmasters Knights_of_Columbus American_Legion VFW 4-H FFA CASA booster soup_kitchen
  community_foundation charity nonprofit_board animal_rescue HOA Eucharistic docent worship city_council (?:planning|zoning|parks)_commission
  congregation diocese vestry altar_guild gurdwara langar masjid shul mandir Bible_study catechism lector deaconess catechist sisterhood
  Elks Moose Masons Masonic Shriners Optimist Jaycees Grange lodge auxiliary sorority fraternity alumni alumnae NAACP Urban_League
  fire_(?:company|department|district) rescue_squad search_and_rescue ski_patrol turtle_patrol nest_patrol ambulance neighborhood civic
  historical_society land_trust conservancy garden_club co-op daycare preschool county_fair food_drive blood_drive Girls_on_the_Run
  Boys_and_Girls_Club Ronald_McDonald VITA Tax-Aide AARP SCORE literacy ESL citizenship senior_center nursing_home animal_shelter SPCA
  town_(?:\\w+_)?(?:council|board|meeting|committee) township (?:rec|recreational|recreation|park|water|library|cemetery)_board robotics Mathcounts 4H club`);
